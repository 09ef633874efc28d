import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../support/scratch.ts';
import { dryRun, failing, handIn, notebook, picture, roller, word, wordBody, zip } from './samples.ts';

const codeIn = async (name, content) =>
  (await handIn({ [name]: content })).results[0].source.files[0].text.trim();

describe('Python is read from', () => {
  it.each([
    ['Asha.py', Buffer.from('\ufeffprint("£")\r\nx\r\n')],
    ['Asha.py.txt', Buffer.from('\ufeffprint("£")\r\nx\r\n', 'utf16le')],
    ['Asha', Buffer.from('print("£")\rx\r', 'latin1')],
    ['Asha.docx', word('print("£")\nx\n')],
    ['Asha.ipynb', notebook('print("£")\n', '%%bash\nls', 'x')],
    ['Asha_1_assignsubmission_onlinetext_/onlinetext.html', '<p>print(&quot;&pound;&quot;)<br>x</p>'],
  ])('%s', async (name, content) => expect(await codeIn(name, content)).toBe('print("£")\nx'));

  it("Word's soft line breaks, tabs and non-breaking spaces", async () => {
    const body = '<w:p><w:r><w:t>if\u00a0x:</w:t><w:br/><w:tab/><w:t>print(x)</w:t></w:r></w:p>';
    expect(await codeIn('Asha.docx', wordBody(body))).toBe('if x:\n\tprint(x)');
  });

  it('a file with an invisible character, which Python must see', async () => {
    expect(await codeIn('Asha.py', 'score\u200b = 1')).toBe('score\u200b = 1');
  });

  it('a notebook with magics', async () => {
    expect(await codeIn('Asha.ipynb', notebook('!pip install x\n%time\ny = 7 % 2'))).toBe(
      'pass # !pip install x\npass # %time\ny = 7 % 2',
    );
  });
});

const margin =
  '<w:p><w:r><w:t>import random</w:t></w:r></w:p><w:p><w:pPr><w:ind w:firstLine="720"/></w:pPr><w:r><w:t>x</w:t></w:r></w:p>';

it.each([
  ['unsure', 'Asha.docx', word('print(“a”)\n'), 'SyntaxError: invalid character'],
  ['unsure', 'Asha.docx', word(roller), 'IndentationError: expected an indented block'],
  ['unsure', 'Asha.docx', word('Print("a")\n'), "NameError: name 'Print' is not defined"],
  ['unsure', 'Asha.docx', word(`${roller}Sides = sides + 1\n`), 'The score is wrong.'],
  ['unsure', 'Asha.docx', wordBody(margin), 'It throws only once.'],
  ['unsure', 'Asha.ipynb', notebook('score = 4\nscore'), 'No score is shown.'],
  ['fail', 'Asha.docx', word(`${roller}# It’s done\n`), 'The score is wrong.'],
  ['fail', 'Asha.ipynb', notebook(roller), 'The score is wrong.'],
  ['fail', 'Asha.txt', 'print(“a”)', 'SyntaxError: invalid character'],
])(
  'a fault that the editor may have made is unsure, and no other: %s for %s',
  async (verdict, name, content, got) => {
    const [result] = (await handIn({ [name]: content }, { marks: failing(got) })).results;
    expect([result.verdict, result.checks[0].verdict]).toEqual([verdict, verdict]);
  },
);

const index = Buffer.from('PK\x01\x02');
function changed(bytes: Buffer, change: (bytes: Buffer, indexAt: number) => void) {
  change(bytes, bytes.indexOf(index));
  return bytes;
}
const nested = (depth: number) =>
  depth === 0 ? zip({ 'dice.py': roller }) : zip({ 'work.zip': nested(depth - 1) });
const large = '#'.repeat(5 * 2 ** 20);

it.each([
  ['Asha Khan.zip', 'is damaged', () => zip({ 'dice.py': roller }).subarray(0, 60)],
  [
    'Asha Khan.zip',
    'is damaged',
    () => changed(zip({ 'dice.py': roller }, { level: 0 }), (bytes, at) => bytes.write('0', at - 9)),
  ],
  [
    'Asha Khan.zip',
    'password',
    () => changed(zip({ 'dice.py': roller }), (bytes, at) => bytes.writeUInt16LE(1, at + 8)),
  ],
  [
    'Asha Khan.zip',
    'swells',
    () => changed(zip({ 'dice.py': large }), (bytes, at) => bytes.writeUInt32LE(90, at + 24)),
  ],
  ['Asha Khan.zip', 'limit of 1 MiB', () => zip({ 'dice.py': large })],
  [
    'Asha Khan.zip',
    'limit of 10,000 files',
    () => changed(zip({ a: '' }), (bytes) => bytes.writeUInt16LE(10_001, bytes.length - 12)),
  ],
  ['Asha Khan.zip', 'inside 4 other zips', () => nested(3)],
  ['Asha Khan.docx', 'limit of 0.5 MiB', () => wordBody(large)],
  ['Asha Khan.docx', 'is damaged', () => 'torn'],
  ['Asha Khan.docx', 'holds no Python', () => word('I forgot.\n')],
  ['Asha Khan.ipynb', 'is damaged', () => '{"cells":'],
  ['Asha Khan.7z', 'Only .zip', () => picture],
  ['Asha Khan.pdf', 'no program can be read', () => picture],
])('%s costs only its own pupil: %s', async (name, reason, make) => {
  const { results } = await handIn({ 'class.zip': zip({ [name]: make(), 'Ben Okoro.zip': nested(2) }) });
  expect(results).toMatchObject([
    { pupil: 'Asha Khan', verdict: 'unsure', summary: expect.stringContaining(reason) },
    { pupil: 'Ben Okoro', program: 'class.zip/Ben Okoro.zip/work.zip/work.zip/dice.py', verdict: 'fail' },
  ]);
});

it("a zip's names may have backslashes, and be in UTF-8 or in Windows' old code page", async () => {
  const bytes = zip({ 'Zo? Ray\\dice.py': roller, 'Łucja Nowak/dice.py': roller, '../Ben Li.py': roller });
  const old = Buffer.from(bytes.toString('latin1').replaceAll('Zo?', 'Zo\x89'), 'latin1');
  const { results } = await handIn({ 'class.zip': old });
  expect(results.map(({ pupil }) => pupil)).toEqual(['Ben Li', 'Łucja Nowak', 'Zoë Ray']);
});

it("a pupil's link is not followed, and a pipe is not read", async () => {
  const folder = scratch({ 'class/asha/main.py': `${roller}open("link.csv")`, 'marks.txt': 'secret' });
  symlinkSync(folder.path('marks.txt'), folder.path('class/asha/link.csv'));
  execFileSync('mkfifo', [folder.path('class/ben.py')]);
  const { results, unused } = await dryRun([folder.path('class')]);
  expect(results[0].source.files.map(({ name }) => name)).toEqual(['main.py']);
  expect(unused).toMatchObject([{ reason: expect.stringContaining('is a link') }]);
  expect(results[1]).toMatchObject({ pupil: 'ben', summary: 'ben.py: is not a file.' });
});
