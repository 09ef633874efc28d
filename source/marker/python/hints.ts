import type { Crash } from '../runs/program.ts';
import { type CrashSite, correctionOf, type Hint, type Hints } from './hint.ts';
import { definitionsOf, givenTo, isAssigned, isRead, settersOf, valuesGiven } from './names.ts';
import { missingMode, printForInput } from './slips.ts';
import { syntaxHints } from './syntax-hints.ts';
import { ancestorsOf, contains, is, isCalled, type Node, nodesAt, type Tree, within } from './tree.ts';

// Says what a crash most likely means, in words for a pupil. A hint that might be untrue is left out.

const moduleMembers: Readonly<Record<string, readonly string[]>> = {
  random: ['randint', 'randrange', 'choice', 'shuffle', 'uniform'],
  math: ['floor', 'ceil', 'trunc', 'fabs', 'sqrt'],
  time: ['sleep'],
  os: [],
  sys: [],
  csv: [],
  json: [],
  pickle: [],
  datetime: [],
  string: [],
};
/** These modules are the same on every computer, so a name that they lack is the pupil's slip. */
export const commonModules = Object.keys(moduleMembers);

const noSuchMember = ([owner, name = '']: string[], { crash }: CrashSite) =>
  `${owner} has no ${name}. ${correctionOf(name, crash.known ?? []) ?? 'Check its spelling'}`;

function undefinedName([name = '']: string[], { tree, here, crash }: CrashSite): string {
  const uses = here.filter((node) => is(node, 'name', name));
  const owner = commonModules.find((module) => moduleMembers[module]?.includes(name));
  if (commonModules.includes(name) && uses.some(({ parent }) => is(parent, 'member')))
    return `${name} has not been imported. Put "import ${name}" at the top`;
  if (definitionsOf(tree, name).length > 0)
    return `${name} is used where its def has not run yet. Move the def higher up, with no indent`;
  if (here.some((node) => node.isSet && is(node, 'name', name)) && settersOf(tree, name).length === 1)
    return `${name} has no value yet. Give it a first value, higher up`;
  if (contains(settersOf(tree, name), 'name'))
    return `${name} has no value here. The line that sets it has not run, or is in another function`;
  if (owner && uses.some(isCalled))
    return `${name} belongs to ${owner}. Write ${owner}.${name}, with "import ${owner}" at the top`;
  const own = tree.filter(({ isSet, kind }) => isSet && kind === 'name').map(({ text }) => text);
  const known = [...own, ...(crash.known ?? []), ...commonModules, ...Object.values(moduleMembers).flat()];
  return `${name} is never given a value. ${correctionOf(name, known) ?? 'Check its spelling, or put it in quotes if it is text'}`;
}

/** Everything that is given to the variables which a statement reads. */
const valuesIn = ({ tree, here }: CrashSite) =>
  here
    .filter((node) => isRead(node) && !is(node.parent, 'call', 'int', 'float'))
    .map(({ text }) => settersOf(tree, text).filter(isAssigned).map(givenTo));

/** Whether the line uses input(), or a variable that only ever takes what input() gives. */
function usesRawInput(site: CrashSite): boolean {
  const isRaw = (value: Node | undefined) =>
    value !== undefined &&
    within(value).some((node) => is(node, 'call', 'input') && !is(node.parent, 'call', 'int', 'float'));
  return isRaw(site.here[0]) || valuesIn(site).some((values) => values.length > 0 && values.every(isRaw));
}

const printedForAsked: Hint = (_, { tree, here }) => {
  const given = here.filter(isRead).flatMap(({ text }) => valuesGiven(tree, text));
  const call = [...here, ...given].find((node) => node && printForInput(node, tree));
  return call && `${here.includes(call) ? '' : `at line ${call.line}, `}${printForInput(call, tree)}`;
};

const setOutside: Hint = ([name = ''], { tree }) => {
  const isOutside = settersOf(tree, name).some((node) => !contains(ancestorsOf(node), 'def'));
  return `the function uses ${name} before it has given ${name} a value of its own${isOutside ? `. The ${name} outside the function is another variable` : ''}`;
};

const joinedWithPlus: Hint = (_, { here }) =>
  here.some(
    (node) =>
      is(node, 'operation', '+') && is(node.parent, 'call', 'print') && contains(node.parts, 'string'),
  )
    ? 'text and a number are joined with +. In print, put a comma between them, or use str() on the number'
    : 'text and a number are joined with +. Use int() on the text to add them, or str() on the number to join them';

const textAsNumber: Hint = (_, site) =>
  usesRawInput(site)
    ? 'text is used as a number. What input() gives is text, so it needs int()'
    : 'text is used as a number. Turn it into one with int()';

