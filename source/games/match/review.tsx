import { bothSides, mapPair, type Side, sum } from '../../../machines/lists.ts';
import { chanceByBall, costlyChoices } from '../../../machines/match/review.ts';
import { type Match, shotDice } from '../../../machines/match/rules.ts';
import { Chart } from '../../components/chart.tsx';
import { Section } from '../../components/layout.tsx';
import { useSize } from '../../components/size.ts';
import { Table, toned } from '../../components/table.tsx';
import { sideTones, Text } from '../../components/text.tsx';
import { cutName } from '../../drawing/fit.ts';
import { sidePaints } from '../../drawing/paint.ts';
import { counted, percent } from '../../text/phrases.ts';
import { ballNumber, matchScore } from './text.ts';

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

export const reviewInWords = (match: Match) =>
  mapPair(match.innings, ({ name }, side) => `${name}: ${choicesOf(match, side, 3).join('; ')}.`);

export const FinalScores = ({ innings }: Match) => (
  <Table
    rows={mapPair(innings, (each, side) => [toned(sideTones[side], each.name), matchScore(each)])}
    align="lr"
  />
);

export function ShotReview(match: Match) {
  const { width } = useSize();
  return bothSides.map((side) => {
    const [inSum = '', ...worst] = choicesOf(match, side, width > 60 ? 3 : 2);
    return (
      <Section key={side}>
        <Text>
          <Text tone={sideTones[side]}>{cutName(match.innings[side].name, width - inSum.length - 2)}</Text>
          {`: ${inSum}`}
        </Text>
        {worst.map((line) => (
          <Text key={line} tone="faint">{`  ${line}`}</Text>
        ))}
      </Section>
    );
  });
}

export function ChanceChart(match: Match) {
  const values = chanceByBall(match).map((chance) => 100 * chance);
  const series = [{ name: match.innings[0].name, paint: sidePaints[0], values }];
  return (
    <Chart
      title="Chance to win"
      series={series}
      steps={values.length - 1}
      unit="balls"
      top={100}
      suffix="%"
    />
  );
}
