import type { Result } from '../../../machines/classroom/result.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { countOf } from '../../../machines/lists.ts';
import { capitalised } from '../../../machines/names.ts';
import { ChanceBars } from '../../components/chance-bar.tsx';
import { Histogram } from '../../components/chart.tsx';
import { useSize } from '../../components/size.ts';
import { Text } from '../../components/text.tsx';
import { percent } from '../../text/phrases.ts';

export const rowsForRules = (task: MarkedTask) => Object.keys(task.rules).length + 1;

/**
 * The share of the class that passed each rule, which shows what to teach again. Only a pass or a fail counts, and
 * a rule that has neither gets no bar. One program alone gets no chart.
 */
export function ClassRules({ task, results }: { task: MarkedTask; results: readonly Result[] }) {
  const { height } = useSize();
  const checks = results.flatMap((result) => result.checks).filter(({ verdict }) => verdict !== 'unsure');
  const chances = Object.keys(task.rules).flatMap((rule) => {
    const verdicts = checks.filter(({ name }) => name === rule).map(({ verdict }) => verdict);
    const chance = countOf(verdicts, 'pass') / verdicts.length;
    return verdicts.length > 0 ? ({ name: capitalised(rule), chance, tone: 'accent' } as const) : [];
  });
  if (results.length < 2 || chances.length === 0) return null;
  const title = `${task.title}: passes, where a rule was decided`;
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
