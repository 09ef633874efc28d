import { useSelector } from '@xstate/react';
import type { Session } from '../../machines/play/session.ts';
import { bestFirst, type Score } from '../../machines/scores/top-scores.ts';
import { useAppContext } from '../app/hooks.ts';
import type { Sidebar } from '../components/frame.tsx';
import { Section, Sections } from '../components/layout.tsx';
import { Picture } from '../components/picture.tsx';
import { useSize } from '../components/size.ts';
import { Figure } from '../components/table.tsx';
import { Text } from '../components/text.tsx';
import { filled } from '../drawing/columns.ts';
import { spread } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';

/** Lists the scores that a game offers to the table, such as "Asha 23, Ben 17". */
export const scoresIn = ({ game, state }: Session) =>
  (game.topScores?.offers(state) ?? []).map(({ name, score }) => `${name} ${score}`).join(', ');

function BestScores({ best, none }: { best: readonly Score[]; none: string }) {
  return (
    <Section>
      {best.length === 0 && <Text tone="faint">{none}</Text>}
      {best.map(({ name, score }, place) => (
        <Figure key={place} label={`${place + 1} ${name}`} value={score} />
      ))}
    </Section>
  );
}

/** The bars are one `Picture`, because laying out a box for each part would slow the first frame. */
export function ScoreBars({ best, isSpaced = true }: { best: readonly Score[]; isSpaced?: boolean }) {
  const { width } = useSize();
  const most = Math.max(1, best[0]?.score ?? 0);
  const lines = best.flatMap(({ name, score }, place) => {
    const bar = filled(score / most, width - 2);
    return [
      ...(isSpaced ? [''] : []),
      spread(`${place + 1} ${name}`, `${score}`, width),
      `  ${paint.accent(bar)}${paint.faint('░'.repeat(width - 2 - bar.length))}`,
    ];
  });
  return <Picture lines={lines} />;
}

export function useTopScores() {
  const actor = useAppContext('scores');
  const table = useSelector(actor, ({ context }) => context.contents);
  const problem = useSelector(actor, ({ context }) => context.problem);
  const unsaved = useSelector(useAppContext('unsaved'), ({ context }) => context.contents);
  const best = bestFirst(table.slots);
  const none = problem ? 'The file cannot be read.' : 'No scores yet.';
  const rows = <BestScores best={best} none={none} />;
  const sidebar: Sidebar = {
    title: 'Top scores',
    body: best.length > 0 ? <ScoreBars best={best} /> : <Sections>{rows}</Sections>,
    strip: () => [`Top: ${best.map(({ name, score }) => `${name} ${score}`).join(', ') || none}`],
  };

  const causes = new Set([
    ...(problem ? [problem.message] : []),
    ...unsaved.map((each) => each.problem.message),
  ]);
  const notices = [...causes].map((cause) => {
    const waiting = unsaved
      .filter((each) => each.problem.message === cause)
      .map(({ session }) => scoresIn(session));
    return waiting.length > 0 ? `${cause}. Unsaved until it is fixed: ${waiting.join('; ')}.` : cause;
  });
  return { actor, table, problem, best, rows, sidebar, notices };
}
