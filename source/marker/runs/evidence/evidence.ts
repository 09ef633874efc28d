import type { Slip } from '../code.ts';
import type { Program } from '../program.ts';
import { askedIn, type Run, type Step, textOf, throwsIn } from '../prompts/steps.ts';
import { withoutEscapes } from '../reading.ts';
import { replay } from '../recording.ts';
import type { Judgement } from '../result.ts';
import { type Clue, isSamePlace, type Line } from './lines.ts';
import { tableOf } from './table.ts';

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

/** Looks for the line at fault in another run with the same fault, whose numbers are easier to tell apart. */
export const foundIn =
  (run: Run, clue: Clue): Clue =>
  (lines, program) => {
    const other = traceOf(program, run);
    const found = other.isWhole ? clue(other.lines, program) : undefined;
    return found && lines.findLast((line) => isSamePlace(line, found));
  };

/** Each prompt's last line, with the reply to type. */
const typedIn = ({ steps }: Run) =>
  askedIn(steps).flatMap(({ text, question, reply }) => {
    const lines = withoutEscapes(text.trim() || question.screen).trim();
    return reply === undefined
      ? []
      : { prompt: lines.slice(lines.lastIndexOf('\n') + 1).slice(0, 200), reply };
  });

/** Adds the explanation of a slip in the code to some words, unless they have it already. */
export const withSlip = (words: string, slip: Slip | undefined) =>
  !slip || words.includes(slip.sentence)
    ? words
    : `${words} Look at line ${slip.place.line}: ${slip.sentence}.`.trim();

/** Rules that fail in the same run share one replay. */
const traces = new WeakMap<Run, ReturnType<typeof traceOf>>();

/** Gathers the evidence for a fail, and adds to its hint whatever the code shows of the cause. */
export function withEvidence(program: Program, judgement: Judgement): Judgement {
  const { verdict, run, slip = '', clue } = judgement;
  if (verdict !== 'fail' || !run) return judgement;
  const { lines, first, isWhole } = traces.get(run) ?? traceOf(program, run);
  traces.set(run, { lines, first, isWhole });
  const crash = !clue && run.ending.type === 'crash' && run.ending.line > 0 ? run.ending : undefined;
  const pointed = isWhole ? clue?.(lines, program) : undefined;
  const found = crash ? lines.findLast((line) => isSamePlace(line, crash)) : pointed;
  const place = (crash && program.code.causeOf(crash, lines)) ?? crash ?? found;
  const named = place && !program.isBlameless?.({ ...run.ending, ...place }) ? place : undefined;

  const suspects = place ? [place] : lines;
  const likely = program.code.slips().find((each) => suspects.some((line) => isSamePlace(line, each.place)));
  const isMoved = named && named.line !== crash?.line && slip.includes(`line ${crash?.line}:`);
  const hint = isMoved && !likely ? `${slip} The cause seems to be at line ${named.line}.` : slip;
  const throws = throwsIn(run.steps).slice(0, mostThrows);
  return {
    ...judgement,
    slip: withSlip(hint, likely),
    file: named?.file ?? null,
    line: named?.line ?? null,
    typed: typedIn(run),
    throws: throws.map(({ sides, face }) => ({ sides, face })),
    trace: tableOf(lines, found ?? lines.at(isWhole && !run.shownFrom ? -1 : 0), first),
  };
}
