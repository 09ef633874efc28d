import { mapPair, type Side, sum } from '../../../machines/lists.ts';
import { chanceByBall, costlyChoices } from '../../../machines/match/review.ts';
import { type Match, shotDice } from '../../../machines/match/rules.ts';
import { table } from '../../drawing/columns.ts';
import { cut, type Room } from '../../drawing/fit.ts';
import { lineChart } from '../../drawing/line-chart.ts';
import { paint, sidePaints } from '../../drawing/paint.ts';
import { ballNumber, matchScore } from '../../narration/match.ts';
import { counted, percent } from '../../narration/phrases.ts';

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
    `${counted(costly.length, 'shot')} cost ${percent(sum(costly.map(({ cost }) => cost)), 1)}`,
    ...worst,
  ];
}

export const sayReview = (match: Match) =>
  mapPair(match.innings, ({ name }, side) => `${name}: ${choicesOf(match, side, 3).join('; ')}.`);

export function reviewRows(match: Match, width: number): string[] {
  const reviews = mapPair(match.innings, (_, side) => choicesOf(match, side, width > 60 ? 3 : 2));
  const scores = table(
    mapPair(match.innings, (each, side) => [
      sidePaints[side](cut(each.name, Math.max(8, width - 40))),
      matchScore(each),
      reviews[side][0] ?? '',
    ]),
    'lr',
    1,
  );
  return reviews.flatMap((review, side) => [
    scores[side] ?? '',
    ...review.slice(1).map((line) => paint.faint(`  ${line}`)),
  ]);
}

export function chanceChart(match: Match, room: Room): string[] {
  const values = chanceByBall(match).map((chance) => 100 * chance);
  const series = [{ name: match.innings[0].name, paint: sidePaints[0], values }];
  return lineChart(
    { title: 'Chance to win', series, steps: values.length - 1, unit: 'balls', top: 100, suffix: '%' },
    room,
  );
}
