import { lineAt, type Place, type Source } from '../../../machines/classroom/source.ts';
import { historyOf, type Line, numberIn, only } from '../runs/evidence/lines.ts';
import type { Crash } from '../runs/program.ts';
import { blockOf, isNearly, readersOf, setBy, settersOf } from './names.ts';
import { slipsIn } from './slips.ts';
import type { Outline } from './statements.ts';

// Finds the earlier line that plainly caused a crash. In any doubt, the crash keeps its own line.

interface Scene {
  readonly source: Source;
  readonly outline: Outline;
  /** The lines that ran, up to the one that crashed. */
  readonly lines: readonly Line[];
  readonly crashed: Line;
  /** The name that the error's message gives, if it gives one. */
  readonly name: string;
}
type Cause = (scene: Scene) => Place | undefined;

const lastMatching = ({ source, lines, crashed }: Scene, pattern: RegExp) =>
  lines.findLast((line) => line.index < crashed.index && pattern.test(lineAt(source, line)));

const throwOfZero: Cause = ({ lines, crashed }) =>
  crashed.reads
    .filter(({ value }) => value === 0)
    .map((each) => historyOf(lines, crashed, each).at(-1))
    .find((line) => line && line.thrown.length > 0 && !line.isSum);

/** A reply that is left as text lacks its int() where it is typed, or where a function hands it back. */
const textReply: Cause = ({ source, lines, crashed }) => {
  const textOf = (line: Line) => lineAt(source, line);
  if (/["'] *\+|\+ *["']/.test(textOf(crashed))) return undefined;
  const texts = crashed.reads.filter(
    (each) => typeof each.value === 'string' && !Number.isNaN(numberIn(each)),
  );
  const causes = texts.map((each) => {
    const history = historyOf(lines, crashed, each);
    const asker = history.at(-1);
    if (!asker?.asked.length) return undefined;
    const addresses = history.flatMap(({ changes }) =>
      changes.filter(({ value }) => value === each.value).map(({ address }) => address),
    );
    const users = lines.filter(
      (line) => line.index < crashed.index && line.reads.some(({ address }) => addresses.includes(address)),
    );
    const isMeantAsText = users.some(
      (line) =>
        /isdigit|isnumeric|\bint\(/.test(textOf(line)) ||
        (line.kind === 'test' && !/(?:[=!]=|\bin) *[[(]? *\d/.test(textOf(line))),
    );
    const handover = history.findLast((line) => line !== asker && /^\s*return\b/.test(textOf(line)));
    return isMeantAsText ? handover : asker;
  });
  return only(causes);
};

/** None comes from a function that ends with no result, or from a call such as print() that has none. */
const missingResult: Cause = ({ source, outline, lines, crashed }) => {
  const isNone = ({ address }: Line['reads'][number]) =>
    lines.some(({ changes }) => changes.some((each) => each.address === address && each.text === 'None'));
  const none = crashed.reads.find((each) => each.value === null && isNone(each));
  const setter = none ? historyOf(lines, crashed, none).at(-1) : crashed;
  const last = setter && lines[setter.index - 1];
  if (!setter || !last || /= *None/.test(lineAt(source, setter))) return undefined;
  const hasCalled =
    last.call > setter.call &&
    lines.some((line) => line.kind === 'call' && line.call === setter.call && line.line === setter.line);
  if (!hasCalled) return setter;
  const owner = outline.statements.findLast(
    ({ code, place }) => code.startsWith('def ') && place.file === last.file && place.line < last.line,
  );
  return owner && !blockOf(outline, owner).some(({ code }) => /\breturn ./.test(code)) ? last : undefined;
};

/** A name that is never set may be misspelt where it should be set, or another may be set twice in its place. */
const unsetName: Cause = ({ source, outline, lines, name }) => {
  if (settersOf(outline, name).length > 0) return undefined;
  const misspelt = outline.statements.find((each) =>
    setBy(each).some((other) => isNearly(name, other) && readersOf(outline, other).length === 0),
  );
  const isWord = new RegExp(`["'][^"'\\n{]*\\b${name}\\b`, 'i').test(
    source.files.map(({ text }) => text).join('\n'),
  );
  return misspelt && (isWord || readersOf(outline, name).length > 1) ? misspelt.place : twiceSet(lines, name);
};

/** Of two lines that set `dice1`, the second was meant to set `dice2`. */
function twiceSet(lines: readonly Line[], name: string): Line | undefined {
  const stemOf = (each: string) => each.replace(/\d/g, '');
  const twins = lines.flatMap((line) =>
    line.changes
      .filter((each) => each.name !== name && stemOf(each.name) === stemOf(name))
      .map((each) => ({ line, each })),
  );
  const [first, second] = twins;
  if (!first || !second || second.each.address !== first.each.address || twins.length > 2) return undefined;
  if (second.line.reads.some(({ address }) => address === first.each.address)) return undefined;
  return name < first.each.name ? first.line : second.line;
}

/** A position that several lines use alike is wrong where it is made. */
const sharedPosition: Cause = ({ source, outline, lines, crashed }) => {
  const name = /\[([a-z]\w*)\]/i.exec(lineAt(source, crashed))?.[1];
  const users = outline.statements.filter(({ code }) => code.includes(`[${name}]`));
  const setter = lines.findLast(
    ({ index, changes }) => index < crashed.index && changes.some((each) => each.name === name),
  );
  return setter &&
    setter.kind !== 'call' &&
    (users.length > 1 || /\brange\(.*\d/.test(lineAt(source, setter)))
    ? setter
    : undefined;
};

const wrongMode: Cause = (scene) => lastMatching(scene, /\bopen\(/);

const earlyClose: Cause = (scene) => lastMatching(scene, /\.close\(\)/);

const missingSelf: Cause = ({ outline, name }) =>
  outline.statements.find(
    ({ code, indent }) => indent > 0 && code.startsWith(`def ${name}(`) && !/\(\s*self\b/.test(code),
  )?.place;

/** A slip is to blame if the line that crashed uses a variable which the slip's line names. */
const relatedSlip: Cause = ({ source, outline, lines, crashed }) => {
  const used = lineAt(source, crashed).match(/[a-z_]\w*/gi) ?? [];
  const names = used.filter((each) => settersOf(outline, each).length > 0);
  const slips = slipsIn(source, outline).filter(({ kind }) => kind === 'step');
  const ran = lines.filter((line) =>
    slips.some(({ place }) => place.file === line.file && place.line === line.line),
  );
  return only(
    ran.filter((line) => names.some((each) => new RegExp(`\\b${each}\\b`).test(lineAt(source, line)))),
  );
};

const causes: readonly (readonly [RegExp, Cause])[] = [
  [/^TypeError/, relatedSlip],
  [/^ZeroDivisionError/, throwOfZero],
  [/^(?:Type|Attribute)Error: .*NoneType/, missingResult],
  [/^(?:UnsupportedOperation: not writable|TypeError: .*(?:bytes-like|must be str, not bytes))/, wrongMode],
  [/^ValueError: I\/O operation on closed/, earlyClose],
  [/^TypeError: \w+\.(\w+)\(\) takes \d+ positional/, missingSelf],
  [/^TypeError: (?!write).*\bstr\b/, textReply],
  [/^NameError: name '(\w+)'/, unsetName],
  [/^IndexError/, sharedPosition],
];

export function causeOf(crash: Crash, scene: Omit<Scene, 'name'>): Place | undefined {
  for (const [pattern, cause] of causes) {
    const found = pattern.exec(`${crash.error}: ${crash.message}`);
    const place = found && cause({ ...scene, name: found[1] ?? '' });
    if (place) return place;
  }
  return undefined;
}
