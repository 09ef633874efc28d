import { leader } from '../../../machines/cricket/innings.ts';
import { bothSides, mapPair, type Side } from '../../../machines/lists.ts';
import { followedSide, lonePerson } from '../../../machines/match/people.ts';
import {
  type CostlyChoice,
  chanceByBall,
  negligibleChange,
  reviewOf,
} from '../../../machines/match/review.ts';
import type { Match } from '../../../machines/match/rules.ts';
import { capitalised } from '../../../machines/names.ts';
import { Chart } from '../../components/chart.tsx';
import { Section } from '../../components/layout.tsx';
import { Picture } from '../../components/picture.tsx';
import { useSize } from '../../components/size.ts';
import { headings, Table, toned } from '../../components/table.tsx';
import { Paragraph, paintOf } from '../../components/text.tsx';
import { widthOf } from '../../drawing/columns.ts';
import { cutName } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import { percent } from '../../text/phrases.ts';
import { tonesOf } from './sidebar.tsx';
import { ballNumber, matchResult, matchScore } from './text.ts';

// The review of a finished match lets the player tell bad luck from bad play.

/** A loss to the computer is said in words, so that it is clear without colour. */
export function defeatIn(match: Match): string {
  const [person, winner] = [lonePerson(match), leader(match.innings)];
  return person === undefined || winner === undefined || winner === person
    ? ''
    : `${match.innings[person].name} loses.`;
}

export function Result(match: Match) {
  const defeat = defeatIn(match);
  const tone = defeat ? 'alarm' : leader(match.innings) === undefined ? 'strong' : 'marked';
  return (
    <Paragraph tone={tone} bold>
      {`${defeat} ${matchResult(match)}.`.trim()}
    </Paragraph>
  );
}

const isTrifle = (change: number) => Math.abs(change) < negligibleChange;
/** A change in chance is given in percentage points. */
const points = (change: number) => `${Math.round(100 * Math.abs(change))}%`;
const signed = (change: number) => (isTrifle(change) ? '0%' : `${change > 0 ? '+' : '−'}${points(change)}`);

function mistakeInWords({ ball, played, best, met, cost }: CostlyChoice): string {
  const contrast = met ? ` v ${capitalised(met)}` : `, not ${capitalised(best ?? '')}`;
  return `ball ${ballNumber(ball)}: ${capitalised(played)}${contrast}, cost ${percent(cost)}`;
}

function sideInWords(match: Match, side: Side): string {
  const { luck, choices, mistakes } = reviewOf(match, side);
  const parts = [
    isTrifle(luck) ? 'the dice were even' : `luck ${luck > 0 ? 'gave' : 'took'} ${points(luck)} in chance`,
    isTrifle(choices)
      ? 'the choices were even'
      : `choices ${choices > 0 ? 'gave' : 'cost'} ${points(choices)}`,
    ...mistakes.slice(0, 3).map(mistakeInWords),
  ];
  return `${match.innings[side].name}: ${parts.join('; ')}.`;
}

export const reviewInWords = (match: Match) => bothSides.map((side) => sideInWords(match, side));

/** The review shows what luck and choices did to each side's chance, and lists the costliest choices. */
export function Review({ match, isSolved }: { match: Match; isSolved: boolean }) {
  const { width, height } = useSize();
  const tones = tonesOf(match);
  const reviews = isSolved ? mapPair(bothSides, (side) => reviewOf(match, side)) : undefined;
  const rows = mapPair(match.innings, (each, side) => [
    toned(tones[side], each.name),
    matchScore(match, each),
    ...(reviews ? [signed(reviews[side].luck), signed(reviews[side].choices)] : []),
  ]);
  // The person's own mistakes are listed before the computer's, since those are the ones to learn from.
  const worst = bothSides
    .filter((side) => !match.players[side].strategy)
    .flatMap((side) => reviews?.[side].mistakes.map((mistake) => ({ ...mistake, side })) ?? [])
    .sort((one, other) => other.cost - one.cost)
    .slice(0, height >= 30 ? 3 : 2)
    .map((mistake) => {
      const words = `, ${mistakeInWords(mistake)}`;
      const name = cutName(match.innings[mistake.side].name, width - widthOf(words));
      return paintOf(tones[mistake.side])(name) + paint.faint(words);
    });
  return (
    <Section>
      <Table rows={[headings('', 'Score', 'Luck', 'Choices'), ...rows]} align="lrrr" />
      <Picture lines={worst} />
    </Section>
  );
}

export function ChanceChart(match: Match) {
  const side = followedSide(match);
  const values = chanceByBall(match, side).map((chance) => 100 * chance);
  const series = [{ name: match.innings[side].name, paint: paintOf(tonesOf(match)[side]), values }];
  return (
    <Chart
      title="Chance (a tie is half)"
      series={series}
      steps={values.length - 1}
      unit="balls"
      top={100}
      suffix="%"
    />
  );
}
