import { isBroken, judgeRuns } from '../../runs/broken-runs.ts';
import { idleLine } from '../../runs/evidence/tests.ts';
import { judgeIdle } from '../../runs/idle-runs.ts';
import type { Program } from '../../runs/program.ts';
import { askedFor, askedIn, type Run } from '../../runs/prompts/steps.ts';
import { fail, type Judgement, type Judgements, unsure } from '../../runs/result.ts';

// Judges a program that stops short of its task, as a first draft does.

/** Call this only for a program that attempts the task, since other work has no need of dice. */
export const judgeNoDice = ({ code }: Program, run: Run): Judgement | undefined =>
  code.has('uses chance') || askedFor(run.steps, 'unknown').length > 0
    ? undefined
    : fail('No throw', 'No dice are thrown, because it never picks a random number.', run, {
        clue: idleLine,
      });

/** Says why the marker could not take a program through its task. `missing` says what the program never did. */
export function unfinished(run: Run, missing: string): Judgement {
  if (run.steps.length === 0) return unsure('It ends without asking or showing anything.', run);
  const stuck = askedIn(run.steps).findLast(
    ({ question, visit }) => question.kind === 'unknown' || visit > 3,
  );
  const advice = stuck ? ` It may need another reply to "${stuck.question.words.trim()}".` : '';
  return unsure(missing + advice, run);
}

/** `fault` is what the task's own judge found wrong with the dice. */
export function judgeDraft(program: Program, run: Run, missing: string, fault: Judgement | undefined) {
  const runs = judgeRuns(program, [run]);
  if (isBroken(run)) return { runs };
  const dice = judgeIdle(program, run) ?? fault;
  return dice ? { runs, dice } : { runs: unfinished(run, missing) };
}

/** The first two steps of an exercise's brief. The first is to ask so many `questions`, and is judged under `rule`. */
interface FirstSteps {
  readonly rule: string;
  readonly questions: number;
  readonly asking: { readonly expected: string; readonly slip: string };
  readonly throwing: { readonly expected: string; readonly slip: string };
}

/** An exercise's program is surely an attempt, so one that has only been begun fails, and is told its next step. */
export function withFirstSteps(program: Program, judgements: Judgements, steps: FirstSteps): Judgements {
  const { run, verdict } = judgements.runs ?? {};
  if (!run || verdict === 'fail' || isBroken(run) || judgeIdle(program, run)) return judgements;
  const hasDice = program.code.has('uses chance');
  if (Object.values(judgements).every((each) => each?.verdict === 'pass')) return judgements;
  const runs = judgeRuns(program, [run]);
  const next = (got: string, words: FirstSteps['asking']) =>
    fail(got, words.slip, run, { ...words, clue: idleLine });
  const asked = askedIn(run.steps).length;
  if (run.ending.type === 'finished' && asked < (hasDice ? 1 : steps.questions))
    return { runs, [steps.rule]: next(asked === 0 ? 'No question' : 'Too few questions', steps.asking) };
  return hasDice ? judgements : { runs, dice: next('No throw', steps.throwing) };
}
