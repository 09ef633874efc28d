import type { CrashCause } from '../../../machines/classroom/marking/code.ts';
import type { Crash } from '../../../machines/classroom/marking/program.ts';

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

const isPython2 = (code: string) =>
  /\b(?:raw_input|xrange)\s*\(|(?:^|:)[ \t]*print(?:[ \t]+[\w"']|["'])|^\s*except +\w+ *, *\w+ *:|^\s*(?:el)?(?:if|while) .*<>|\.has_key\(|\.iteritems\(/m.test(
    code,
  );

const looksLikePython = (code: string) =>
  /^\s*(?:import +[a-z]+(?: *,| +as |\s*$)|from +\w+ +import |def +\w+ *\()/m.test(code) &&
  !/^\s*(?:public |#include|using System|Dim |end(?:if|while)?\s*$)/im.test(code);

/** Why a crash may say nothing about the pupil's work. */
function excuseFor(code: string, { error, message }: Crash): string | undefined {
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
  return undefined;
}

function repliesToBlame(
  code: string,
  { error, message }: Crash,
  replies: readonly string[],
): CrashCause['repliesToBlame'] {
  if (/^(?:Syntax|Indentation)Error/.test(error)) return 'no';
  const quotesReply = replies.some((reply) => message.includes(`'${reply}'`));
  if ((quotesReply && error !== 'TypeError') || /values to unpack/.test(message)) return 'certainly';
  const undefinedName = /^name '(\w+)' is not defined/.exec(message)?.[1];
  const isMisspelt = undefinedName && !new RegExp(`\\b${undefinedName}\\b[\\w, ]*=(?!=)`).test(code);
  return isMisspelt || (error === 'TypeError' && !message.includes('NoneType')) ? 'no' : 'possibly';
}

export function explainCrash(code: string, crash: Crash, replies: readonly string[]): CrashCause {
  const report = `${crash.error}: ${crash.message}`;
  return {
    report,
    slip: crashSlips.find(([pattern]) => pattern.test(report))?.[1] ?? report,
    excuse: excuseFor(code, crash),
    isWrongType: crash.error === 'TypeError',
    repliesToBlame: repliesToBlame(code, crash, replies),
  };
}
