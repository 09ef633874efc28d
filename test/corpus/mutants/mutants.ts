import { readdirSync, readFileSync } from 'node:fs';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { loadPyodide } from 'pyodide';
import { attributeFrom } from '../../../machines/characters/rules.ts';
import { shuffled } from '../../../machines/classroom/questions/drawing.ts';
import { answerRound } from '../../../machines/classroom/tasks/encounter/examples.ts';
import { createStream } from '../../../machines/dice/stream.ts';
import { range } from '../../../machines/lists.ts';

// Each program here is correct, and has its rule between two comments:
//   #< a statement that sets the rule's inputs from the list `v`
//   #> an expression for its outcome, where `said` is the list of printed lines
// A mutant has one token of the rule changed. Its label comes from running that rule alone, in label.py.

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const pairsOf = (one, other) =>
  range(one, 1).flatMap((first) => range(other, 1).map((second) => [first, second]));

function roundsOf([strength, skill, otherStrength, otherSkill]) {
  const characters = [
    { strength, skill },
    { strength: otherStrength, skill: otherSkill },
  ];
  return pairsOf(6, 6).map((throws) => [
    ...throws,
    ...answerRound({ characters, throws }).after.flatMap((each) => [each.strength, each.skill, !each.alive]),
  ]);
}

/** For each task, inputs and their equally likely outcomes by the app's own rules. */
function referenceFor(task) {
  if (task === 'dice') return [4, 6, 12].map((sides) => [[sides], range(sides, 1).map((score) => [score])]);
  if (task === 'characters') return [[[], pairsOf(12, 4).map(([d12, d4]) => [attributeFrom(d12, d4)])]];
  const stream = createStream(1);
  // Small values are as likely as large ones, so that many rounds end at or near 0.
  const value = () => uniformInt(stream, 1, uniformInt(stream, 0, 1) ? 6 : 40);
  return range(150)
    .map(() => range(4).map(value))
    .map((values) => [values, roundsOf(values)]);
}

const operators = {
  '+': ['-', '*'],
  '-': ['+'],
  '//': ['/', '%', '*'],
  '/': ['*', '%'],
  '+=': ['-=', '='],
  '-=': ['+=', '='],
  '<': ['<=', '>', '=='],
  '<=': ['<', '==', '>='],
  '>': ['>=', '<', '!='],
  '>=': ['>', '<='],
  '==': ['!=', '>=', '<='],
  '!=': ['==', '>'],
  abs: ['int'],
  int: ['round', 'float'],
  max: ['min'],
  min: ['max'],
  floor: ['ceil'],
  randint: ['randrange'],
  randrange: ['randint'],
  elif: ['if'],
};
const twins = [
  ['1', '2'],
  ['strength', 'skill'],
  ['winner', 'loser'],
  ['first', 'second'],
  ['big', 'small'],
];

function replacementsFor(token, rule) {
  if (/^\d+$/.test(token)) return [Number(token) + 1, Number(token) - 1].map(String);
  const others = twins.flatMap(([one, other]) => [token.replace(one, other), token.replace(other, one)]);
  const names = others.filter((name) => name !== token && rule.includes(name));
  return [...(operators[token] ?? []), ...names];
}

function changesOf(task, file) {
  const lines = read(`${task}/${file}`).split('\n');
  const [start, end] = ['#<', '#>'].map((mark) => lines.findIndex((line) => line.trim().startsWith(mark)));
  const indent = lines[start].indexOf('#');
  const rule = lines.slice(start + 1, end).join('\n');
  function mutant(index, column, changed) {
    const all = lines.with(index, changed);
    const part = all.slice(start, end + 1).map((line) => line.slice(indent));
    return {
      name: `${file.replace('.py', '')}.${index}.${column}`,
      /** The changed line, counting from 1, once the first of the two comments is taken out. */
      line: index,
      changed: changed.trim(),
      code: all.filter((_, nth) => nth !== start && nth !== end).join('\n'),
      rule: part.join('\n').replace('#< ', '').replace('#> ', 'outcome = '),
    };
  }
  const changes = range(end - start - 1, start + 1).flatMap((index) => {
    const line = lines[index];
    const tokens = /^\s*print/.test(line) ? [] : [...line.matchAll(/\w+|\/\/|[-+<>=!]=|[-+/<>]/g)];
    return tokens.flatMap(({ 0: token, index: column }) =>
      replacementsFor(token, rule).map((other, nth) =>
        mutant(
          index,
          `${column}${'abcd'[nth]}`,
          line.slice(0, column) + other + line.slice(column + token.length),
        ),
      ),
    );
  });
  return { original: mutant(start + 1, 'unchanged', lines[start + 1]), changes };
}

let labeller: Promise<(rule: string, reference: string) => string> | undefined;

/** The correct programs, and up to `count` of their mutants, each with its true verdict as `truth`. */
export async function mutantsOf(task, seed, count) {
  labeller ??= loadPyodide().then((python) => python.runPython(read('label.py')));
  const label = await labeller;
  const reference = JSON.stringify(referenceFor(task));
  const labelled = (each) => ({ ...each, truth: label(each.rule, reference) });
  const programs = readdirSync(new URL(task, import.meta.url)).map((file) => changesOf(task, file));
  const chosen = shuffled(
    programs.flatMap(({ changes }) => changes),
    createStream(seed),
  ).slice(0, count);
  return { originals: programs.map(({ original }) => labelled(original)), mutants: chosen.map(labelled) };
}
