import type { Result } from '../../../machines/classroom/marking/result.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { capitalised } from '../../../machines/names.ts';
import { ChanceBars } from '../../components/chance-bar.tsx';
import { Histogram } from '../../components/chart.tsx';
import { useSize } from '../../components/size.ts';
import { Text } from '../../components/text.tsx';
import { percent } from '../../text/phrases.ts';

const title = 'Programs that pass each rule';

export const rowsForRules = (task: MarkedTask) => Object.keys(task.markScheme.rules).length + 1;

/** The share of the class that passed each rule, which shows what to teach again. */
export function ClassRules({ task, results }: { task: MarkedTask; results: readonly Result[] }) {
  const { height } = useSize();
  if (results.length === 0) return null;
  const chances = Object.keys(task.markScheme.rules).map((rule) => {
    const passes = results.filter(({ checks }) =>
      checks.some(({ name, verdict }) => name === rule && verdict === 'pass'),
    );
    return { name: capitalised(rule), chance: passes.length / results.length, tone: 'accent' } as const;
  });
  if (height >= 14) {
    const bars = chances.map(({ name, chance }) => ({ label: name, value: chance }));
    return <Histogram title={title} bars={bars} caption={percent} />;
  }
  return (
    <>
      <Text tone="faint">{title}</Text>
      <ChanceBars chances={chances} />
    </>
  );
}
