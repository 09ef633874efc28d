import { Box } from 'ink';
import type { ReactNode } from 'react';
import { withCommas } from '../../../machines/input.ts';
import type { Progress } from '../../../machines/records/machine.ts';
import { Announce } from '../../components/announce.tsx';
import { Bar } from '../../components/chance-bar.tsx';
import { Column, Gap } from '../../components/layout.tsx';
import { Picture } from '../../components/picture.tsx';
import { useSize } from '../../components/size.ts';

import { Text } from '../../components/text.tsx';
import { centre } from '../../drawing/columns.ts';
import { wrap } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';

// What stands in the middle of the panel while there is no table to show.

const noteWidth = 44;

const cup = [
  '╭─┬───────┬─╮',
  '│ │ ●   ● │ │',
  '╰─┤   ●   ├─╯',
  '  │ ●   ● │  ',
  '  ╰──┬─┬──╯  ',
  '   ──┴─┴──   ',
];
const rowsForCup = cup.length + 7;

function Note({ title, children }: { title: string; children: ReactNode }) {
  const { height } = useSize();
  return (
    <>
      <Box flexGrow={1} />
      <Column width={noteWidth}>
        {height >= rowsForCup && (
          <Picture lines={[...cup, ''].map((line) => paint.accent(centre(line, noteWidth)))} />
        )}
        <Picture lines={[paint.strong(centre(title, noteWidth))]} />
      </Column>
      <Gap />
      <Column width={noteWidth}>{children}</Column>
      <Box flexGrow={2} />
    </>
  );
}

const Centred = ({ text }: { text: string }) => (
  <Picture lines={wrap(text, noteWidth).map((line) => centre(line, noteWidth))} />
);

export const Empty = ({ title, advice }: { title: string; advice: string }) => (
  <Note title={title}>
    <Centred text={advice} />
    <Announce lines={[`${title}. ${advice}`]} />
  </Note>
);

/** A short count has no progress to show, and a note that came and went at once would only flicker. */
export function Counting({ progress }: { progress?: Progress }) {
  if (!progress) return <Text tone="faint">Reading…</Text>;
  const { done, total } = progress;
  return (
    <Note title="Reading the saved games">
      <Bar share={done / total} width={noteWidth} tone="accent" />
      <Centred text={`${withCommas(done)} of ${withCommas(total)}. Next time is quicker.`} />
      <Announce lines={['Reading the saved games. Next time is quicker.']} />
    </Note>
  );
}
