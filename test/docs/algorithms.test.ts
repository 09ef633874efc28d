import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { attributeCases } from '../../machines/classroom/tasks/characters/cases.ts';
import { gameCases, tableOf, updateCases } from '../../machines/classroom/tasks/cricket/cases.ts';
import { roundCases } from '../../machines/classroom/tasks/encounter/cases.ts';
import { scratch } from '../support/scratch.ts';
import { sampled } from '../support/soak.ts';
import { throwCases } from '../support/throw-cases.ts';
import { faults, pupilsProgram } from './support/pupils-program.ts';

const page = readFileSync('docs/algorithms.md', 'utf8');
const codeIn = (cell) => Array.from(cell.matchAll(/`([^`]+)`/g), ([, code]) => code);

const rows = (page.match(/^\| (normal|boundary|wrong) .*/gm) ?? []).map((line) => {
  const [, kind, name, input, expected] = line.split('|').map((cell) => cell.trim());
  const scores = /from scores ([\d, ]+)/.exec(input)?.[1].split(',').map(Number) ?? [12, 45, 2, 1];
  return { kind, name, command: codeIn(input)[0], table: tableOf(...scores), expected: codeIn(expected) };
});

/** The faces that make so many runs, and then a wicket. */
function inningsOf(runs) {
  const face = [6, 4, 2, 1].find((each) => each <= runs);
  return face ? `${face},${inningsOf(runs - face)}` : 'out,lbw';
}

const facesOf = ({ face, verdict }) => (verdict ? `out,${verdict.toLowerCase().replace(' ', '-')}` : face);
const asRows = (cases, inputOf) =>
  cases.map(({ kind, name, example }) => ({ kind, name, ...inputOf(example) }));

const rowsOfCases = [
  ...asRows(throwCases, ({ sides, score }) => ({ command: `roll ${sides} --rolls ${score}` })),
  ...asRows(attributeCases, ({ d12, d4 }) => ({
    command: `characters A B --rolls ${d12},${d4},7,1,9,1,5,1`,
  })),
  ...asRows(roundCases, ({ characters: [a, b], throws }) => ({
    command: `encounter A:${a.strength}/${a.skill} B:${b.strength}/${b.skill} --rolls ${throws}`,
  })),
  ...asRows(gameCases, ({ balls }) => ({ command: `cricket A B --rolls ${balls.flat().map(facesOf)}` })),
  ...asRows(updateCases, ({ table, runs }) => ({
    command: `cricket A B --rolls ${runs.map(inningsOf)}`,
    table,
  })),
];

const rightRows = rows.filter(({ kind, command }) => kind !== 'wrong' && !command.includes('match'));

describe('the test data for pupils', () => {
  it('is the list of cases', () => {
    expect(rightRows).toMatchObject(rowsOfCases);
  });

  it.each(sampled(rows))('holds: $command', ({ kind, command, table, expected }) => {
    const folder = scratch({ 'HiScores.txt': table.map(({ name, score }) => `${name},${score}\n`).join('') });
    const { status, stdout, stderr } = folder.run(...command.split(' '));
    expect(expected.length).toBeGreaterThan(0);
    for (const text of expected) expect((stdout + stderr).replace(/\s+/g, ' ')).toContain(text);
    expect(status).toBe(kind === 'wrong' ? 2 : 0);
  });

  const rowsThatCatch = (fault) =>
    rightRows.filter((row) => row.expected.some((text) => !pupilsProgram(row, fault).includes(text)));

  it('passes a right program', () => expect(rowsThatCatch(undefined)).toEqual([]));
  it.each(faults)('catches a program in which %s', (fault) => expect(rowsThatCatch(fault)).not.toEqual([]));
});
