import type { Innings } from '../../../machines/cricket/innings.ts';
import type { CricketOdds } from '../../../machines/cricket/odds.ts';
import { mapPair } from '../../../machines/lists.ts';
import type { Chance } from '../../components/chance-bar.tsx';
import type { Sidebar } from '../../components/frame.tsx';
import { Fill, Gap, Sections } from '../../components/layout.tsx';
import {
  Scoreboard,
  type ScoreboardProps,
  type SideScore,
  withTurnMark,
} from '../../components/scoreboard.tsx';
import { useSize } from '../../components/size.ts';
import { paintOf } from '../../components/text.tsx';
import { widthOf } from '../../drawing/columns.ts';
import { cutName } from '../../drawing/fit.ts';
import { percent } from '../../text/phrases.ts';
import { type CardProps, Overs, Tallies } from './scorecard.tsx';

export const sideScores = (
  { card, tones }: CardProps,
  isOver: boolean,
  scoreOf: (innings: Innings) => string,
) =>
  mapPair(
    card.innings,
    (each, side): SideScore => ({
      name: each.name,
      score: scoreOf(each),
      tone: tones[side],
      hasTurn: side === card.batting && !isOver,
    }),
  );

/** `level` is the game's own word for a result with no winner. */
export const chancesFrom = ({ card, tones }: CardProps, odds: CricketOdds, level: string): Chance[] => [
  { name: card.innings[0].name, chance: odds.first, tone: tones[0] },
  { name: card.innings[1].name, chance: odds.second, tone: tones[1] },
  { name: level, chance: odds.draw, tone: 'plain' },
];

/** Only a large window fits the whole scorecard. A smaller one shows the tallies once the game is over. */
function FullScorecard({ isOver, ...scorecard }: CardProps & { isOver: boolean }) {
  const { width, height } = useSize();
  const isLarge = height >= 30;
  return (
    <>
      <Sections>{(isLarge || isOver) && <Tallies {...scorecard} />}</Sections>
      {isLarge && <Gap />}
      {isLarge && width >= 38 && <Fill leastRows={2}>{() => <Overs {...scorecard} />}</Fill>}
    </>
  );
}

/** Classic cricket and the match share this sidebar. */
export function scoreboardSidebar(board: ScoreboardProps, scorecard: CardProps): Sidebar {
  const { sides, note, chances = [] } = board;
  return {
    title: 'Scoreboard',
    body: (
      <>
        <Scoreboard {...board} />
        <FullScorecard {...scorecard} isOver={!board.chances} />
      </>
    ),
    strip(width) {
      const short = (name: string) => cutName(name, Math.floor(width / 6));
      const scores = sides.map(
        (side) =>
          `${paintOf(side.tone)(withTurnMark({ ...side, name: short(side.name) }).trim())} ${side.score.trim()}`,
      );
      const odds = chances.map(({ name, chance }) => `${short(name)} ${percent(chance)}`);
      const line = (shown: string[]) => [note, shown.join(', ')].filter(Boolean).join('; ');
      const batters = odds.filter((_, side) => sides[side]?.hasTurn);
      // The second row is kept even when it is empty, so that the panel's height does not change during the game.
      return [
        scores.join('   '),
        ...(board.chances ? [line(widthOf(line(odds)) <= width ? odds : batters) || ' '] : []),
      ];
    },
  };
}
