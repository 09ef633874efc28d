import type { LooseEnds } from '../../../machines/classroom/hand-in.ts';
import { Announce } from '../../components/announce.tsx';
import type { Binding } from '../../components/bindings.ts';
import { Fill } from '../../components/layout.tsx';
import { Scroll, useScroll } from '../../components/scroll.tsx';
import { wrap } from '../../drawing/fit.ts';
import { Screen } from '../../screens/screen.tsx';
import { looseEndLines } from '../reports/text.ts';
import { markScreen } from './mark-text.ts';

/** The files that were not used, and how doubtful folders were read. */
export function LooseEndsPage({ looseEnds, back }: { looseEnds: LooseEnds; back: Binding }) {
  const { scroll, keys } = useScroll(looseEnds.notes);
  const lines = looseEndLines(looseEnds);
  return (
    <Screen {...markScreen} title="Unused files and notes" back={back} keys={[keys]}>
      <Fill leastRows={1}>
        {({ width }) => <Scroll {...scroll} lines={lines.flatMap((line) => wrap(line, width))} />}
      </Fill>
      <Announce lines={lines.filter(Boolean)} />
    </Screen>
  );
}
