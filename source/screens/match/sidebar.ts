import { runsNeeded } from '../../../machines/cricket/innings.ts';
import { mapPair } from '../../../machines/lists.ts';
import { matchChances } from '../../../machines/match/odds.ts';
import { ballsLeft, fallOfWickets, runRate, thisOver } from '../../../machines/match/rules.ts';
import { isFinished } from '../../../machines/play/session.ts';
import type { NamedChance } from '../../drawing/bars.ts';
import { spread, wrap } from '../../drawing/fit.ts';
import { paint, sidePaints } from '../../drawing/paint.ts';
import { lastToBat } from '../../narration/cricket.ts';
import { matchScore } from '../../narration/match.ts';
import { counted } from '../../text/phrases.ts';
import { ballMarks } from '../cricket/pitch.ts';
import { scoreboard } from '../cricket/scoreboard.ts';
import type { Stage } from '../game/stage.ts';

const rate = (runs: number, balls: number) => runRate(runs, balls)?.toFixed(2) ?? '-';

export function matchSidebar(stage: Stage<'match'>, isSolved: boolean) {
  const match = stage.session.state.context;
  const { innings } = match;
  const latest = lastToBat(match);
  const [needed, left] = [runsNeeded(innings), ballsLeft(match, innings[1])];
  const isChasing = match.batting === 1 && !isFinished(stage.session);
  const figures: (readonly [string, string] | false)[] = [
    match.batting === 1 && ['Target', `${innings[0].runs + 1}`],
    ['Run rate', rate(latest.runs, latest.balls.length)],
    isChasing && ['Required rate', rate(needed, left)],
    ['This over', ballMarks(thisOver(latest), 11)],
  ];
  const fall = fallOfWickets(latest).map(({ wickets, runs }) => `${wickets}-${runs}`);
  return scoreboard(stage, {
    inView: latest,
    large: ({ runs, wickets }) => `${runs}/${wickets}`,
    small: matchScore,
    needs: isChasing ? `needs ${needed} from ${counted(left, 'ball')}` : '',
    chances: isSolved
      ? mapPair(
          matchChances(match),
          (chance, side): NamedChance => [innings[side].name, chance, sidePaints[side]],
        )
      : [],
    middle: (width) =>
      figures.flatMap((figure) => (figure ? spread(paint.faint(figure[0]), figure[1], width) : [])),
    bottom: (width) => [paint.faint('Fall of wickets'), ...wrap(fall.join(' ') || 'none yet', width)],
  });
}
