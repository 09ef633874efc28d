import { Box } from 'ink';
import type { Encounter } from '../../../machines/encounter/rules.ts';
import { toArray } from '../../../machines/history.ts';
import { mapPair } from '../../../machines/lists.ts';
import { Chart } from '../../components/chart.tsx';
import { Picture } from '../../components/picture.tsx';
import { SizeContext, useSize } from '../../components/size.ts';
import { table } from '../../drawing/columns.ts';
import { paint, sidePaints } from '../../drawing/paint.ts';

/** Newest first. */
function RoundLog({ rounds }: Encounter) {
  const rows = toArray(rounds, useSize().height)
    .reverse()
    .map(({ throws, after }, back) => [
      paint.faint(`Round ${rounds.length - back}`),
      paint.faint(`threw ${throws.join(' and ')}`),
      ...mapPair(after, ({ strength, skill }, side) => sidePaints[side](`${strength}/${skill}`)),
    ]);
  return <Picture lines={table(rows, 'llrr')} />;
}

function StrengthChart({ fighters, rounds }: Encounter) {
  const played = toArray(rounds);
  const stages = [played[0]?.before ?? fighters, ...played.map(({ after }) => after)];
  const series = mapPair(fighters, ({ name }, side) => ({
    name,
    paint: sidePaints[side],
    values: stages.map((pair) => pair[side].strength),
  }));
  return <Chart title="Strength" series={series} steps={10 * Math.ceil(stages.length / 10)} unit="rounds" />;
}

const logWidth = 42;

/** The rounds so far: a log where a chart would be too flat to read, and both in a wide window. */
export function Rounds(encounter: Encounter) {
  const { width, height } = useSize();
  if (height < 9) return <RoundLog {...encounter} />;
  if (width < 2 * logWidth) return <StrengthChart {...encounter} />;
  return (
    <Box justifyContent="space-between">
      <SizeContext value={{ width: width - logWidth - 3, height }}>
        <StrengthChart {...encounter} />
      </SizeContext>
      <Box width={logWidth}>
        <SizeContext value={{ width: logWidth, height }}>
          <RoundLog {...encounter} />
        </SizeContext>
      </Box>
    </Box>
  );
}
