import { lineAt, type Source } from '../../../machines/classroom/source.ts';
import type { Slip } from '../runs/code.ts';
import { blockOf, headingsOf, isNearly, readBy, readersOf, setBy, settersOf, wordsIn } from './names.ts';
import type { Outline, Statement } from './statements.ts';

// Finds lines that Python accepts, but that cannot mean what they say. They only locate a fault that a run has shown.

interface Site {
  readonly statement: Statement;
  /** The statement's code, with its strings blanked. */
  readonly code: string;
  /** The statement's first line as it was written. */
  readonly text: string;
  readonly outline: Outline;
}
type Finder = (site: Site) => boolean;

const isTest = (code: string) => /^(?:if|elif|while)\b/.test(code);
const isVariable = (outline: Outline, name = '') => settersOf(outline, name).length > 0;
const definitionOf = ({ statements }: Outline, name = '') =>
  statements.find(({ code }) => code.startsWith(`def ${name}(`));

/** As in `sides == 4 or 6`, and `one or other <= 0`. */
const halfComparison: Finder = ({ code, outline }) => {
  const bare = /^\w+ \(?(\w+) (?:or|and) \w+\)? *(?:[<>]=?|==) *\d/.exec(code)?.[1];
  const isNumber = bare && outline.statements.some((each) => new RegExp(`\\b${bare} *[-+]`).test(each.code));
  return (
    isTest(code) && (/\b(?:or|and) +(?:\d+|"[^"]*") *(?::|\)|or\b|and\b)/.test(code) || Boolean(isNumber))
  );
};

/** As in `x == 4 and x == 6`, `x != 4 or x != 6`, and `reply.lower() == "Y"`. */
const foregoneTest: Finder = ({ text }) =>
  /\b(\w+) *== *(["']?\w+["']?) and \1 *== *(?!\2\W)["'\d]|\b(\w+) *!= *(["']?\w+["']?) or \3 *!= *(?!\4\W)["'\d]/.test(
    text,
  ) || /\.lower\(\) *[=!]= *["'][a-z]*[A-Z]|\.upper\(\) *[=!]= *["'][A-Z]*[a-z]/.test(text);

/** As in `one > one`, or the same test twice over. */
const repeatedTest: Finder = ({ code, text, outline, statement }) => {
  const isWithItself = /\b(?:if|elif|while) +(\S+) *(?:[<>]=?|[=!]=) *\1 *(?::| else)/.test(text);
  if (!isTest(code)) return isWithItself;
  const { statements } = outline;
  const before = statements
    .slice(0, statements.indexOf(statement))
    .findLast((each) => each.indent <= statement.indent);
  const conditionOf = (each: string) =>
    each
      .replace(/^\w+/, '')
      .replaceAll(' ', '')
      .replace(/^([^<=]+)<([^<=]+):$/, '$2>$1:');
  const isSame =
    before?.indent === statement.indent &&
    /^(?:el)?if/.test(before.code) &&
    conditionOf(before.code) === conditionOf(code);
  return (isSame && !code.includes('"')) || isWithItself;
};

const misspeltMain: Finder = ({ code }) => /^if __name__ *== *"(?!__main__")/.test(code);

/** An `if` that ends by preparing its own test for another turn, which never comes. */
const ifForWhile: Finder = ({ code, outline, statement }) => {
  if (!code.startsWith('if ')) return false;
  const [block, headings] = [blockOf(outline, statement), headingsOf(outline, statement)];
  if (block.length < 2 || headings.some((each) => /^(?:while|for)\b/.test(each.code))) return false;
  const owner = headings.find((each) => each.code.startsWith('def '));
  const scope = owner ? blockOf(outline, owner) : outline.statements;
  const after = scope.slice(scope.indexOf(statement) + block.length + 1);
  const isShared = (name: string) =>
    scope.some((each) => /^global/.test(each.code) && readBy(each).includes(name));
  return wordsIn(code.replace(/\w+\./g, '.')).some((name) => {
    const last = block.findLast((each) => wordsIn(each.code).includes(name));
    const isSet = last && new RegExp(`^${name} *[-+]?=(?!=)`).test(last.code);
    const isUsed = isShared(name) || after.some((each) => wordsIn(each.code).includes(name));
    return isSet && !isUsed && !/^el(?:se|if)\b/.test(after[0]?.code ?? '');
  });
};

const quotedTruth: Finder = ({ text, outline, statement }) =>
  /^\w+ *= *["'](?:True|False)["']$/.test(text) &&
  setBy(statement).some((name) =>
    settersOf(outline, name).some(({ code }) => /= *(?:True|False)$/.test(code)),
  );

const loopOfOne: Finder = ({ code }) => /^for \w+ in range\((?:(?:0, *)?1|1, *2)\)/.test(code);

/** A function is named where its result is needed. It may be named without brackets to be called later. */
const missingBrackets: Finder = ({ code, outline, statement }) => {
  if (/^(?:def|class|import|from|global|@)|\b(?:map|filter|register)\b|[(,] *\w+ *=(?!=)|\]\(/.test(code))
    return false;
  const isCalled = (name: string) => outline.statements.some((each) => each.code.includes(`${name}(`));
  if (setBy(statement).some(isCalled) || /(?<![=!])= *[[{(]/.test(code)) return false;
  const own = [...code.matchAll(/\b[a-z_]\w*\b(?! *[(=.])/gi)].some(({ 0: name }) => {
    const isValue =
      isVariable(outline, name) ||
      outline.statements.some(
        (each) =>
          each.code === '@property' || new RegExp(`^(?:def \\w+\\(|for ).*\\b${name}\\b`).test(each.code),
      );
    return definitionOf(outline, name) && !isValue;
  });
  return own || /\.(?:lower|upper|strip|isdigit)\b(?! *[(=]\b|\()/.test(code);
};

/** A statement works out a value and does nothing with it. */
const droppedResult: Finder = ({ code, outline }) => {
  if (
    /^[\w.[\]"?]+ *(?:[-+]|\/\/?) *[\w.[\]"?]+$|^(?:int|abs|max|min|round|str|math\.floor|\w+\.dumps)\((?!input)|^\w+\.(?:lower|upper)\(\)$/.test(
      code,
    )
  )
    return true;
  const definition = definitionOf(outline, /^(?:\w+\.)?(\w+)\(.*\)$/.exec(code)?.[1]);
  const body = definition ? blockOf(outline, definition) : [];
  const hasEffect = (each: Statement) => /^global|^[\w.]+\(|^\w+[.[][^=]*=|^with |: *\w+\(/.test(each.code);
  return body.some((each) => /^return ./.test(each.code)) && !body.some(hasEffect);
};

const signAfterEquals: Finder = ({ code }) => /^\S+ *=(?:\+|- )/.test(code);

const misspeltStore: Finder = ({ outline, statement }) =>
  setBy(statement).some(
    (name) =>
      readersOf(outline, name).length === 0 &&
      settersOf(outline, name).length === 1 &&
      outline.statements.some((each) =>
        readBy(each).some((other) => isNearly(name, other) && isVariable(outline, other)),
      ),
  );

/** A subscript uses the counter of a loop that has ended. */
const leftoverCounter: Finder = ({ code, outline, statement }) =>
  [...code.matchAll(/\[([a-z]\w*)\]/gi)].some(([, name = '']) => {
    const binds = (each: Statement) =>
      new RegExp(`\\bfor [\\w, (]*\\b${name}\\b[\\w, )]* in |^def .*\\b${name}\\b`).test(each.code);
    const loops = outline.statements.filter((each) => each.code.startsWith('for') && binds(each));
    const isSearch = loops.some((loop) => blockOf(outline, loop).some((each) => /\bbreak$/.test(each.code)));
    return (
      loops.length > 0 &&
      !isSearch &&
      !isVariable(outline, name) &&
      ![statement, ...headingsOf(outline, statement)].some(binds)
    );
  });

/** As in `one - one` and `[one, one]`, or one call made twice with the same variables. */
const sameTwice: Finder = ({ code, text, outline: { statements }, statement }) => {
  const before = statements[statements.indexOf(statement) - 1];
  const isRepeated =
    before?.code === code && before.indent === statement.indent && /^[\w.]+\([a-z][\w, ]*\)$/i.test(code);
  return isRepeated || /[([=] *([a-z][\w.]*(?:\[[^\]]+\])*) *(?:[-,]|\/\/?) *\1 *(?:[)\]]|$)/i.test(text);
};

const missingF: Finder = ({ text, outline }) =>
  !/\bf["']|\.format/.test(text) &&
  /^(?:print|[\w.]+\.write|return)\b/.test(text) &&
  [...text.matchAll(/\{([a-z_]\w*)[^}]*\}/gi)].some(
    ([, name = '']) => readersOf(outline, name).length > 0 || isVariable(outline, name),
  );

const quotedVariable: Finder = ({ text, outline }) => {
  const alone = /\b(?:write|str|int)\(["'](\w+)["']\)/.exec(text)?.[1];
  const last = /^print\(.*[,+] *["'](\w+)["']\)/.exec(text)?.[1] ?? '';
  return isVariable(outline, alone) || (isVariable(outline, last) && readersOf(outline, last).length === 0);
};

const finders: readonly (readonly [Slip['kind'], Finder])[] = [
  ['test', halfComparison],
  ['test', foregoneTest],
  ['test', repeatedTest],
  ['output', missingF],
  ['output', quotedVariable],
  ['step', misspeltMain],
  ['step', quotedTruth],
  ['step', ifForWhile],
  ['step', loopOfOne],
  ['step', missingBrackets],
  ['step', droppedResult],
  ['step', signAfterEquals],
  ['step', misspeltStore],
  ['step', leftoverCounter],
  ['step', sameTwice],
];

/** The search takes time that grows with the square of a program's length, so a huge program gets none. */
const mostStatements = 600;
const longestStatement = 400;

export function slipsIn(source: Source, outline: Outline): Slip[] {
  if (outline.statements.length > mostStatements) return [];
  return outline.statements.flatMap((statement) => {
    const text = lineAt(source, statement.place).trim();
    if (Math.max(text.length, statement.code.length) > longestStatement) return [];
    const [kind] =
      finders.find(([, finds]) => finds({ statement, code: statement.code, text, outline })) ?? [];
    return kind ? { kind, place: statement.place } : [];
  });
}
