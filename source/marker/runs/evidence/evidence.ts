import type { Evidence } from '../../../../machines/classroom/result.ts';
import type { Slip } from '../code.ts';
import type { Program } from '../program.ts';
import { askedIn, type Run, type Step, textOf, throwsIn } from '../prompts/steps.ts';
import { withoutEscapes } from '../reading.ts';
import { replay } from '../recording.ts';
import { type Clue, isSamePlace, type Line } from './lines.ts';
import { tableOf } from './table.ts';
import { slipsOn } from './tests.ts';

/** A loop that never ends may throw thousands of times. */
const mostThrows = 40;
const mostLines = 600;

const inputsIn = (steps: readonly Step[]) => steps.filter(({ type }) => type !== 'printed');

/** Replays a run, and notes each line that runs. `first` is the line at which the run's transcript starts. */
function traceOf(program: Program, run: Run) {
  const lines: Line[] = [];
  const start = run.shownFrom ? inputsIn(run.steps).indexOf(run.shownFrom) : -1;
  let [taken, first] = [0, 0];
  const { steps, ending } = replay(program, run, (line, made) => {
    taken += inputsIn(made).length;
    // The cause of a crash may lie anywhere before it, so those lines are all kept.
    if (taken <= start && run.ending.type !== 'crash') return true;
    if (taken <= start) first++;
    const done = { printed: textOf(made), asked: askedIn(made), thrown: throwsIn(made) };
    return lines.push({ ...line, ...done, index: lines.length }) < mostLines;
  });
  const endsAlike = ending.type === run.ending.type && inputsIn(steps).length === inputsIn(run.steps).length;
  return { lines, first, isWhole: endsAlike && lines.length < mostLines };
}

/** `likely` is the slip on the line at fault or, if there is no such line, the first slip on a line that ran. */
export type Findings = Evidence & { readonly likely?: Slip | undefined };

/** Gives a function that gathers the evidence for a fail. Rules that fail in the same run share one replay. */
export function evidenceFor(program: Program) {
  const traces = new Map<Run, ReturnType<typeof traceOf>>();
  return (run: Run, clue?: Clue): Findings => {
    const { lines, first, isWhole } = traces.get(run) ?? traceOf(program, run);
    traces.set(run, { lines, first, isWhole });
    const crash = !clue && run.ending.type === 'crash' && run.ending.line > 0 ? run.ending : undefined;
    const found = crash
      ? lines.findLast((line) => isSamePlace(line, crash))
      : isWhole
        ? clue?.(lines, program)
        : undefined;
    const cause = crash && program.code.causeOf(crash, lines);
    const place = cause ?? crash ?? found;
    return {
      likely: slipsOn(place ? [place] : lines, program.code)[0],
      file: place?.file ?? null,
      line: place?.line ?? null,
      typed: askedIn(run.steps).flatMap(({ text, question, reply }) => {
        const prompt =
          withoutEscapes(text.trim() || question.screen)
            .trim()
            .split('\n')
            .at(-1) ?? '';
        return reply === undefined ? [] : { prompt: prompt.slice(0, 200), reply };
      }),
      throws: throwsIn(run.steps)
        .slice(0, mostThrows)
        .map(({ sides, face }) => ({ sides, face })),
      trace: tableOf(lines, found ?? lines.at(isWhole && !run.shownFrom ? -1 : 0), first),
    };
  };
}
