import { describe, expect, it } from 'vitest';
import { rosterIn, scoresIn, slots } from './support/tables.ts';

type Rows = string[][];
type Form = (rows: Rows, header: string[]) => string | Buffer;

const csv = (rows: Rows, separator = ',', end = '\n') =>
  rows.map((row) => row.join(separator) + end).join('');
const eachCell = (rows: Rows, change: (cell: string) => string) => rows.map((row) => row.map(change));
const eachNumber = (rows: Rows, ending: string) =>
  eachCell(rows, (cell) => cell.replace(/^\d+$/, `$&${ending}`));
const inQuotes = (rows: Rows) => eachCell(rows, (cell) => `"${cell}"`);
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const windows1252 = (text: string) => Buffer.from(text.replace('Š', '\x8a').replace('’', '\x92'), 'latin1');

const withOrWithoutHeader: [string, Form][] = [
  ['nothing unusual', (rows) => csv(rows)],
  ['CRLF line ends', (rows) => csv(rows, ',', '\r\n')],
  ['CR line ends', (rows) => csv(rows, ',', '\r')],
  ['mixed line ends', (rows) => rows.map((row, nth) => row.join() + ['\r', '\r\n', '\n'][nth % 3]).join('')],
  ['no final line end', (rows) => csv(rows).trimEnd()],
  ['blank lines between rows', (rows) => `\n${csv(rows, ',', '\r\n\r\n')}`],
  ['lines of spaces between rows', (rows) => csv(rows, ',', '\n \t \n')],
  ['a UTF-8 BOM', (rows) => `\ufeff${csv(rows)}`],
  ['UTF-16 as Notepad saves it', (rows) => utf16(`\ufeff${csv(rows, ',', '\r\n')}`)],
  ['UTF-16 and tabs as Excel saves it', (rows) => utf16(`\ufeff${csv(rows, '\t', '\r\n')}`)],
  ['big-endian UTF-16', (rows) => utf16(`\ufeff${csv(rows)}`).swap16()],
  ['Windows-1252', (rows) => windows1252(csv(rows))],
  ['semicolons', (rows) => csv(rows, ';')],
  ['tabs', (rows) => csv(rows, '\t')],
  ['a sep= line', (rows) => `sep=;\r\n${csv(rows, ';')}`],
  ['a BOM and a sep= line that names a bar', (rows) => `\ufeffsep=|\n${csv(rows, '|')}`],
  ['quoted fields', (rows) => csv(inQuotes(rows))],
  ['quoted fields and tabs', (rows) => csv(inQuotes(rows), '\t')],
  ['spaces around values', (rows) => csv(eachCell(rows, (cell) => `  ${cell} `))],
  ['spaces around quoted values', (rows) => csv(inQuotes(rows), ' ; ')],
  ['a tab after each comma', (rows) => csv(rows, ',\t')],
  ['trailing commas', (rows) => csv(rows, ',', ',,\n')],
  ['trailing semicolons', (rows) => csv(rows, ';', ';\n')],
  ['trailing tabs after commas', (rows) => csv(rows, ',', '\t\n')],
  ['rows of bare commas', (rows) => `,,\n${csv(rows, ',', '\n,\n')}`],
  ['rows of bare semicolons', (rows) => csv(rows, ';', '\n;;;\n')],
  ['each line in one pair of quotes', (rows) => rows.map((row) => `"${row.join()}"\r\n`).join('')],
  ['quoted lines of semicolons', (rows) => rows.map((row) => `"${row.join(';')}",,\n`).join('')],
  ['some lines in quotes', (rows) => rows.map((row, nth) => (nth % 2 ? `"${row}"\n` : `${row}\n`)).join('')],
  ['Ctrl+Z as its last byte', (rows) => `${csv(rows, ',', '\r\n')}\x1a`],
  ['Ctrl+Z after its last value', (rows) => `${csv(rows).trimEnd()}\x1a`],
  ['Ctrl+Z after UTF-16', (rows) => Buffer.concat([utf16(`\ufeff${csv(rows)}`), Buffer.of(0x1a)])],
  ['zeros as padding', (rows) => csv(rows).padEnd(512, '\0')],
  ['a mark of direction after each value', (rows) => csv(eachCell(rows, (cell) => `${cell}\u200f`))],
  ['marks of direction around each value', (rows) => csv(eachCell(rows, (cell) => `\u202b${cell}\u202c`))],
  ['a BOM on each line, from joined files', (rows) => rows.map((row) => `\ufeff${row}\n`).join('')],
  [
    'full-width digits',
    (rows) => csv(rows).replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit))),
  ],
  ['12.0 for 12', (rows) => csv(eachNumber(rows, '.0'))],
  ['12,00 for 12 between semicolons', (rows) => csv(eachNumber(rows, ',00'), ';')],
];

