import { mkdirSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readRoster } from '../../source/storage/roster.ts';
import { readScores } from '../../source/storage/scores.ts';
import { store } from './support/store.ts';
import { faultOf, rosterIn, scoresIn } from './support/tables.ts';

const bytes = (text: string) => Buffer.from(text, 'latin1');
const headings = 'if this is a header, use name, player or pupil; then score, runs or points';
const noScore = 'has no score; write name,score';

describe('a score file that is ambiguous gets its name, the line and the cause', () => {
  it.each<[string | Buffer, number, string]>([
    ['Ricky,12\nSachin,45\nBrian,lots\n', 3, '"lots" is not a whole number of runs'],
    ['Ricky,lots\nSachin,45\n', 1, `"lots" is not a whole number of runs; ${headings}`],
    ['Nom,Résultat\nSachin,45\n', 1, `"Résultat" is not a whole number of runs; ${headings}`],
    ['Name,Result\nSachin,45\n', 1, 'the header has no score column; head it score, runs or points'],
    ['Class 9B\nWho,Scores\nSachin,45\n', 2, 'the header has no name column; head it name, player or pupil'],
    ['First name,Last name,Score\nA,B,45\n', 1, 'two columns could be the name'],
    ['Ricky,12\nSachin,45,Brian\n', 2, '"Brian" is one value too many; write name,score'],
    ['name,score\nRicky,12,Brian\nSachin,45\n', 2, '"Brian" is one value too many; write name,score'],
    ["('Ricky', 12)\n", 1, `"('Ricky',12)" is not name,score; write each line like Ricky,12`],
    ['Ricky: 12\n', 1, '"Ricky: 12" is not name,score; write each line like Ricky,12'],
    ['Ricky 12\nSachin,45\n', 1, `"Ricky 12" ${noScore}`],
    ['Top scores\nRicky,12\n', 1, `"Top scores" ${noScore}`],
    ['Ricky,12\r\n\r\n \r\nSachin,\r\n', 4, `"Sachin," ${noScore}`],
    ['Ricky,12\rSachin\r', 2, `"Sachin" ${noScore}`],
    ['sep=;\nRicky;12\nSachin,45\n', 3, `"Sachin,45" ${noScore}`],
    ['Ricky,12\nSachin;45\nBrian,2\n', 2, `"Sachin;45" ${noScore}`],
    [',12\n', 1, '",12" has no name; write name,score'],
    ['12,Ricky\n', 1, '"Ricky" is not a whole number of runs'],
    ['Ricky,-3\n', 1, '"-3" is not a whole number of runs'],
    ['Ricky,12.5\n', 1, '"12.5" is not a whole number of runs'],
    ['Ricky,12.000\n', 1, '"12.000" is not a whole number of runs'],
    ['Ricky,1e3\n', 1, '"1e3" is not a whole number of runs'],
    ['Ricky,0x10\n', 1, '"0x10" is not a whole number of runs'],
    ['Ricky,9007199254740993\n', 1, '"9007199254740993" is too large a number of runs'],
    ['Ricky,1,234\n', 1, '"234" is one number too many; write name,score'],
    ['Ricky,12,Sachin,45\n', 1, '"45" is one number too many; write name,score'],
    ['name,score,runs\nRicky,12,13\n', 1, 'two columns could be the score'],
    ['Ricky,12\nname,score\nSachin,45\n', 1, 'a row stands above the header; move it below'],
    ['Ricky,12\nscore,name\n45,Sachin\n', 1, 'a row stands above the header; move it below'],
    ['name,score\nRicky,12\nname,score\n', 3, '"score" is not a whole number of runs'],
    ['name,score,notes\nA,1,"one\n\ntwo"\n\nB,x,"one\ntwo"\n', 6, '"x" is not a whole number of runs'],
    ['A,12\nB,45\nC,2\nD,1\nTotal,60\n', 5, '"Total" adds up the rows above; remove that row'],
    ['"Ricky",12\n\n"Sachin,45\nBrian,2\n', 3, 'a quotation mark is never closed'],
    [`Ricky,${'x'.repeat(99)}\n`, 1, `"${'x'.repeat(30)}..." is not a whole number of runs`],
    [
      bytes('Zo\xc3\xab,1\nZo\xeb,2\n'),
      2,
      'is not UTF-8, as the rest of the file is; save it again as UTF-8',
    ],
  ])('case %#: %j', (content, line, cause) => {
    expect(faultOf(() => scoresIn(content))).toBe(`HiScores.txt line ${line}: ${cause}`);
  });

  it('counts a million blank lines', () => {
    expect(faultOf(() => scoresIn(`A,1${'\n'.repeat(1_000_000)}B`))).toContain('line 1000001:');
  });
});

