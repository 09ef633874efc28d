import { textToFill } from '../drawing/big-text.ts';
import { Centred } from './layout.tsx';
import { Picture } from './picture.tsx';
import { useSize } from './size.ts';
import { paintOf, type Tone } from './text.tsx';

/** Large letters or figures, as large as the size allows. */
export function BigText({ text, tone }: { text: string; tone: Tone }) {
  const size = useSize();
  return (
    <Centred>
      <Picture lines={textToFill(text, size).map(paintOf(tone))} />
    </Centred>
  );
}
