import { textToFill } from '../drawing/big-text.ts';
import { Centred } from './layout.tsx';
import { Picture } from './picture.tsx';
import { useSize } from './size.ts';
import { paintOf, type Tone } from './text.tsx';

/** Draws the text in the largest letters that fit. */
export function BigText({ text, tone }: { text: string; tone: Tone }) {
  const size = useSize();
  return (
    <Centred>
      <Picture lines={textToFill(text, size).map(paintOf(tone))} />
    </Centred>
  );
}
