import { describe, expect, it } from 'vitest';
import { markedTasks } from '../../machines/classroom/tasks/index.ts';
import { scratch } from '../support/scratch.ts';
import { plantedFaults, programsOf, sets, writeClass } from './corpus.mjs';

// These mark hundreds of programs, so they have a command of their own: npm run test:corpus.

const tasks = markedTasks.map(({ name }) => name);

/** The programs that have a true verdict which the marker does not reach. It must say `unsure` of each. */
const undecided = {
  dice: [
    'blind-4.lucky-log.shows-count',
    'blind-4.lucky-log.read-mode',
    'blind-4.pasted-ifs.and-for-or',
    'blind-4.screens.no-global',
    'blind-4.shuffle.not-shuffled',
    'blind-4.shuffle.if-for-while',
    'blind-5.chatty-ifs.answer-lost',
    'blind-5.die-class.no-call',
    'blind-5.letter-menu.no-brackets',
    'blind-5.recursive-global.or-for-and',
    'odd.yes-to-each-die',
    'blind-3.die-class.roll-not-called',
    'blind-3.how-many-total.and-for-or',
    'blind-3.how-many-total.loop-one-short',
    'blind-3.how-many-total.size-never-reset',
  ],
  characters: ['blind-4.three-lists.update-mode', 'odd.never-the-same'],
  encounter: [
    'blind-4.count-fives.lower-wins',
    'blind-4.game-class.method-not-called',
    'blind-4.validated-main.second-unchecked',
    'blind-5.fighter-class.equals-plus',
    'blind-5.fighter-class.low-wins',
    'blind-5.fighter-class.not-shown',
    'odd.only-the-changes',
    'odd.rolled-values-only',
    'odd.headings.shown-dice-unused',
    'odd.death-match.capped-high',
    'odd.only-what-changed.skips-one',
    'odd.window-kept-open',
    'blind-3.menu-recursion.return-indented',
    'blind-3.rounds-ask.min-for-max',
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
    const programs = programsOf('styles', task);
    const styles = programs.filter(({ fault }) => !fault);
    expect(styles.length).toBeGreaterThanOrEqual(10);
    for (const { style } of styles) {
      const faults = programs.filter((each) => each.style === style).flatMap(({ fault }) => fault ?? []);
      expect(faults, style).toEqual(Object.keys(plantedFaults[task]));
    }
  });

  it('gets no false verdict, and each planted fault fails its own rule and no other', {
    timeout: 900_000,
  }, async () => {
    const programs = sets.flatMap((set) =>
      programsOf(set, task).map((each) => ({ ...each, set, name: `${set}.${each.name}` })),
    );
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

    for (const { name, set, fault } of programs) {
      for (const check of resultOf(name).checks) {
        expect([check.case, check.expected, check.got, check.slip].join(), name).not.toMatch(jargon);
        for (const [hint, faults] of set === 'styles' ? hintedFaults : [])
          if (hint.test(check.slip)) expect.soft(faults, `${name}: ${check.slip}`).toContain(fault);
      }
      for (const check of resultOf(name).checks.filter(({ verdict }) => verdict === 'fail')) {
        if (set === 'styles') expect(plantedFaults[task][fault], name).toContain(check.name);
        expect([check.expected, check.got, check.slip, check.transcript], name).not.toContain('');
      }
    }
    await expect(hintTable(results)).toMatchFileSnapshot(`hints/${task}.txt`);
  });
});

it.each(tasks)('no correct answer to another task is failed at %s', (task) => {
  const others = tasks.filter((each) => each !== task);
  const programs = others.flatMap((other) =>
    programsOf('styles', other).map((each) => ({ ...each, name: `${other}.${each.name}` })),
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
  const [{ code }] = programsOf('styles', 'dice');
  const folder = scratch({ 'class/a.py': 'import os\nos.remove("/lib/python314.zip")', 'class/b.py': code });
  const { results } = JSON.parse(folder.run('check', 'dice', 'class', '--json').stdout);
  expect(results).toMatchObject([
    { verdict: 'unsure', summary: expect.stringContaining('damaged Python') },
    { verdict: 'pass' },
  ]);
});
