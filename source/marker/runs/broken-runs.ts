import { lineAt } from '../../../machines/classroom/source.ts';
import { withCommas } from '../../../machines/input.ts';
import { judgeIdle } from './idle-runs.ts';
import { type Crash, type Limit, limits, type Program } from './program.ts';
import { askedIn, type Run, throwsIn } from './prompts/steps.ts';
import { fail, type Judgement, pass, unsure } from './result.ts';

// A run that crashes or meets a limit counts as a fail only if the marker cannot have caused it.

export const overLimit: Readonly<Record<Limit, string>> = {
  time: `It was stopped after running for ${limits.seconds} seconds`,
  output: `It was stopped after printing ${withCommas(limits.characters)} characters`,
  draws: `It was stopped after ${withCommas(limits.draws)} random numbers`,
  memory: `It was stopped at ${limits.memoryMiB} MiB of memory`,
  files: `It was stopped after writing ${limits.filesMiB} MiB to files`,
};

function judgeCrash(program: Program, crash: Crash, run: Run): Judgement {
  const where = `${crash.file === program.main ? '' : `${crash.file} `}line ${crash.line}`;
  const asked = askedIn(run.steps);
  const isBlameless = program.isBlameless?.(crash);
  const place = crash.line && !isBlameless ? `${where}: ` : '';
  const { report, slip, excuse, repliesToBlame } = program.code.explain(
    crash,
    asked.flatMap(({ reply }) => reply ?? []),
  );
  const mayBeOurReply =
    repliesToBlame === 'certainly' || (repliesToBlame === 'possibly' && asked.some(({ isGuess }) => isGuess));
  const reason = excuse ?? (mayBeOurReply ? 'It may have expected another reply to a prompt' : undefined);
  if (reason) return unsure(`${reason} (${place}${report}).`, run);
  // A function may call itself until it throws a face that the script never gives.
  if (crash.error === 'RecursionError' && throwsIn(run.steps).length > 20)
    return unsure(`It kept throwing until it crashed (${place}${report}).`, run);
  if (isBlameless) {
    const what = 'in a line that came with the starter';
    const advice = `It crashes ${what}: ${slip}. Look for the cause in other lines.`;
    return fail(`A crash ${what}: ${report}`, advice, run);
  }
  const text = lineAt(program, crash).trim().slice(0, 120);
  return fail(`A crash at ${where}, in "${text}": ${report}`, `It crashes at ${where}: ${slip}.`, run);
}

/** Returns `undefined` if the run ended normally. */
function judgeEnding(program: Program, run: Run): Judgement | undefined {
  const { ending, steps } = run;
  if (ending.type === 'crash') return judgeCrash(program, ending, run);
  if (ending.type === 'blocked') return unsure(program.code.blockedMessage, run);
  if (ending.type !== 'limit') return undefined;
  const got = `${overLimit[ending.limit]}.`;
  // The program may be throwing until it gets a face that the script never gives, or using a loop as a pause.
  const thrown = throwsIn(steps).length;
  const mayBePausing = thrown > 0 || program.code.has('pauses in a loop');
  const mayBeOurFault =
    thrown > 20 || askedIn(steps).some(({ isGuess }) => isGuess) || (ending.limit === 'time' && mayBePausing);
  // A single huge value or sum can meet a limit with no loop.
  const isLoop = ending.limit !== 'memory' && program.code.has('can repeat');
  return mayBeOurFault ? unsure(got, run) : fail(got, isLoop ? `A loop never ends. ${got}` : got, run);
}

export const isBroken = ({ ending }: Run) => ending.type !== 'finished' && ending.type !== 'stopped';

/** Judges a program that the marker could not take through its task. `missing` says what it never did. */
export function judgeUnfinished(program: Program, run: Run, missing: string): Judgement {
  const stuck = askedIn(run.steps).findLast(
    ({ question, visit }) => question.kind === 'unknown' || visit > 3,
  );
  const reason =
    run.steps.length === 0
      ? 'It ends without asking or showing anything.'
      : `${missing}${stuck ? ` It may need another reply to "${stuck.question.words.trim()}".` : ''}`;
  return judgeEnding(program, run) ?? judgeIdle(program, run) ?? unsure(reason, run);
}

/** Judges the rule that a program never crashes, from every run that was given valid input. */
export function judgeRuns(program: Program, runs: readonly Run[]): Judgement {
  const broken = runs.find(isBroken);
  return (broken && judgeEnding(program, broken)) ?? pass('It never crashed.', runs[0]);
}
