import type { Action } from './code.ts';
import type { Program } from './program.ts';
import type { Question } from './prompts/questions.ts';
import { askedIn, type Run, throwsIn } from './prompts/steps.ts';
import type { Judgement } from './result.ts';
import { transcriptOf } from './transcript.ts';

// A run that throws no dice may only have been given the wrong replies. It is a fail if the code shows why no
// other reply would do better.

/** The hint for a program that could do something only in a function that it never calls. */
export function uncalledSlip({ code }: Program, action: Action): string | undefined {
  const found = code.neverCalled(action);
  return (
    found && `${found.name} is defined at line ${found.place.line} but never called, so its code never runs.`
  );
}

/** The hint for a reply that is compared with a value of another type. */
export const mismatchSlip = ({ code }: Program, { place }: Question) =>
  code.mismatches().find(({ isAskedAt }) => place && isAskedAt(place))?.slip;

export function judgeIdle(program: Program, run: Run): Judgement | undefined {
  if (throwsIn(run.steps).length > 0 || program.code.has('reads arguments')) return undefined;
  const asked = askedIn(run.steps);
  const slip =
    uncalledSlip(program, 'throws') ??
    (asked.length === 0 ? uncalledSlip(program, 'asks') : undefined) ??
    asked.map(({ question }) => mismatchSlip(program, question)).find(Boolean);
  const transcript = transcriptOf(run);
  return slip
    ? { verdict: 'fail', expected: 'A throw of the dice', got: 'No throw', slip, transcript }
    : undefined;
}
