import { type Encounter, swingOf } from '../../../machines/encounter/rules.ts';
import { toArray } from '../../../machines/history.ts';
import { mapPair, type Side } from '../../../machines/lists.ts';
import { capitalised } from '../../../machines/names.ts';
import type { Attribute, Character } from '../../../machines/roster/character.ts';
import { WithBelow } from '../../components/areas.tsx';
import { Chart } from '../../components/chart.tsx';
import { Picture } from '../../components/picture.tsx';
import { useSize } from '../../components/size.ts';
import { spaces, table } from '../../drawing/columns.ts';
import { cutName } from '../../drawing/fit.ts';
import { paint, sidePaints } from '../../drawing/paint.ts';

const standing = ({ strength, skill }: Character, side: Side) => sidePaints[side](`${strength}/${skill}`);

/** The newest round comes first. */
function RoundLog({ rounds }: Encounter) {
  const rows = toArray(rounds, useSize().height)
    .reverse()
    .map(({ throws, after }, back) => [
      paint.faint(`Round ${rounds.length - back}`),
      paint.faint(`threw ${throws.join(' and ')}`),
      ...mapPair(after, standing),
    ]);
  return <Picture lines={table(rows, 'llrr')} />;
}

function AttributeChart({ fighters, rounds, attribute }: Encounter & { attribute: Attribute }) {
  const played = toArray(rounds);
  const stages = [played[0]?.before ?? fighters, ...played.map(({ after }) => after)];
  const series = mapPair(fighters, ({ name }, side) => ({
    name,
    paint: sidePaints[side],
    values: stages.map((pair) => pair[side][attribute]),
  }));
  return (
    <Chart
      title={capitalised(attribute)}
      series={series}
      steps={10 * Math.ceil(stages.length / 10)}
      unit="rounds"
    />
  );
}

/** The rounds are drawn as a chart, or listed as a log where a chart would be too flat to read. */
export const Rounds = (encounter: Encounter) =>
  useSize().height < 9 ? <RoundLog {...encounter} /> : <AttributeChart {...encounter} attribute="strength" />;

/** The newest round comes first, and each round's higher throw is highlighted. */
function RoundFeed({ fighters, rounds }: Encounter) {
  const { width, height } = useSize();
  const played = toArray(rounds, height - 3).reverse();
  const nameWidth = width >> 2;
  const rows = played.map(({ throws, after }, back) => {
    const swing = swingOf(...throws);
    return [
      paint.faint(`Round ${rounds.length - back}`),
      ...mapPair(after, (fighter, side) => {
        const thrown = swing === (side === 0 ? 1 : -1) ? paint.marked : paint.faint;
        return `${thrown(`threw ${throws[side]}`)}  ${standing(fighter, side)}`;
      }),
    ];
  });
  const heading = ['', ...mapPair(fighters, ({ name }, side) => sidePaints[side](cutName(name, nameWidth)))];
  const start = [
    paint.faint('Start'),
    ...mapPair(
      played.at(-1)?.before ?? fighters,
      (fighter, side) => `${spaces('threw 6'.length)}  ${standing(fighter, side)}`,
    ),
  ];
  const lines = table([heading, ...rows, ...(played.length === rounds.length ? [start] : [])], '', 3);
  return <Picture lines={[paint.strong('Round by round'), ...lines]} />;
}

/** A wide window lists the rounds, and shows a chart of skill until the list needs those rows. */
export const RoundByRound = (encounter: Encounter) => (
  <WithBelow
    rows={Math.max(22, encounter.rounds.length + 3)}
    leastRowsBelow={10}
    below={<AttributeChart {...encounter} attribute="skill" />}
  >
    <RoundFeed {...encounter} />
  </WithBelow>
);
