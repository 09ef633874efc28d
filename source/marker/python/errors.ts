import type { CrashCause } from '../runs/code.ts';
import type { Crash } from '../runs/program.ts';
import { type CrashSite, commonModules, hintFor } from './hints.ts';
import { looksLikePython } from './modules.ts';
import { hasRun, statementsOf } from './tokens.ts';

export const python2 = 'It is written in Python 2, and only Python 3 is run';

const onlyInPython2 = ['raw_input (', 'xrange (', '^ except _ , _ $', '<>', '. has_key (', '. iteritems ('];
const isPython2 = (code: string) =>
  onlyInPython2.some((run) => hasRun(code, run)) ||
  statementsOf(code).some(([first, next = '']) => first === 'print' && /^[\w"']/.test(next));

const otherLanguages = ['^ public _', '^ using system', '^ dim _', '^ end $', '^ endif $', '^ endwhile $'];
const isOtherLanguage = (code: string) =>
  !looksLikePython(code) || otherLanguages.some((run) => hasRun(code.toLowerCase(), run));

/** Whether the code gives the name a value anywhere, alone or among others. */
const assigns = (code: string, name: string) =>
  ['=', ', _ =', ', _ , _ =', ', _ , _ , _ ='].some((rest) => hasRun(code, `${name} ${rest}`));

const lacking = 'It needs something that the embedded Python lacks';
const older = 'It may have worked in an older Python';

/** These are the errors of things that worked in Python 3.8, and have since been removed. */
const removedSince = [
  /has no attribute '(?:tostring|fromstring|getchildren|getiterator|readfp|link_to|unescape|assert\w+|fail[IU]\w+)'/,
  /unexpected keyword argument '(?:encoding|loop|typed)'|integer string conversion|^ValueError: mutable default/,
  /Path' object does not support the context manager/,
];

/** Windows has these members of the common modules, or Python 3.8 did. */
const elsewhere =
  /^(?:O_\w+|P_\w+|getwindowsversion|winver|dllhandle|add_dll_directory|list(?:drives|mounts|volumes)|[gs]etcheckinterval|callstats|last_\w+|ps[12]|thread_time\w*|tzset|gete?[ug]id)$/;

/** `import Random` and `import maths` fail on every computer. */
const isMisspeltModule = (name: string) =>
  commonModules.includes(name.toLowerCase()) ||
  /^(?:maths|times|randoms?|randon|randm|radom|ramdom|randome|randint|sleep)$/i.test(name);

function excuseForMissing({ error, message }: Crash): string | undefined {
  const needed = 'It needs a module that is not here';
  if (error === 'ModuleNotFoundError')
    return isMisspeltModule(/'(.*?)'/.exec(message)?.[1] ?? '') ? undefined : needed;
  const { module, member = '' } =
    (
      /^module '(?<module>[\w.]+)' has no attribute '(?<member>\w+)'/.exec(message) ??
      /^cannot import name '(?<member>\w+)' from '(?<module>[\w.]+)'/.exec(message)
    )?.groups ?? {};
  if (!module) return error === 'ImportError' ? needed : undefined;
  return commonModules.includes(module) && !elsewhere.test(member) ? undefined : lacking;
}

/** Why a crash may say nothing about the pupil's work. */
function excuseFor({ code, line }: CrashSite, crash: Crash): string | undefined {
  const { error, message } = crash;
  const report = `${error}: ${message}`;
  if (error === 'Unsupported') return lacking;
  if (isPython2(code)) return python2;
  const hasFString = () => statementsOf(code).some((tokens) => tokens.some((each) => /^f["']/.test(each)));
  if (error === 'TabError' && !hasFString() && !hasRun(code, 'int ( input'))
    return 'Its indents mix tabs and spaces, which only Python 2 allows';
  if (/^(?:Syntax|Indentation|Tab)Error/.test(error))
    return isOtherLanguage(code) ? 'It does not look like Python' : undefined;
  if (/^(?:FileNotFound|NotADirectory)Error/.test(error)) return 'It needs a file that was not handed in';
  if (/^Unicode/.test(error))
    return 'Whether it crashes depends on the encoding that the computer uses for files';
  if (
    removedSince.some((pattern) => pattern.test(report)) ||
    (error === 'TypeError' && hasRun(line.trim(), 'factorial ('))
  )
    return older;
  const isOfSystem =
    /^(?:OS|Permission|EOF|NotImplemented|Operational)Error|^RuntimeError: .*(?:thread|loop)|^UnsupportedOperation: (?!not (?:read|writ)able)/;
  return isOfSystem.test(report) ? lacking : excuseForMissing(crash);
}

function repliesToBlame(
  code: string,
  { error, message }: Crash,
  replies: readonly string[],
): CrashCause['repliesToBlame'] {
  if (/^(?:Syntax|Indentation|Tab|Import|ModuleNotFound)Error/.test(error)) return 'no';
  const quotesReply = replies.some((reply) => message.includes(`'${reply}'`));
  if ((quotesReply && error !== 'TypeError') || /values to unpack/.test(message)) return 'certainly';
  const undefinedName = /^name '(\w+)' is not defined/.exec(message)?.[1];
  const isMisspelt = undefinedName && !assigns(code, undefinedName);
  return isMisspelt || (error === 'TypeError' && !message.includes('NoneType')) ? 'no' : 'possibly';
}

export function explainCrash(site: CrashSite, crash: Crash, replies: readonly string[]): CrashCause {
  const report = crash.error === 'Unsupported' ? crash.message : `${crash.error}: ${crash.message}`;
  return {
    report,
    slip: hintFor(report, site) ?? report,
    excuse: excuseFor(site, crash),
    isWrongType: crash.error === 'TypeError',
    repliesToBlame: repliesToBlame(site.code, crash, replies),
  };
}
