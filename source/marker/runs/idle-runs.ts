import type { Action } from './code.ts';
import { type Clue, isSamePlace } from './evidence/lines.ts';
import { slipIn } from './evidence/tests.ts';
import { atLine, type Program } from './program.ts';
import type { Question } from './prompts/questions.ts';
import { askedIn, type Run, throwsIn } from './prompts/steps.ts';
import { fail, type Judgement, unsure } from './result.ts';

// A run in which nothing happens proves no fault, so these functions look in the code for the cause.

/** The hint for a program that could do something only in a function that it never calls. */
export function uncalledSlip(
  program: Program,
  action: Action,
  isAbout?: (prose: string) => boolean,
): string | undefined {
  const found = program.code.neverCalled(action, isAbout);
  return (
    found &&
    `${found.name} is defined${atLine(program, found.place)} but never called, so its code never runs.`
  );
}

/** The hint for a reply that is compared with a value of another type. */
export const mismatchSlip = ({ code }: Program, { place }: Question) =>
  code.mismatches().find(({ isAskedAt }) => place && isAskedAt(place))?.slip;

/** A sentence to add to a hint, if a variable with such a name is changed only inside a function. */
export function localChangeSlip(program: Program, names: RegExp): string {
  const found = program.code.localChanges().find(({ name }) => names.test(name.toLowerCase()));
  return found
    ? ` The change to ${found.name}${atLine(program, found.place)} stays inside its function.`
    : '';
}

/** The marker chooses the throws of each run afresh, so it cannot see that a seed makes every run the same. */
export function judgeSeed(program: Program, run: Run): Judgement | undefined {
  const { code } = program;
  if (!code.has('seeds its dice')) return undefined;
  const place = code.fixedSeed();
  if (!place) return unsure('It seeds its dice, so every run may throw the same.', run);
  const slip = `The seed${atLine(program, place)} makes the dice fall the same way every time that the program is run.`;
  const clue: Clue = (lines) => lines.find((line) => isSamePlace(line, place));
  return fail('The same throws', slip, run, { clue, expected: 'New throws in each run' });
}

/** A run with no throw may only have had the wrong replies. It fails if the code shows that no reply would help. */
export function judgeIdle(program: Program, run: Run): Judgement | undefined {
  if (throwsIn(run.steps).length > 0 || program.code.has('reads arguments')) return undefined;
  const asked = askedIn(run.steps);
  const slip =
    uncalledSlip(program, 'throws') ??
    (asked.length === 0 ? uncalledSlip(program, 'asks') : undefined) ??
    asked.map(({ question }) => mismatchSlip(program, question)).find(Boolean);
  const details = { clue: slipIn('step', 'test'), expected: 'A throw of the dice' };
  return slip ? fail('No throw', slip, run, details) : undefined;
}