const hints: Hints = [
  ...syntaxHints,
  [/^NameError: name '(\w+)' is not defined/, undefinedName],
  [/^UnboundLocalError: .*variable '(\w+)'/, setOutside],
  [/^ModuleNotFoundError: No module named '(\w+)'/, ([name]) => `Python has no module called ${name}`],
  [
    /^ImportError: cannot import name '(\w+)' from '(\w+)'/,
    (names, site) => noSuchMember(names.toReversed(), site),
  ],
  [/^AttributeError: module '(\w+)' has no attribute '(\w+)'/, noSuchMember],
  [/^(?:Type|Attribute)Error: .*NoneType/, printedForAsked],
  [
    /^AttributeError: '(?!NoneType)([\w.]+)' object has no attribute '(\w+)'/,
    ([, name = ''], site) => {
      const owner = site.here.find((node) => is(node, 'member', name))?.parts[0];
      const isHidden =
        owner && commonModules.includes(owner.text) && settersOf(site.tree, owner.text).some(isAssigned);
      return isHidden
        ? `a variable is called ${owner.text}, which hides the module. Give the variable another name`
        : owner && correctionOf(name, site.crash.known ?? []) && noSuchMember([owner.written, name], site);
    },
  ],
  [
    /^FileNotFoundError/,
    (_, { tree, here }) => here.map((node) => missingMode(node, tree)).find(Boolean) || undefined,
  ],
  [/^FileNotFoundError: .*'(.+)'$/, ([name]) => `there is no file called ${name}`],
  [/^TypeError: input\(\) takes no keyword/, 'input() takes its question with no name and = in front'],
  [/^TypeError: input expected at most 1/, 'input() takes one piece of text. Join the parts with +'],
  [/^TypeError: write\(\) argument must be str/, 'write() takes only text, so the value needs str()'],
  [/^TypeError: .*write\(\) takes exactly one/, 'write() takes one piece of text. Join the parts with +'],
  [
    /^TypeError: .*expected str instance, (?:int|float)/,
    'join() takes only text, so each number needs str()',
  ],
  [
    /^TypeError: (?:can only concatenate str \(not "(?:int|float)"\)|.* for \+=?: '(?:int|float)' and 'str')/,
    joinedWithPlus,
  ],
  [/^TypeError: 'str' object cannot be interpreted as an integer/, textAsNumber],
  [
    /^TypeError: '[<>]=?' not supported .* (?:'str' and '(?:int|float)'|'(?:int|float)' and 'str')/,
    textAsNumber,
  ],
  [
    /^TypeError: unsupported .* for (?:-|\/\/?)=?: (?:'str' and '(?:str|int|float)'|'(?:int|float)' and 'str')/,
    textAsNumber,
  ],
  [
    /^TypeError: 'float' object cannot be interpreted/,
    'a whole number is needed here, and this one is a decimal',
  ],
  [
    /^TypeError: 'list' object is not callable/,
    'a list is followed by round brackets. To pick an item, use square ones',
  ],
  [
    /^TypeError: 'int' object is not iterable/,
    (_, { here }) => (is(here[0], 'for') ? 'for needs a list or a range, and not a number alone' : undefined),
  ],
  [
    /^TypeError: (\w+)\(\) takes (?:\d+ positional|exactly one argument \([2-9])/,
    ([name]) => `${name}() is given too many values`,
  ],
  [
    /^TypeError: '(?:int|str|float)' object is not callable/,
    'brackets follow a value that is not a function. A sign may be missing, or a variable may have the name of a function',
  ],
  [
    /^TypeError: 'module' object is not callable/,
    'a module is called. Name one of its functions, after a dot',
  ],
  [/^TypeError: (?:\w+\.)*(\w+)\(\) missing \d+ required/, ([name]) => `${name}() is given too few values`],
  [
    /^(?:Type|Attribute)Error: .*NoneType/,
    'a value is None. A function gives None unless it returns something',
  ],
  [/^ValueError: invalid literal for int/, 'int() is given text that is not a whole number'],
  [/^ValueError: empty range/, 'the range for the random number has no numbers in it'],
  [/^ValueError: I\/O operation on closed file/, 'the file is used after it has been closed'],
  [/^UnsupportedOperation: not writable/, 'the file is open for reading. Open it with "w" or "a" to write'],
  [/^UnsupportedOperation: not readable/, 'the file is open for writing, so it cannot be read'],
  [/^IndexError: .*index out of range/, 'there is no item at that position. Positions start at 0'],
  [/^KeyError: (.+)/, ([key]) => `nothing is stored under ${key}`],
  [/^ZeroDivisionError/, 'it divides by 0'],
  [/^RecursionError/, 'a function keeps calling itself, or is called again by one that it calls'],
];

/** `report` is the error as Python shows it, such as "NameError: name 'x' is not defined". */
export function hintFor(report: string, tree: Tree, crash: Crash): string | undefined {
  const site = { tree, here: nodesAt(tree, crash), crash };
  for (const [pattern, hint] of hints) {
    const found = pattern.exec(report)?.slice(1);
    const words = found && (typeof hint === 'string' ? hint : hint(found, site));
    if (words) return words;
  }
  return undefined;
}
