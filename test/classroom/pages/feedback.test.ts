import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { characters } from '../../../machines/classroom/tasks/characters/task.ts';
import { dice } from '../../../machines/classroom/tasks/dice/task.ts';
import { everyoneFile, fileNamesFor } from '../../../source/classroom/reports/distinct-names.ts';
import { listingOf } from '../../../source/classroom/reports/listing.ts';
import { resultsPage } from '../../../source/classroom/reports/page.ts';
import { traceTable } from '../../../source/classroom/reports/trace-table.ts';
import { highlight } from '../../../source/marker/python/highlight.ts';
import { handIn, picture, roller, tools, usesTools } from '../../marker/hand-ins/samples.ts';
import {
  cellsIn,
  classOf,
  elementsIn,
  fail,
  feedbackOf,
  joined,
  passing,
  textsIn,
  wordsOf,
} from './samples.ts';

const step = (line, changed, printed = '', file = 'Asha Khan.py') => ({ file, line, changed, printed });
const pageFor = async (judgements, files = { 'Asha Khan.py': roller }, options = {}) =>
  (await feedbackOf(await classOf(files, () => judgements, options)))['Asha Khan.html'];

describe("a pupil's page", () => {
  it('says what works and what to fix first, with the line, the case and the trace', async () => {
    const page = await pageFor({
      runs: { verdict: 'pass' },
      dice: fail({
        file: 'Asha Khan.py',
        line: 3,
        typed: [
          { prompt: 'Menu\nSides? ', reply: '6' },
          { prompt: '', reply: '' },
        ],
        throws: [{ sides: 7, face: 7 }],
        trace: [step(2, { sides: '6' }), step(3, { score: '7' }, '6 7\n')],
      }),
      repeats: fail({ slip: 'It throws only once.' }),
    });
    expect(textsIn(page, 'h3')).toEqual([
      'What works',
      'The first thing to fix',
      'See it for yourself',
      'Trace table',
      'After that, get these working too',
      'Not checked yet',
      'Your code',
    ]);
    expect(textsIn(page, 'li').slice(0, 2)).toEqual(['It runs without a crash.', `${dice.rules.repeats}.`]);
    expect(wordsOf(page)).toMatch(/The die is too big\..*line 3.*d7: 7/s);
    expect(wordsOf(page)).not.toMatch(/only once|depends|judged/);
    expect(new Set(textsIn(page, 'mark'))).toEqual(new Set(['print(sides, random.randint(1, sides))']));
    expect(textsIn(page, 'pre').at(-1)).toBe(roller.trim());
    expect(page).toContain('<span class="keyword">import</span>');
    expect(elementsIn(page, 'table').map(cellsIn)).toEqual([
      [
        ['When it asks', 'Type'],
        ['Sides?', '6'],
        ['it waits for you', 'just press Enter'],
      ],
      [
        ['Line', 'sides', 'score', 'Output'],
        ['2', '6', '', ''],
        ['3', '', '7', '6 7'],
      ],
    ]);
  });

  it('marks no line, and shows the screen, when there is neither a line nor a trace', async () => {
    const page = await pageFor({ dice: fail({ transcript: 'Sides? 6' }) });
    expect([textsIn(page, 'mark'), textsIn(page, 'pre')[0]]).toEqual([[], 'Sides? 6']);
  });

  it.each([
    ['a pass', passing(), 'py', roller, /Well done.*import random/s],
    [
      'an unsure',
      { runs: { verdict: 'unsure', got: 'It has a window.' } },
      'py',
      roller,
      /not mean that it is wrong.*a window/s,
    ],
    ['an empty file', {}, 'py', '', /hand it in again.*has nothing in it/s],
    ['an unreadable file', {}, 'png', picture, /hand it in again.*may be fine/s],
  ])('asks for no mending after %s', async (_, judgements, extension, contents, words) => {
    const files = { [`Asha Khan.${extension}`]: contents, 'Ben Cole.py': roller };
    const text = wordsOf(await pageFor(judgements, files));
    expect(text).toMatch(words);
    expect(text).not.toMatch(/first thing to fix|depends|judged|fail/);
  });

  it('holds all their tasks, and does not blame one that was not attempted', async () => {
    const judge = (_, task) => (task === dice ? passing() : undefined);
    const pages = await feedbackOf(
      await classOf({ 'Asha Khan.py': roller }, judge, { tasks: [dice, characters] }),
    );
    expect(Object.keys(pages)).toEqual(['Asha Khan.html', everyoneFile]);
    expect(textsIn(pages['Asha Khan.html'], 'h2')).toEqual([
      'Dice roller It all works',
      'Characters Not attempted',
    ]);
  });

  it('shows their own module, with the line marked there', async () => {
    const files = { 'Asha Khan/dice.py': usesTools, 'Asha Khan/tools.py': tools, 'Ben Cole/dice.py': roller };
    const page = await pageFor({ dice: fail({ file: 'tools.py', line: 3 }) }, files);
    expect(wordsOf(page)).toMatch(/line 3 of tools\.py.*Your code in tools\.py/s);
    expect(textsIn(page, 'mark').at(-1)).toBe('return random.randint(1, sides)');
  });

  it("keeps a pupil's text as text, and loads nothing", async () => {
    const text = '</pre></title><script>alert(1)</script><img src=x>\x1b\u202e';
    const marked = await classOf({ 'a.py': `${roller}print("${text}") # ${text}\n`, 'b.py': roller }, () => ({
      dice: fail({
        ...Object.fromEntries(['case', 'expected', 'got', 'slip', 'transcript'].map((key) => [key, text])),
        file: 'a.py',
        line: 4,
        typed: [{ prompt: text, reply: text }],
        trace: [step(4, { [text]: text }, text, text)],
      }),
    }));
    const named = {
      ...marked,
      results: marked.results.map((result) => ({ ...result, pupil: text })),
      missing: [text],
      notes: [text],
      unused: [{ path: text, reason: text }],
    };
    for (const page of [...Object.values(await feedbackOf(named)), await joined(resultsPage(named))]) {
      expect(page).not.toMatch(/<script|<img|<link|href="[^#]|url\(|\u202e/);
      expect(page).not.toContain('\x1b');
      expect(wordsOf(page)).toContain('<script>alert(1)</script>');
    }
  });
});

describe('no other pupil is named', () => {
  it('by a path or a note', async () => {
    const files = { 'Asha Khan/dice from Ben Cole.py': roller, 'Ben Cole/dice.py': roller };
    const options = { top: 'Cara Diaz and others', names: ['Asha Khan', 'Cara Diaz'] };
    expect(await pageFor({ dice: fail() }, files, options)).not.toMatch(/Ben|Cara/);
  });

  it('by a reason that names the file', async () => {
    const files = { 'Asha Khan/from Ben Cole.py': roller, 'Dev Shah/dice.py': roller };
    const got = 'It is not clear which task from Ben Cole.py is for.';
    const page = await pageFor({ runs: { verdict: 'unsure', got } }, files);
    expect(wordsOf(page)).toContain('which task the file is for');
    expect(page).not.toMatch(/Ben/);
  });

  it('by a file that cannot be read', async () => {
    const files = { 'Asha Khan/with Ben Cole.ipynb': '{', 'Dev Shah/dice.py': roller };
    const page = await pageFor({}, files);
    expect(wordsOf(page)).toContain('The file is damaged');
    expect(page).not.toMatch(/Ben/);
  });

  it('by a shared module, even if the fault is in it', async () => {
    const files = { 'Asha Khan.py': usesTools, 'Dev Shah.py': roller, 'tools.py': `# Ben Cole\n${tools}` };
    const crash = fail({
      slip: 'It crashes at tools.py line 1: Ben is never given a value.',
      got: 'A crash at tools.py line 1, in "Ben Cole"',
      transcript: 'Made by Ben Cole',
      file: 'tools.py',
      line: 1,
      trace: [step(1, { author: "'Ben Cole'" }, '', 'tools.py')],
    });
    const page = await pageFor({ runs: crash }, files);
    expect(wordsOf(page)).toContain('not one of your own');
    expect(page).not.toMatch(/Ben|Dev/);
  });
});

describe('the folder', () => {
  const files = {
    '10A/Asha Khan.py': roller,
    '10B/Asha Khan.py': `# second\n${roller}`,
    '10B/Ben Cole.py': roller,
  };

  it('has one more file, which has a sheet to print for each pupil, without their code', async () => {
    const { [everyoneFile]: everyone, ...pages } = await feedbackOf(await classOf(files, () => passing()));
    expect(Object.keys(pages)).toHaveLength(3);
    expect(textsIn(everyone, 'article')).toEqual(Array(3).fill(expect.stringContaining('It all works')));
    expect(textsIn(everyone, 'pre')).toEqual([]);
    expect(new Set(textsIn(everyone, 'h1')).size).toBe(3);
  });

  it('is not marked if it is left among the work, and nor is the report', async () => {
    const marked = await classOf(files, () => passing());
    const pages = { ...(await feedbackOf(marked)), 'Spring Term.html': await joined(resultsPage(marked)) };
    const inFolder = Object.entries(pages).map(([name, page]) => [`feedback/${name}`, page]);
    for (const left of [pages, Object.fromEntries(inFolder)]) {
      const found = await handIn({ 'Dev Shah.py': roller, 'Eli Stone.py': roller, ...left });
      expect(found.marked).toEqual(['Dev Shah: Dev Shah.py', 'Eli Stone: Eli Stone.py']);
    }
  });
});

describe('file names', () => {
  it.each([
    [
      ['Asha Khan', 'asha khan', 'Asha Khan (2)'],
      ['Asha Khan', 'asha khan (3)', 'Asha Khan (2)'],
    ],
    [
      ['Zo\u00eb', 'Zoe\u0308', '李明'],
      ['Zoë', 'Zoë (2)', '李明'],
    ],
    [
      ['Con', 'nul.py', 'COM¹', 'Aux .'],
      ['Con-', 'nul-.py', 'COM¹-', 'Aux-'],
    ],
    [
      ['Ben Jr.', 'Ben Jr', '../a:b', '...', ''],
      ['Ben Jr', 'Ben Jr (2)', '-a-b', 'pupil', 'pupil (2)'],
    ],
    [['_all pupils'], ['all pupils']],
  ])('of %j', (pupils, stems) => {
    expect(fileNamesFor(pupils).map((name) => name.replace(/\.html$/, ''))).toEqual(stems);
  });

  it('are short, safe and distinct for any names', () => {
    const part = fc.oneof(
      fc.constantFrom('con', '.', ' ', '_', '/', 'é', 'e\u0301', '李'.repeat(90), ' (2)'),
      fc.string({ unit: 'binary', maxLength: 2 }),
    );
    const name = fc.array(part, { maxLength: 3 }).map((parts) => parts.join(''));
    fc.assert(
      fc.property(fc.array(name, { maxLength: 8 }), (pupils) => {
        const names = [...fileNamesFor([...pupils, ...pupils]), everyoneFile];
        expect(new Set(names.map((each) => each.normalize().toUpperCase())).size).toBe(names.length);
        for (const each of names) {
          expect(each).toMatch(/^(?!con *\.|[. ])[^<>:"/\\|?*\p{Cc}]+\.html$/iu);
          expect(Buffer.byteLength(each)).toBeLessThan(230);
        }
      }),
      { seed: 1 },
    );
  });
});

describe('a wide trace', () => {
  const tablesOf = (trace) =>
    elementsIn(String(traceTable({ trace, file: null, line: null }, 'Asha Khan.py')), 'table').map(cellsIn);
  const variables = (count) =>
    Array.from({ length: count }, (_, index) => [`player_strength_${index}`, `${index}`]);

  it('stays in one table while upright names let it', () => {
    expect(tablesOf([step(1, Object.fromEntries(variables(14)))])).toHaveLength(1);
  });

  it('goes on in more tables, and loses no value and no output', () => {
    const tables = tablesOf([step(1, Object.fromEntries(variables(50)), 'done')]);
    const cells = tables.flatMap(([headings, ...rows]) =>
      rows.flatMap((row) =>
        row.flatMap((value, column) => (column > 0 && value ? [[headings[column], value]] : [])),
      ),
    );
    expect(tables).toHaveLength(3);
    expect(cells).toEqual([...variables(50), ['Output', 'done']]);
  });
});

describe('code', () => {
  it('keeps every character on its own line, however broken it is', () => {
    const piece = fc.constantFrom(
      '"""',
      "'",
      'f"{',
      '(',
      '\n',
      '\t',
      '  ',
      '#',
      'def f',
      ':',
      '\\',
      '“',
      '😀',
      '1',
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
        const code = pieces.join('');
        expect(highlight(code).map((line) => line.map(({ text }) => text).join(''))).toEqual(
          code.split('\n'),
        );
      }),
      { seed: 1 },
    );
  });

  it('is cut if it is very long, but never at the marked line', async () => {
    const text = `${'('.repeat(20000)}\n${'x = 1\n'.repeat(2000)}wrong\n`;
    const shown = String(listingOf({ name: 'a.py', text }).whole([2002]));
    expect(textsIn(shown, 'mark')).toEqual(['wrong']);
    expect(textsIn(shown, 'pre')[0]).toMatch(/^\({600}…\n.*Only 603 of its 2,002 lines are shown\.$/s);
  });
});

describe("the teacher's word", () => {
  async function pagesWith(decision) {
    const marked = await classOf({ 'Asha Khan.py': roller }, () => ({ dice: fail() }));
    const pages = await feedbackOf({
      ...marked,
      results: marked.results.map((each) => ({ ...each, decision })),
    });
    return Object.values(pages).map(wordsOf);
  }

  it("is on the page and the printed sheet, in place of the marker's", async () => {
    for (const words of await pagesWith({ verdict: 'pass', comment: 'Good <work>', isLapsed: false })) {
      expect(words).toMatch(/Your teacher passed it.*Good <work>/s);
      expect(words).not.toContain('The die is too big');
    }
  });

  it('is left out once it has lapsed', async () => {
    for (const words of await pagesWith({ verdict: 'pass', comment: 'Good work', isLapsed: true })) {
      expect(words).toContain('The die is too big');
      expect(words).not.toMatch(/Your teacher passed|Good work/);
    }
  });
});
