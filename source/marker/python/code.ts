import { lineAt, type Source } from '../../../machines/classroom/source.ts';
import { remembered } from '../runs/cache.ts';
import type { Code } from '../runs/code.ts';
import { causeOf } from './causes.ts';
import { mismatchesIn } from './comparisons.ts';
import { constructsOf } from './constructs.ts';
import { explainCrash, python2 } from './errors.ts';
import { factsOf } from './facts.ts';
import { fixedSeed, liveIn, localChanges, neverCalled } from './functions.ts';
import { signs } from './habits.ts';
import { literalsNear, readInput } from './inputs.ts';
import { isPythonFile } from './modules.ts';
import { treeOf } from './parse.ts';
import { slipsIn } from './slips.ts';
import { is, isAny, isStatement, nodesAt, within } from './tree.ts';

/** A program is run dozens of times, so the answers that each run needs are remembered. */
export function readCode(source: Source): Code {
  const tree = source.files.flatMap(({ name, text }) => (isPythonFile(name) ? treeOf(text, name) : []));
  // Such a program may well run under Python 3, but it would divide in another way.
  const firstLine = lineAt(source, { file: source.main, line: 1 });
  const asksForPython2 = firstLine.startsWith('#!') && firstLine.includes('python2');
  const isEmpty = source.files.length > 0 && tree.length === 0;
  const emptiness = isEmpty ? 'The file has no code in it. Was it saved before it was handed in?' : undefined;
  // A trace may never report a heading, or a statement at which nothing happens.
  const simple = tree.filter(
    (node) =>
      isStatement(node) && node.body.length === 0 && !isAny(node, 'global', 'nonlocal', 'pass', 'decorator'),
  );
  return {
    ...factsOf(tree),
    constructs: () => constructsOf(liveIn(tree) ?? tree),
    statements: tree.filter(isStatement).map((statement) => factsOf(within(statement))),
    statementLines: simple.filter(({ file }) => file === source.main).map(({ line }) => line),
    refusal: asksForPython2 ? `${python2}.` : emptiness,
    blockedMessage: 'It tried to reach outside Python, which is not allowed, and was stopped.',
    has: (habit) => tree.some(signs[habit]),
    factsAt: (place) => factsOf(nodesAt(tree, place)),
    literalsNear: remembered((place) => literalsNear(tree, place)),
    neverCalled: (action, isAbout) => neverCalled(tree, action, isAbout),
    localChanges: () => localChanges(tree),
    fixedSeed: () => fixedSeed(tree),
    mismatches: remembered(() => mismatchesIn(tree)),
    explainOutput: (output) =>
      // The result of `print` is None too, and is no sign of a missing return.
      /\bNone\b/.test(output) &&
      !tree.some(
        (node) => node.text.includes('None') || (is(node, 'call', 'print') && !is(node.parent, 'expression')),
      )
        ? ' None comes out in place of a value. A function that ends without return gives None.'
        : '',
    slips: remembered(() => slipsIn(tree)),
    causeOf: (crash, lines) => causeOf(tree, crash, lines),
    readInput: remembered((places) => readInput(tree, places)),
    explain: (crash, replies) => explainCrash(tree, crash, replies),
  };
}
