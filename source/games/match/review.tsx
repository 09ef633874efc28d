import { leader } from '../../../machines/cricket/innings.ts';
import { bothSides, mapPair, type Side } from '../../../machines/lists.ts';
import { followedSide, lonePerson } from '../../../machines/match/people.ts';
import { type CostlyChoice, chanceByBall, reviewOf } from '../../../machines/match/review.ts';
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
import { edgeInWords, luckInWords } from '../../text/phrases.ts';
import { LastMoments } from '../cricket/commentary.tsx';
import { Ground, type GroundProps } from '../cricket/ground.tsx';
import { habitsInWords } from './bowling-text.ts';
import { type MatchView, tonesOf } from './sidebar.tsx';
import { matchResult } from './text.ts';

// The review of a finished match lets the player tell bad luck from bad play.

/** A loss to the computer is said in words, so that it is clear without colour. */
export function defeatIn(match: Match): string {
  const [person, winner] = [lonePerson(match), leader(match.innings)];
  return person === undefined || winner === undefined || winner === person
    ? ''
    : `${match.innings[person].name} loses.`;
}

function mistakeInWords({ ball, played, best, met }: CostlyChoice): string {
  const contrast = met
    ? `${capitalised(played)} lost out to ${capitalised(met)}`
    : `${capitalised(best ?? '')} was better than ${capitalised(played)}`;
  return `ball ${ball}: ${contrast}`;
}

function sideInWords(match: Match, side: Side): string {
  const { luck, choices, mistakes } = reviewOf(match, side);
  const parts = [
    `the dice were ${luckInWords(luck)}`,
    `the choices were ${edgeInWords(choices)}`,
    ...mistakes.slice(0, 3).map(mistakeInWords),
  ];
  return `${match.innings[side].name}: ${parts.join('; ')}.`;
}

export const reviewInWords = (match: Match) => bothSides.map((side) => sideInWords(match, side));

/** The review shows what luck and choices did to each side's chance, and lists the costliest choices. */
function Review({ match, isSolved }: { match: Match; isSolved: boolean }) {
  const { width, height } = useSize();
  const tones = tonesOf(match);
  const reviews = isSolved ? mapPair(bothSides, (side) => reviewOf(match, side)) : undefined;
  const rows = mapPair(match.innings, (each, side) => [
    toned(tones[side], each.name),
    each.runs,
    ...(reviews ? [luckInWords(reviews[side].luck), edgeInWords(reviews[side].choices)] : []),
  ]);
  // The person's own mistakes are listed before the computer's, since those are the ones to learn from.
  const worst = bothSides
    .filter((side) => !match.players[side].strategy)
    .flatMap((side) => reviews?.[side].mistakes.map((mistake) => ({ ...mistake, side })) ?? [])
    .sort((one, other) => other.cost - one.cost)
    .slice(0, height >= 30 ? 3 : 2)
    .map((mistake) => {
      const words = `, ${mistakeInWords(mistake)}.`;
      const name = cutName(match.innings[mistake.side].name, width - widthOf(words));
      return paintOf(tones[mistake.side])(name) + paint.faint(words);
    });
  return (
    <Section>
      <Table rows={[headings('', 'Runs', 'Dice', 'Choices'), ...rows]} align="lrll" />
      <Picture lines={worst} />
    </Section>
  );
}

function ChanceChart(match: Match) {
  const side = followedSide(match);
  const values = chanceByBall(match, side).map((chance) => 100 * chance);
  const series = [{ name: match.innings[side].name, paint: paintOf(tonesOf(match)[side]), values }];
  return (
    <Chart
      title="Chance of winning"
      series={series}
      steps={values.length - 1}
      unit="balls"
      top={100}
      suffix="%"
    />
  );
}

/** `chart` is shown until the chances have been worked out. Any children go under the review. */
export function ResultPanel({ chart, children, ...ground }: GroundProps & { view: MatchView }) {
  const { session, isSolved } = ground.view;
  const match = session.state.context;
  const defeat = defeatIn(match);
  const habits = habitsInWords(session).join(' ');
  return (
    <Ground {...ground} chart={isSolved ? <ChanceChart {...match} /> : chart}>
      <Section>
        <Paragraph tone={defeat ? 'alarm' : leader(match.innings) === undefined ? 'strong' : 'marked'} bold>
          {`${defeat} ${matchResult(match)}.`.trim()}
        </Paragraph>
        <LastMoments comment={ground.commentary.latest} />
        {habits && <Paragraph>{habits}</Paragraph>}
      </Section>
      <Review match={match} isSolved={isSolved} />
      {children}
    </Ground>
  );
}