describe('a roster that is ambiguous gets its name, the line and the cause', () => {
  it.each([
    ['name,strength,skill\nAsha,strong,14\n', 2, '"strong" is not a whole number of strength points'],
    ['Asha,22,-1\n', 1, '"-1" is not a whole number of skill points'],
    ['Asha,22\n', 1, '"Asha,22" has no skill; write name,strength,skill'],
    ['name,strength\nAsha,22\n', 1, 'the header has no skill column; head it skill or skl'],
    ['strength,skill\n22,14\n', 1, 'the header has no name column; head it name, character or player'],
    ['Asha,1,234,14\n', 1, '"14" is one number too many; write name,strength,skill'],
    ['Asha,22,14\nBen,10,11\nASHA,1,1\n', 3, '"ASHA" is also on line 1; rename one of them'],
    ['Asha,22,14\nskill,strength,name\n', 1, 'a row stands above the header; move it below'],
    ['A,1,2\nB,1,2\nSum,2,4\n', 3, '"Sum" adds up the rows above; remove that row'],
  ])('%j', (content, line, cause) => {
    expect(faultOf(() => rosterIn(content))).toBe(`Characters.csv line ${line}: ${cause}`);
  });
});

it.each([
  "{'str': 12, 'name': 'Asha'}",
  "{'str': 12, 'int': 11, 'name': 'Asha'}\n{'str': 12, 'int': 11, 'name': 'Ben'}",
  '{"name": "Asha", "strength": 12, "skill": 14}',
  '[\n  {\n    "name": "Asha",\n    "strength": 12,\n    "skill": 14\n  }\n]',
  "['Asha', 12, 14]",
  'Name: Asha, Strength: 12, Skill: 14',
  'name=Asha, strength=12, skill=14',
])('a roster that a program printed as %j is refused with an example', (content) => {
  expect(faultOf(() => rosterIn(content))).toMatch(
    /^Characters.csv line 1: .* write each line like Asha,12,14$/,
  );
});

describe('a control character never leaves the file', () => {
  it.each([
    ['\x1b[2JRicky,12', '"?[2JRicky" has a control character'],
    ['Ri\x9bcky,12', '"Ri?cky" has a control character'],
    ['Ri\u202ecky,12', '"Ri?cky" has a control character'],
    ['"Ri\ncky",12', '"Ri?cky" has a control character'],
    ['Ricky,1\x072', '"1?2" is not a whole number of runs'],
  ])('%j', (content, cause) => {
    expect(faultOf(() => scoresIn(content))).toBe(`HiScores.txt line 1: ${cause}`);
  });
});

describe('a file is refused whole', () => {
  it('when its UTF-16 is cut short', () => {
    const cut = Buffer.from('\ufeffRicky,12', 'utf16le').subarray(0, -1);
    expect(faultOf(() => scoresIn(cut))).toBe('HiScores.txt: is damaged UTF-16 text; save it again as UTF-8');
  });

  it.each([
    ['UTF-16 with no BOM', Buffer.from('Zoë,12\n', 'utf16le')],
    ['big-endian UTF-16 with no BOM', Buffer.from('Ricky,12\n', 'utf16le').swap16()],
    ['UTF-32', Buffer.from(Uint32Array.from('\ufeffRicky,12', (letter) => letter.charCodeAt(0)).buffer)],
  ])('when it is %s', (_, content) => {
    expect(faultOf(() => scoresIn(content))).toBe(
      'HiScores.txt line 1: has a NUL character, or is UTF-32 or UTF-16 with no byte-order mark; save it again as UTF-8',
    );
  });

  it('when its BOM says UTF-8 and its bytes do not', () => {
    expect(faultOf(() => scoresIn(bytes('\xef\xbb\xbfZo\xeb,12')))).toBe(
      'HiScores.txt: is damaged UTF-8 text; save it again as UTF-8',
    );
  });

  it('from one byte over 1 MiB', () => {
    const [atLimit, over] = [0, 1].map((extra) => 'A,1,1'.padEnd(2 ** 20 + extra));
    const { paths, write } = store({ 'HiScores.txt': over, 'Characters.csv': atLimit });
    expect(faultOf(() => readScores(paths.scores))).toBe('HiScores.txt: is larger than the limit of 1 MiB');
    expect(readRoster(paths.characters).characters).toHaveLength(1);
    write('Characters.csv', over);
    expect(faultOf(() => readRoster(paths.characters))).toContain('is larger than the limit of 1 MiB');
  });

  it.each([
    ['is a folder, not a file', (path: string) => mkdirSync(path)],
    ['cannot be read: its symbolic links run in a circle', (path: string) => symlinkSync(path, path)],
  ])('when it %s', (cause, make) => {
    const { characters } = store().paths;
    make(characters.path);
    expect(faultOf(() => readRoster(characters))).toBe(`Characters.csv: ${cause}`);
  });
});
