import type { Crash } from '../runs/program.ts';
import { correctionOf, type Hint, type Hints } from './hint.ts';
import { is, isAny, isComparison, isLiteral, type Node, type Tree } from './tree.ts';

// These hints are for a file that Python could not read, and so never started.

/** Where a file mixes tabs and spaces, this is the latest statement so far that is indented in the rarer way. */
export function oddIndent(tree: Tree, { error, file, line }: Crash): Node | undefined {
  if (error !== 'TabError' && error !== 'IndentationError') return undefined;
  const indented = tree.filter((node) => node.file === file && node.indent && node.indent.trim() === '');
  const tabbed = indented.filter(({ indent }) => indent?.includes('\t'));
  const rarer =
    2 * tabbed.length <= indented.length ? tabbed : indented.filter(({ indent }) => indent?.includes(' '));
  const odd = rarer.findLast((node) => node.line <= line);
  // Python notices either at the odd line itself, or at the next one that does not match it.
  const isNoticed = odd && !indented.some((node) => node.line > odd.line && node.line < line);
  return isNoticed || error === 'TabError' ? odd : undefined;
}

const mixedIndents: Hint = (_, { tree, crash }) => {
  const odd = oddIndent(tree, crash);
  const [used, usual] = odd?.indent?.includes('\t') ? ['a tab', 'spaces'] : ['spaces', 'tabs'];
  return (
    odd &&
    `the indents mix tabs and spaces. Line ${odd.line} starts with ${used}, so delete its indent and type it again with ${usual}`
  );
};

const elseWithTest: Hint = (_, { here }) => {
  const [first, second] = here.filter((node) => !is(node, 'error'));
  if (!is(first, 'else') || !is(first?.parts[0], 'error') || !second) return undefined;
  return is(second, 'if')
    ? 'Python writes "else if" as elif'
    : 'else takes no condition. Use elif, or else and a colon';
};

const openers = ['if', 'elif', 'else', 'while', 'for', 'def', 'try', 'except', 'with', 'import', 'return'];

/** Python says only "invalid syntax" for these. The parser shows where its own reading broke off. */
const invalidSyntax: Hint = (_, { tree, crash }) => {
  const nodes = tree.filter(({ file, line }) => file === crash.file && line === crash.line);
  const [first, second] = nodes.filter((node) => isAny(node, 'name', 'error', 'else', 'elif') && node.text);
  const word = first?.text.toLowerCase() ?? '';
  if (openers.includes(word) && first?.text !== word) return correctionOf(first?.text ?? '', openers);
  if ((word === 'else' || word === 'elif') && is(nodes[0], 'error'))
    return `this ${word} has no if. It must line up with its if, with only indented lines and elifs between them`;
  if (first && is(first.parent, 'expression') && is(second?.parent, 'assignment'))
    return `a name cannot have a space in it. Try ${first.text}_${second?.text}`;
  if (is(nodes[0], 'def') && nodes.some((node, nth) => is(node, 'error') && isLiteral(nodes[nth + 1])))
    return 'the brackets of a def take names, such as sides. A value goes in when the function is called';
  const isHalfTest = (node: Node) =>
    is(node, 'operation', 'and', 'or') && is(node.parts[1], 'error') && isComparison(node.parent);
  return nodes.some(isHalfTest)
    ? 'each side of "and" or "or" must be a whole test, with its own variable'
    : undefined;
};

export const syntaxHints: Hints = [
  [/^SyntaxError: invalid character '[“”‘’]'/, 'it has curly quotes. Type them again as straight ones'],
  [/^SyntaxError: invalid character '(.)'/u, ([sign]) => `Python does not know the sign ${sign}`],
  [/^SyntaxError: invalid non-printable/, 'the line has an invisible character. Type it again'],
  [/^SyntaxError: (?:expected ':'|invalid syntax)/, elseWithTest],
  [/^SyntaxError: expected ':'/, 'Python expects a colon (:) on this line'],
  [/^SyntaxError: unterminated .*string/, 'a quote is opened and never closed'],
  [/^SyntaxError: '(.)' was never closed/, ([bracket]) => `a ${bracket} is opened and never closed`],
  [/^SyntaxError: (?:unmatched|closing parenthesis)/, 'the brackets do not match'],
  [
    /^SyntaxError: .*Maybe you meant '=='/,
    (_, { here }) => (isAny(here[0], 'if', 'elif', 'while') ? 'comparing needs ==, not =' : undefined),
  ],
  [
    /^SyntaxError: .*forgot a comma/,
    'something is missing, such as a comma, a closing bracket, or quotes round some words',
  ],
  [/^SyntaxError: Missing parentheses in call to 'print'/, 'print needs brackets round what it shows'],
  [/^SyntaxError: (?:invalid syntax|'elif' block|illegal target)/, invalidSyntax],
  [
    /^SyntaxError: '(break|continue)' (?:outside|not properly in) loop/,
    ([word]) => `${word} is not in a loop`,
  ],
  [/^SyntaxError: 'return' outside/, 'return is not in a function'],
  [/^SyntaxError: \(unicode error\)/, 'a backslash in quotes starts a code. Write \\\\ or / in a path'],
  [/^SyntaxError/, 'Python cannot read the line. Check its spelling, and the order of its signs'],
  [/^IndentationError: expected an indented/, 'the lines after a colon need to be indented'],
  [/^(?:Indentation|Tab)Error/, mixedIndents],
  [/^IndentationError/, 'the line does not line up with the ones above it'],
  [/^TabError/, 'the indents mix tabs and spaces'],
];