const withHeader: [string, Form][] = [
  ['a header in capitals', (rows, header) => csv([header.map((title) => title.toUpperCase()), ...rows])],
  ['its columns in another order', (rows, header) => csv([header, ...rows].map((row) => row.toReversed()))],
  ['a title', (rows, header) => `Class 9B, 2011 season\n\n${csv([header, ...rows])}`],
  ['a title with commas over semicolons', (rows, header) => `Mon, Tue, Wed\n${csv([header, ...rows], ';')}`],
  ['a title in quotes', (rows, header) => `"Class 9B, 20, 11"\n${csv([header, ...rows])}`],
  ['headings in the plural', (rows, header) => csv([header.map((title) => `${title}s`), ...rows])],
  ['headings with colons', (rows, header) => csv([header.map((title) => `${title}:`), ...rows])],
  ['"Player" in each heading', (rows, header) => csv([header.map((title) => `Player ${title}`), ...rows])],
  ['headings as variables', (rows, header) => csv([header.map((title) => `player_${title}`), ...rows])],
  ['an empty first column', (rows, header) => csv([header, ...rows].map((row) => ['', ...row]))],
  ['an extra column', (rows, header) => csv([['year', ...header], ...rows.map((row) => ['9', ...row])])],
  [
    'notes of two lines',
    (rows, header) => csv([[...header, 'notes'], ...rows.map((row) => [...row, '"a\nb"'])]),
  ],
];

const scores = slots('Zoë 12, Šárka 45, O’Neil Jr 2, Monty 0');
const characters = scores.map(({ name, score }, nth) => ({ name, strength: score, skill: 10 + nth }));

describe.each([
  { file: 'HiScores.txt', clean: scores, read: (content: string | Buffer) => scoresIn(content).slots },
  {
    file: 'Characters.csv',
    clean: characters,
    read: (content: string | Buffer) => rosterIn(content).characters,
  },
])('$file reads as the clean file does', ({ clean, read }) => {
  const header = Object.keys(clean[0]);
  const rows = clean.map((each) => Object.values(each).map(String));

  it.each(withOrWithoutHeader)('with %s', (_, form) => {
    expect(read(form(rows, header))).toEqual(clean);
    expect(read(form([header, ...rows], header))).toEqual(clean);
  });

  it.each(withHeader)('with %s', (_, form) => {
    expect(read(form(rows, header))).toEqual(clean);
  });
});

it.each([
  'Names,Scores',
  'Player Name,Top Score',
  'PlayerName,HiScore',
  'Batsman,Runs scored',
  'Name of pupil,High score (runs)',
  'Our players, and their scores\nPupil,Points',
  'name,score,best score,pupil',
])('%j is a header of scores', (header) => {
  expect(scoresIn(`${header}\nRicky,12\n`).slots).toEqual(slots('Ricky 12, - 0, - 0, - 0'));
});

it.each(['Character Name,Strength Points,Skill Points', 'Hero,STR,SKL'])(
  '%j is a roster’s header',
  (header) => {
    expect(rosterIn(`${header}\nAsha,12,14\n`).characters).toEqual([
      { name: 'Asha', strength: 12, skill: 14 },
    ]);
  },
);

it('an encoding is called a guess only where the bytes cannot show it', () => {
  const guesses = [Buffer.from('\xa3ukasz,50', 'latin1'), 'Łukasz,50', utf16('\ufeffŁukasz,50')].map(
    (content) => scoresIn(content).guessedEncoding,
  );
  expect(guesses).toEqual(['Windows-1252', undefined, undefined]);
});

it('Windows-1252 keeps the letters that Latin-1 lacks', () => {
  const name = Buffer.from('\x80\x8a\x8c\x8e\x92\x96\x9a\x9c\x9e\x9f,12', 'latin1');
  expect(scoresIn(name).slots[0].name).toBe('€ŠŒŽ’–šœžŸ');
});

describe('a score file of another length', () => {
  it.each([
    ['', '- 0, - 0, - 0, - 0', 0],
    ['\ufeff\r\n', '- 0, - 0, - 0, - 0', 0],
    ['name,score\n', '- 0, - 0, - 0, - 0', 0],
    ['Ricky,12\nSachin,45', 'Ricky 12, Sachin 45, - 0, - 0', 2],
    ['-,0\nRicky,12\n-,0\nRicky,12\n', '- 0, Ricky 12, - 0, Ricky 12', 2],
    ['A,5\nB,1\nC,9\nD,2\nE,7\nF,3\n', 'A 5, C 9, E 7, F 3', 6],
    ['A,5\nB,5\nC,5\nD,5\nE,5\n', 'A 5, B 5, C 5, D 5', 5],
  ])('%j gives the slots %s, of %i scores', (content, expected, found) => {
    expect(scoresIn(content)).toMatchObject({ slots: slots(expected), found });
  });
});

it.each(['', 'name,strength,skill\n'])('the roster %j is empty', (content) => {
  expect(rosterIn(content).characters).toEqual([]);
});

it.each([
  ['"Lara, Brian",12', 'Lara, Brian'],
  ['"Ian ""Beefy"" B",12', 'Ian "Beefy" B'],
  ['Ian "Beefy" B,12', 'Ian "Beefy" B'],
  ['Lara, Brian;12', 'Lara, Brian'],
  ['Name,12', 'Name'],
  ['007,12', '007'],
  ['A,3\nB,4\nC,5\nTotal,12', 'Total'],
  ['A,3\nB,4\nC,5\nD,6\nTotal,12', 'Total'],
  [`${'Long'.repeat(50)},12`, 'Long'.repeat(50)],
])('the name in %j is kept whole', (content, name) => {
  expect(scoresIn(content).slots).toContainEqual({ name, score: 12 });
});

it('a roster of 10,000 is read to its end', () => {
  const { characters } = rosterIn(Array.from({ length: 10_000 }, (_, nth) => `N${nth},${nth},1\n`).join(''));
  expect([characters.length, characters.at(-1)]).toEqual([
    10_000,
    { name: 'N9999', strength: 9999, skill: 1 },
  ]);
});
