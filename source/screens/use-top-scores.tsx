import { useSelector } from '@xstate/react';
import { range } from '../../machines/lists.ts';
import type { Session } from '../../machines/play/session.ts';
import { bestFirst, type Score } from '../../machines/scores/top-scores.ts';
import { useAppContext } from '../app/hooks.ts';
import { Bar } from '../components/chance-bar.tsx';
import type { Sidebar } from '../components/frame.tsx';
import { Section, Sections } from '../components/layout.tsx';
import { useSize } from '../components/size.ts';
import { Figure, toned } from '../components/table.tsx';
import { Text } from '../components/text.tsx';

/** Such as "Asha 23, Ben 17". */
export const scoresIn = ({ game, state }: Session) =>
  (game.topScores?.offers(state) ?? []).map(({ name, score }) => `${name} ${score}`).join(', ');

export function BestScores({ best, none }: { best: readonly Score[]; none: string }) {
  return (
    <Section>
      {best.length === 0 && <Text tone="faint">{none}</Text>}
      {range(best.length).map((place) => (
        <Figure key={place} label={`${place + 1} ${best[place]?.name}`} value={best[place]?.score ?? 0} />
      ))}
    </Section>
  );
}

function ScoreBar({ name, score, place, most }: Score & { place: number; most: number }) {
  const { width } = useSize();
  return (
    <Section>
      <Figure label={toned(place === 0 ? 'strong' : 'plain', `${place + 1} ${name}`)} value={score} />
      <Text>
        {'  '}
        <Bar share={score / Math.max(1, most)} width={width - 2} tone="accent" />
      </Text>
    </Section>
  );
}

/** The top scores in the forms that screens show them, and what is wrong with them. */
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
    body: (
      <Sections>
        {best.length > 0
          ? best.map((score, place) => (
              <ScoreBar key={place} {...score} place={place} most={best[0]?.score ?? 0} />
            ))
          : rows}
      </Sections>
    ),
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
    return waiting.length > 0 ? `${cause}. Unsaved until it is mended: ${waiting.join('; ')}.` : cause;
  });
  return { actor, table, problem, best, rows, sidebar, notices };
}
