import type { Innings, Scorecard } from '../../../machines/cricket/innings.ts';
import { mapPair } from '../../../machines/lists.ts';
import type { Sidebar } from '../../components/frame.tsx';
import {
  Scoreboard,
  type ScoreboardProps,
  type SideScore,
  withTurnMark,
} from '../../components/scoreboard.tsx';
import { sideTones } from '../../components/text.tsx';
import { widthOf } from '../../drawing/columns.ts';
import { cutName } from '../../drawing/fit.ts';
import { percent } from '../../text/phrases.ts';

export const sideScores = (
  { innings, batting }: Scorecard,
  isOver: boolean,
  scoreOf: (innings: Innings) => string,
) =>
  mapPair(
    innings,
    (each, side): SideScore => ({
      name: each.name,
      score: scoreOf(each),
      tone: sideTones[side],
      hasTurn: side === batting && !isOver,
    }),
  );

/** The sidebar of both kinds of cricket. */
export function scoreboardSidebar(board: ScoreboardProps, title: string): Sidebar {
  const { sides, note, chances } = board;
  return {
    title,
    body: <Scoreboard {...board} />,
    strip(width) {
      const short = (name: string) => cutName(name, Math.floor(width / 6));
      const scores = sides.map(
        (side) => `${withTurnMark({ ...side, name: short(side.name) }).trim()} ${side.score.trim()}`,
      );
      const odds = chances.map(({ name, chance }) => `${short(name)} ${percent(chance)}`);
      const line = (shown: string[]) => [note, shown.join(', ')].filter(Boolean).join('; ');
      return [
        scores.join('   '),
        widthOf(line(odds)) <= width ? line(odds) : line(odds.filter((_, side) => sides[side]?.hasTurn)),
      ];
    },
  };
}
