import { type Cup, championOf, decidedIn } from '../../machines/cup/cup.ts';
import { Announce } from '../components/announce.tsx';
import { cupBanner } from '../components/banner.tsx';
import { bind } from '../components/bindings.ts';
import { Gap, Middle } from '../components/layout.tsx';
import { Picture } from '../components/picture.tsx';
import { useSize } from '../components/size.ts';
import { drawBanner } from '../drawing/banner.ts';
import { centre } from '../drawing/columns.ts';
import { wrap } from '../drawing/fit.ts';
import { inPixels } from '../drawing/fonts.ts';
import { paint } from '../drawing/paint.ts';
import { Screen } from '../screens/screen.tsx';
import type { CupProps } from './parts.ts';
import { newsOf, resultInWords } from './text.ts';

const prompt = 'Press Space to lift the cup.';

function Podium({ cup, frame }: { cup: Cup; frame: number }) {
  const size = useSize();
  const name = championOf(cup)?.name.toUpperCase() ?? '';
  // The name is in large letters if the font has them all and they fit.
  const nameWidth = inPixels(name, 1)?.[0]?.length ?? Infinity;
  const word = nameWidth <= size.width ? name : 'WINNER';
  const lines = [
    ...wrap(newsOf(cup), size.width).map((line) => paint.marked(line)),
    ...decidedIn(cup)
      .slice(-1)
      .flatMap((final) => wrap(resultInWords(final), size.width)),
    paint.faint(prompt),
  ];
  const hasCup = size.height >= 18;
  const height = Math.min(16, size.height - lines.length - 2 - (hasCup ? cupBanner.rows(size) : 0));
  return (
    <Middle>
      <Picture lines={drawBanner(word, paint.marked, frame, { ...size, height })} />
      {hasCup && cupBanner.picture}
      <Gap />
      <Picture lines={lines.map((line) => centre(line, size.width))} />
    </Middle>
  );
}

/** Only Space goes on. No screen leads here by Space, so a key that is still held cannot skip the moment. */
export function Presentation({ actor, parts, cup, frame }: CupProps & { cup: Cup; frame: number }) {
  return (
    <Screen
      {...parts}
      title="The final is won"
      back={{ keys: ['escape', 'enter', 'y'] }}
      keys={[bind(' ', 'lift the cup', () => actor.send({ type: 'LIFT' }))]}
    >
      <Podium cup={cup} frame={frame} />
      <Announce lines={[...decidedIn(cup).slice(-1).map(resultInWords), newsOf(cup), prompt]} />
    </Screen>
  );
}
