import { describe, expect, it } from 'vitest';
import { markedTasks } from '../../machines/classroom/tasks/index.ts';
import { scratch } from '../support/scratch.ts';
import { plantedFaults, plantedOf, programsOf, writeClass } from './corpus.mjs';
import { scoreLines, withOneLineChanged } from './lines.mjs';

// These mark hundreds of programs, so they have a command of their own: npm run test:corpus.

const tasks = markedTasks.map(({ name }) => name);

/** The programs that have a true verdict which the marker does not reach. It must say `unsure` of each. */
const undecided = {
  dice: [
    'lucky-log.shows-count',
    'pasted-ifs.and-for-or',
    'screens.no-global',
    'shuffle.not-shuffled',
    'shuffle.if-for-while',
    'chatty-ifs.answer-lost',
    'die-object.no-call',
    'menu-of-letters.no-brackets',
    'recursive-global.or-for-and',
    'yes-to-each-die',
    'die-class.roll-not-called',
    'how-many-total.and-for-or',
    'how-many-total.loop-one-short',
    'how-many-total.size-never-reset',
    'three-ifs-again.or-always-true',
    'shuffle-and-history.shuffle-not-called',
    'three-ifs-yes-please.again-not-stored',
  ],
  characters: ['three-lists.update-mode', 'never-the-same', 'json-fighter-class.method-never-called'],
  encounter: [
    'count-fives.lower-wins',
    'game-class.method-not-called',
    'validated-main.second-unchecked',
    'fighter-object.equals-plus',
    'fighter-object.low-wins',
    'fighter-object.not-shown',
    'only-the-changes',
    'rolled-values-only',
    'headings.shown-dice-unused',
    'death-match.capped-high',
    'only-what-changed.skips-one',
    'window-kept-open',
    'menu-recursion.return-indented',
    'rounds-ask.min-for-max',
    'hero-monster-chatty',
    'hero-monster-chatty.skill-modifier-from-strength',
    'hero-monster-chatty.loser-gains-strength',
    'scoreboard-lists.minus-equals-backwards',
  ],
};

/** Each hint may be given only to these of the planted faults, so every other program is one that must not get it. */
const hintedFaults = [
  [/^It crashes/, ['crash']],
  [/can never score/, ['never-top', 'wrong-die']],
  [/is accepted/, ['any-die']],
  [/is not rounded down/, ['unrounded']],
  [/nearest whole number/, ['nearest']],
  [/10 is never added/, ['no-ten']],
  [/d4 is divided by the d12/, ['upside-down']],
  [/No file is written/, ['no-file']],
  [/names are not in the file/, ['no-names']],
  [/was worked out from/, ['skill-from-strength']],
  [/is not divided by 5/, ['undivided']],
  [/needs abs/, ['signed']],
  [/A tie counts as a win/, ['tie-wins']],
  [/can go below 0/, ['no-floor']],
  [/exactly 0/, ['lives-at-0']],
];
const jargon = /rule depends|depends on another|\bdraws\b|calibrat|\btraced\b|scripted/i;

/**
 * Lists each hint with the programs that get it, so every other program is one that must not. Crashes are left to
 * hints.test.ts. Before accepting a change to the list, read the program and see that the hint is true of it.
 */
function hintTable(results): string {
  const given = new Map<string, Set<string>>();
  for (const { pupil, checks } of results)
    for (const { slip } of checks)
      if (slip && !slip.startsWith('It crashes')) given.set(slip, (given.get(slip) ?? new Set()).add(pupil));
  const entries = [...given].map(([hint, names]) => [hint, ...[...names].sort()].join('\n  '));
  return `${entries.sort().join('\n\n')}\n`;
}

describe.each(tasks)('the corpus for %s', (task) => {
  it('has ten styles, each with every planted fault', () => {
    expect(plantedOf(task).filter(({ fault }) => !fault).length).toBeGreaterThanOrEqual(10);
  });

  it('gets no false verdict and few wrong lines, and each planted fault fails only its own rule', {
    timeout: 900_000,
  }, async () => {
    const programs = programsOf(task);
    const planted = plantedOf(task).map(({ name }) => name);
    const folder = scratch();
    writeClass(folder.path('class'), programs);
    const { results } = JSON.parse(folder.run('check', task, 'class', '--json').stdout);
    const resultOf = (name: string) => results.find(({ pupil }) => pupil === name);

    const got = Object.fromEntries(programs.map(({ name }) => [name, resultOf(name).verdict]));
    const wanted = programs.map(({ name, truth }) => [
      name,
      undecided[task].includes(name) ? 'unsure' : truth,
    ]);
    expect(got).toEqual(Object.fromEntries(wanted));
    expect(undecided[task].length).toBeLessThan(programs.length / 10);

    const { withLine, right, story } = scoreLines(withOneLineChanged(programs), resultOf);
    expect.soft(withLine, story).toBeGreaterThanOrEqual(1 / 2);
    expect.soft(right, story).toBeGreaterThanOrEqual(9 / 10);

    for (const { name, fault } of programs) {
      for (const check of resultOf(name).checks) {
        expect([check.case, check.expected, check.got, check.slip].join(), name).not.toMatch(jargon);
        for (const [hint, faults] of planted.includes(name) ? hintedFaults : [])
          if (hint.test(check.slip)) expect.soft(faults, `${name}: ${check.slip}`).toContain(fault);
      }
      for (const check of resultOf(name).checks.filter(({ verdict }) => verdict === 'fail')) {
        if (planted.includes(name)) expect(plantedFaults[task][fault], name).toContain(check.name);
        expect([check.expected, check.got, check.slip, check.transcript], name).not.toContain('');
      }
    }
    await expect(hintTable(results)).toMatchFileSnapshot(`hints/${task}.txt`);
  });
});

it.each(tasks)('no correct answer to another task is failed at %s', (task) => {
  const others = tasks.filter((each) => each !== task);
  const programs = others.flatMap((other) =>
    plantedOf(other).map((each) => ({ ...each, name: `${other}.${each.name}` })),
  );
  const folder = scratch();
  writeClass(
    folder.path('class'),
    programs.filter(({ fault, style }) => !fault && style !== 'all-three-tasks'),
  );
  const { results } = JSON.parse(folder.run('check', task, 'class', '--json').stdout);
  expect(results.length).toBeGreaterThan(15);
  expect(
    results.filter(({ verdict }) => verdict !== 'unsure').map(({ pupil, summary }) => [pupil, summary]),
  ).toEqual([]);
});

it('a program that damages Python ends alone, and the next pupil gets a new one', () => {
  const [{ code }] = plantedOf('dice');
  const folder = scratch({ 'class/a.py': 'import os\nos.remove("/lib/python314.zip")', 'class/b.py': code });
  const { results } = JSON.parse(folder.run('check', 'dice', 'class', '--json').stdout);
  expect(results).toMatchObject([
    { verdict: 'unsure', summary: expect.stringContaining('damaged Python') },
    { verdict: 'pass' },
  ]);
});
