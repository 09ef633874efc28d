import type { CrashCause } from '../runs/code.ts';
import type { Crash } from '../runs/program.ts';
import { commonModules, hintFor } from './hints.ts';
import { looksLikePython } from './modules.ts';
import { settersOf } from './names.ts';
import { missingMode } from './slips.ts';
import { contains, is, isAny, type Node, nodesAt, type Tree } from './tree.ts';

export const python2 = 'It is written in Python 2, and only Python 3 is run';

/** The parser knows the `print` statement, but reads the `>>` of one that prints to a file as an error. */
const isPython2 = (node: Node) =>
  is(node, 'call', 'raw_input', 'xrange', 'has_key', 'iteritems') ||
  is(node, 'operation', '<>') ||
  (is(node, 'except', 'except') && node.parts.length === 2) ||
  (is(node, 'print') && (!isAny(node.parts[0], 'error', 'list', 'set') || is(node.parts[0], 'error', '>')));

const otherKeywords = ['public', 'using', 'dim', 'end', 'endif', 'endwhile'];
const isOtherLanguage = (tree: Tree) =>
  !(looksLikePython(tree) || tree.some((node) => is(node, 'call', 'print') && is(node.parts[0], 'name'))) ||
  tree.some(
    (node) =>
      is(node, 'name') && is(node.parent, 'expression') && otherKeywords.includes(node.text.toLowerCase()),
  );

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
function excuseFor(tree: Tree, crash: Crash): string | undefined {
  const { error, message } = crash;
  const report = `${error}: ${message}`;
  if (error === 'Unsupported') return lacking;
  if (tree.some(isPython2)) return python2;
  const here = nodesAt(tree, crash);
  if (/^(?:Syntax|Indentation|Tab)Error/.test(error))
    return isOtherLanguage(tree) ? 'It does not look like Python' : undefined;
  // A file that is opened for reading cannot be written to, even if it is there.
  if (here.some((node) => missingMode(node, tree))) return undefined;
  if (/^(?:FileNotFound|NotADirectory)Error/.test(error)) return 'It needs a file that is not with it';
  if (/^Unicode/.test(error))
    return 'Whether it crashes depends on the encoding that the computer uses for files';
  if (
    removedSince.some((pattern) => pattern.test(report)) ||
    (error === 'TypeError' && contains(here, 'call', 'factorial'))
  )
    return older;
  const isOfSystem =
    /^(?:OS|Permission|EOF|NotImplemented|Operational)Error|^RuntimeError: .*(?:thread|loop)|^UnsupportedOperation: (?!not (?:read|writ)able)/;
  return isOfSystem.test(report) ? lacking : excuseForMissing(crash);
}

function repliesToBlame(
  tree: Tree,
  { error, message }: Crash,
  replies: readonly string[],
): CrashCause['repliesToBlame'] {
  if (/^(?:Syntax|Indentation|Tab|Import|ModuleNotFound)Error/.test(error)) return 'no';
  // A name in the code may be spelt like a reply, but only eval() can turn a reply into a name.
  const mayQuote = error !== 'TypeError' && (error !== 'NameError' || contains(tree, 'call', 'eval', 'exec'));
  const quotesReply = mayQuote && replies.some((reply) => message.includes(`'${reply}'`));
  if (quotesReply || (replies.length > 0 && /values to unpack/.test(message))) return 'certainly';
  const undefinedName = /^name '(\w+)' is not defined/.exec(message)?.[1];
  const isMisspelt = undefinedName && settersOf(tree, undefinedName).length === 0;
  return isMisspelt || (error === 'TypeError' && !message.includes('NoneType')) ? 'no' : 'possibly';
}

export function explainCrash(tree: Tree, crash: Crash, replies: readonly string[]): CrashCause {
  const report = crash.error === 'Unsupported' ? crash.message : `${crash.error}: ${crash.message}`;
  return {
    report,
    slip: hintFor(report, tree, crash) ?? report,
    excuse: excuseFor(tree, crash),
    repliesToBlame: repliesToBlame(tree, crash, replies),
  };
}
