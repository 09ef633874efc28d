import { lineAt } from '../../../machines/classroom/source.ts';
import { withCommas } from '../../../machines/input.ts';
import { type Crash, type Limit, limits, type Program } from './program.ts';
import { hasGuess, type Run, repliesIn, throwsIn } from './prompts/steps.ts';
import { fail, type Judgement, pass, unsure } from './result.ts';

// A run that crashes or meets a limit counts as a fail only if the marker cannot have caused it.

export const overLimit: Readonly<Record<Limit, string>> = {
  time: `It was stopped after running for ${limits.seconds} seconds`,
  output: `It was stopped after printing ${withCommas(limits.characters)} characters`,
  draws: `It was stopped after ${withCommas(limits.draws)} random numbers`,
  memory: `It was stopped at ${limits.memoryMiB} MiB of memory`,
  files: `It was stopped after writing ${limits.filesMiB} MiB to files`,
};

function judgeCrash(program: Program, crash: Crash, run: Run, mistakes: readonly string[]): Judgement {
  const where = `${crash.file === program.main ? '' : `${crash.file} `}line ${crash.line}`;
  const isBlameless = program.isBlameless?.(crash);
  const place = crash.line && !isBlameless ? `${where}: ` : '';
  const replies = repliesIn(run.steps).filter((reply) => !mistakes.includes(reply));
  const { report, slip, excuse, repliesToBlame } = program.code.explain(crash, replies);
  const mayBeOurReply = repliesToBlame === 'certainly' || (repliesToBlame === 'possibly' && hasGuess(run));
  const reason = excuse ?? (mayBeOurReply ? 'It may have expected another reply to a prompt' : undefined);
  // The hint for an error that quotes a reply would hide which reply it was.
  if (reason) return unsure(`${reason} (${place}${excuse ? slip : report}).`, run);
  // A function may call itself until it throws a face that the script never gives.
  if (crash.error === 'RecursionError' && throwsIn(run.steps).length > 20)
    return unsure(`It kept throwing until it crashed (${place}${report}).`, run);
  if (isBlameless) {
    const what = 'in a line that came with the exercise';
    const advice = `It crashes ${what}: ${slip}. Look for the cause in other lines.`;
    return fail(`A crash ${what}: ${report}`, advice, run);
  }
  const text = lineAt(program, crash).trim().slice(0, 120);
  return fail(`A crash at ${where}, in "${text}": ${report}`, `It crashes at ${where}: ${slip}.`, run);
}

function judgeLimit(program: Program, limit: Limit, run: Run): Judgement {
  const got = `${overLimit[limit]}.`;
  // The program may be throwing until it gets a face that the script never gives, or using a loop as a pause.
  const thrown = throwsIn(run.steps).length;
  const mayBePausing = thrown > 0 || program.code.has('pauses in a loop');
  const mayBeOurFault = thrown > 20 || hasGuess(run) || (limit === 'time' && mayBePausing);
  // A single huge value or sum can meet a limit with no loop.
  const isLoop = limit !== 'memory' && program.code.has('can repeat');
  return mayBeOurFault ? unsure(got, run) : fail(got, isLoop ? `A loop never ends. ${got}` : got, run);
}

export const isBroken = ({ ending }: Run) => ending.type !== 'finished' && ending.type !== 'stopped';

/**
 * Judges the rule that a program never crashes. A crash that quotes a reply is put down to the marker, unless that
 * reply is one of the `mistakes` which the program is meant to survive.
 */
export function judgeRuns(program: Program, runs: readonly Run[], mistakes: readonly string[] = []) {
  const run = runs.find(isBroken);
  if (run?.ending.type === 'crash') return judgeCrash(program, run.ending, run, mistakes);
  if (run?.ending.type === 'limit') return judgeLimit(program, run.ending.limit, run);
  return run ? unsure(program.code.blockedMessage, run) : pass('It never crashed.', runs[0]);
}
