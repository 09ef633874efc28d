import { withCommas } from '../../input.ts';
import { codeOf, isPython2, lineAt, looksLikePython } from './code.ts';
import { askedIn, type Run, throwsIn } from './prompts/conversation.ts';
import { type Finding, unsure } from './result.ts';
import { type Crash, type Limit, limits, type Source } from './run.ts';
import { transcriptOf } from './transcript.ts';

// A run that crashes or meets a limit is a fail only if the marker cannot have caused it.

const overLimit: Readonly<Record<Limit, string>> = {
  time: `It was stopped after running for ${limits.seconds} seconds`,
  output: `It was stopped after printing ${withCommas(limits.characters)} characters`,
  draws: `It was stopped after ${withCommas(limits.draws)} random numbers`,
  memory: `It was stopped at ${limits.memoryMiB} MiB of memory`,
  files: `It was stopped after writing ${limits.filesMiB} MiB to files`,
};

export const python2 = 'It is written in Python 2, and only Python 3 is run';

const crashSlips: readonly (readonly [RegExp, string])[] = [
  [/^(?:Syntax|Indentation)Error/, 'Python cannot read the line'],
  [
    /write\(\) argument|can only concatenate str|expected str instance/,
    'a number needs str() before it is used as text',
  ],
  [/^TypeError.*'str'/, 'text was used as a number: what input() gives needs int()'],
  [/^(?:Name|UnboundLocal)Error/, 'a name is used before it has a value, or is misspelt'],
  [/^ZeroDivisionError/, 'it divides by 0'],
];

/** Why a crash may say nothing about the pupil's work. */
function excuseFor(source: Source, { error, message }: Crash, run: Run): string | undefined {
  const code = codeOf(source);
  const isUnreadable = /^(?:Syntax|Indentation|Tab)Error/.test(error);
  if (isPython2(code) || error === 'TabError') return python2;
  if (isUnreadable) return looksLikePython(code) ? undefined : 'It does not look like Python';
  if (/^(?:ModuleNotFound|Import)Error/.test(error)) return 'It needs a module that is not here';
  if (/^(?:FileNotFound|NotADirectory)Error/.test(error)) return 'It needs a file that was not handed in';
  const isOfSystem = /^(?:OS|Permission|EOF|Runtime|NotImplemented|Unicode\w+|Operational)Error/.test(error);
  if (
    isOfSystem ||
    /module '(?:os|sys|time|signal|ctypes)'|Keyboard|TextIOWrapper' object has no attribute 'shell/.test(
      message,
    )
  )
    return 'It needs something that the embedded Python lacks';

  const asked = askedIn(run.steps);
  const undefinedName = /^name '(\w+)' is not defined/.exec(message)?.[1];
  const quotesReply = asked.some(({ reply }) => reply !== undefined && message.includes(`'${reply}'`));
  const isMisspelt = undefinedName && !new RegExp(`\\b${undefinedName}\\b[\\w, ]*=(?!=)`).test(code);
  const anyReplyWould = isMisspelt || (error === 'TypeError' && !message.includes('NoneType'));
  const isRefusal = (quotesReply && error !== 'TypeError') || /values to unpack/.test(message);
  if (isRefusal || (!anyReplyWould && asked.some(({ isGuess }) => isGuess)))
    return 'It may have expected another reply to a prompt';
  return undefined;
}

function judgeCrash(source: Source, crash: Crash, run: Run): Finding {
  const where = `${crash.file === source.main ? '' : `${crash.file} `}line ${crash.line}`;
  const what = `${crash.error}: ${crash.message}`;
  const excuse = excuseFor(source, crash, run);
  if (excuse)
    return unsure(
      `${excuse} (${where}: ${/^(?:Syntax|Name)/.test(what) ? crash.error : what}).`,
      transcriptOf(run),
    );
  const slip = crashSlips.find(([pattern]) => pattern.test(what))?.[1] ?? what;
  return {
    verdict: 'fail',
    got: `A crash at ${where}, in "${lineAt(source, crash).trim().slice(0, 120)}": ${what}`,
    slip: `It crashes at ${where}: ${slip}.`,
    transcript: transcriptOf(run),
  };
}

/** Nothing if the run ended in good order. */
export function troubleIn(source: Source, run: Run): Finding | undefined {
  const { ending, steps } = run;
  if (ending.type === 'crash') return judgeCrash(source, ending, run);
  if (ending.type === 'blocked')
    return unsure(
      'It tried to reach outside Python, which is not allowed, and was stopped.',
      transcriptOf(run),
    );
  if (ending.type !== 'limit') return undefined;
  const got = `${overLimit[ending.limit]}.`;
  // It may be throwing until it gets a face that the script never gives, or using a loop as a pause.
  const thrown = throwsIn(steps).length;
  const mayBePausing = thrown > 0 || /range\((?:0, *)?(?:\d{7}|10 *\*\*)|\bnow\(\)/.test(codeOf(source));
  const isInDoubt =
    thrown > 20 || askedIn(steps).some(({ isGuess }) => isGuess) || (ending.limit === 'time' && mayBePausing);
  return isInDoubt
    ? unsure(got, transcriptOf(run))
    : { verdict: 'fail', got, slip: `A loop never ends. ${got}`, transcript: transcriptOf(run) };
}

export const isBroken = ({ ending }: Run) => ending.type !== 'finished' && ending.type !== 'stopped';

/** The finding for a program that the marker could not take through its task. */
export function notDriven(source: Source, run: Run, missing: string): Finding {
  const stuck = askedIn(run.steps).findLast(
    ({ question, visit }) => question.kind === 'unknown' || visit > 3,
  );
  const reason =
    run.steps.length === 0
      ? 'It ends without asking or showing anything. Are its functions ever called?'
      : `${missing}${stuck ? ` It may need another reply to "${stuck.question.words.trim()}".` : ''}`;
  return troubleIn(source, run) ?? unsure(reason, transcriptOf(run));
}

/** The finding on `runs`, from every run that was given valid input. */
export function judgeRuns(source: Source, runs: readonly Run[]): Finding {
  const broken = runs.find(isBroken);
  const [first] = runs;
  return (
    (broken && troubleIn(source, broken)) ?? {
      verdict: 'pass',
      got: 'No case crashed it.',
      transcript: first ? transcriptOf(first) : '',
    }
  );
}
