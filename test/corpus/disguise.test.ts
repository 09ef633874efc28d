import { parser } from '@lezer/python';
import { expect, it } from 'vitest';
import { readCode } from '../../source/marker/python/code.ts';
import { signs } from '../../source/marker/python/habits.ts';
import { scratch } from '../support/scratch.ts';
import { programsOf, writeClass } from './corpus.mjs';

// A verdict depends on a program's runs and on what the marker reads in its code. A disguise cannot change a run,
// so the reading of every program is compared, and only a sample is marked twice, which takes far longer.

const tasks = ['dice', 'characters', 'encounter'];
const comments = [
  'random.seed(1) gave 2026, and "y" or \'n\' both work',
  'while True: n = int(input("4, 6 or 12? ").split(","))',
  'open("heroes.txt", "w").write(strength // 5) if skill == 0 or 1000',
  'print "dead" (raw_input, sys.argv, eval, main(), None, import tkinter',
];

/** Swaps the quotes, takes out the blank lines, and gives each line a comment, a new blank line and another comment. */
function disguised(code: string) {
  const letters = code.split('');
  const strings = [];
  parser.parse(code).iterate({
    enter({ name, from, to }) {
      if (name !== 'String' && name !== 'FormatString') return true;
      strings.push({ from, to });
      const [, prefix, quote] = /^(\w*)(["'])[^"'\\\n]*\2$/.exec(code.slice(from, to)) ?? [];
      if (quote) letters[from + prefix.length] = letters[to - 1] = quote === '"' ? "'" : '"';
      return false;
    },
  });
  const [lines, moved] = [[], [0]];
  let end = -1;
  for (const [nth, line] of letters.join('').trimEnd().split('\n').entries()) {
    end += line.length + 1;
    moved.push(lines.length + 1);
    const isOpen = strings.some(({ from, to }) => from < end && end < to) || line.endsWith('\\');
    if (isOpen || line.startsWith('#')) lines.push(line);
    else if (line.trim())
      lines.push(`${line}  # ${comments[nth % 4]}`, '', `${' '.repeat(nth % 7)}# ${comments[(nth + 1) % 4]}`);
  }
  return { code: `${lines.join('\n')}\n`, moved };
}

/** All that a judge can learn from the code. `lines` are the places to ask about, and lines are given as indexes into it. */
function readingOf(text: string, lines: number[]) {
  const code = readCode({ main: 'a.py', files: [{ name: 'a.py', text }] });
  const places = lines.map((line) => ({ file: 'a.py', line }));
  const prompts = places.filter((place) => code.factsAt(place).calls.includes('input'));
  const reading = {
    ...code,
    constructs: [...code.constructs()],
    statementLines: code.statementLines.map((line) => ({ line })),
    habits: Object.keys(signs).filter(code.has),
    atEachLine: places.map(code.factsAt),
    prompts: prompts.map((place) => [code.readInput([place, place]), code.literalsNear(place)]),
    uncalled: ['asks', 'throws', 'saves'].map((action) => code.neverCalled(action)),
    faults: [code.localChanges(), code.fixedSeed(), code.slips().map(({ kind, place }) => [kind, place])],
    mismatches: code.mismatches().map(({ oddOneOut, isAskedAt }) => [oddOneOut, places.filter(isAskedAt)]),
  };
  return JSON.stringify(reading, (key, value) => (key === 'line' ? lines.indexOf(value) : value));
}

/** What the parser makes of a broken line may depend on what follows it, so such a program is always marked. */
const isBroken = ({ code }) => parser.parse(code).toString().includes('⚠');

it.each(tasks)('comments, quotes and blank lines change nothing that is read in a program for %s', (task) => {
  const programs = programsOf(task).filter((each) => !isBroken(each));
  expect(programs.length).toBeGreaterThan(200);
  for (const { name, code } of programs) {
    const { code: other, moved } = disguised(code);
    const lines = code.split('\n').flatMap((line, nth) => (/^\s*[^\s#]/.test(line) ? nth + 1 : []));
    const [before, after] = [
      readingOf(code, lines),
      readingOf(
        other,
        lines.map((line) => moved[line]),
      ),
    ];
    if (before !== after) expect.soft(JSON.parse(after), name).toEqual(JSON.parse(before));
  }
});

it.each(tasks)(
  "comments, quotes and blank lines change no rule's verdict at %s",
  { timeout: 900_000 },
  (task) => {
    const sample = programsOf(task).filter((each, nth) => nth % 13 === 0 || isBroken(each));
    const folder = scratch();
    writeClass(
      folder.path('class'),
      sample.flatMap(({ code }, nth) => [
        { name: `plain${100 + nth}`, code },
        { name: `other${100 + nth}`, code: disguised(code).code },
      ]),
    );
    const { results } = JSON.parse(folder.run('check', task, 'class', '--json').stdout);
    const verdictsOf = (kind) =>
      sample.map(({ name }, nth) => {
        const { checks } = results.find(({ program }) => program.includes(`${kind}${100 + nth}`));
        return [name, ...checks.map((check) => `${check.name}: ${check.verdict}`)].join(', ');
      });
    expect(verdictsOf('other')).toEqual(verdictsOf('plain'));
  },
);
