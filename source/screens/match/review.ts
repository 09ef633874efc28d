import { bothSides, mapPair, type Side, sum } from '../../../machines/lists.ts';
import { chanceByBall, costlyChoices } from '../../../machines/match/review.ts';
import { type Match, shotDice } from '../../../machines/match/rules.ts';
import { table } from '../../drawing/columns.ts';
import { cutName, type Size } from '../../drawing/fit.ts';
import { lineChart } from '../../drawing/line-chart.ts';
import { paint, sidePaints } from '../../drawing/paint.ts';
import { ballNumber, matchScore } from '../../narration/match.ts';
import { counted, percent } from '../../text/phrases.ts';

// The result of a match, set out so that bad luck can be told from bad play.

/** How a side chose its shots: in sum, then the worst of them. */
function choicesOf(match: Match, side: Side, most: number): string[] {
  const costly = costlyChoices(match, side);
  if (costly.length === 0) return ['every shot was the best'];
  const worst = costly
    .slice(0, most)
    .map(
      ({ ball, played, best, cost }) =>
        `ball ${ballNumber(ball)}: ${shotDice[played].name}, not ${shotDice[best].name}, cost ${percent(cost, 2)}`,
    );
  return [
    `${counted(costly.length, 'poor shot')} cost ${percent(sum(costly.map(({ cost }) => cost)), 1)} in chance`,
    ...worst,
  ];
}

export const sayReview = (match: Match) =>
  mapPair(match.innings, ({ name }, side) => `${name}: ${choicesOf(match, side, 3).join('; ')}.`);

export const scorecard = ({ innings }: Match, width: number) =>
  table(
    mapPair(innings, (each, side) => [sidePaints[side](cutName(each.name, width - 16)), matchScore(each)]),
    'lr',
  );

export const reviewRows = (match: Match, width: number) =>
  bothSides.flatMap((side) => {
    const [inSum = '', ...worst] = choicesOf(match, side, width > 60 ? 3 : 2);
    const name = sidePaints[side](cutName(match.innings[side].name, width - inSum.length - 2));
    return [`${name}: ${inSum}`, ...worst.map((line) => paint.faint(`  ${line}`))];
  });

export function chanceChart(match: Match, room: Size): string[] {
  const values = chanceByBall(match).map((chance) => 100 * chance);
  const series = [{ name: match.innings[0].name, paint: sidePaints[0], values }];
  return lineChart(
    { title: 'Chance to win', series, steps: values.length - 1, unit: 'balls', top: 100, suffix: '%' },
    room,
  );
}
