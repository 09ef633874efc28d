import { describe, expect, it, onTestFinished } from 'vitest';
import { bind, lowestPriority, lowPriority } from '../../source/components/bindings.ts';
import { ChanceBars } from '../../source/components/chance-bar.tsx';
import { Dice } from '../../source/components/die.tsx';
import { Field } from '../../source/components/field.tsx';
import { Footer } from '../../source/components/footer.tsx';
import { Frame } from '../../source/components/frame.tsx';
import { Fill, Sections } from '../../source/components/layout.tsx';
import { List } from '../../source/components/list.tsx';
import { Menu } from '../../source/components/menu.tsx';
import { Panel } from '../../source/components/panel.tsx';
import { Scoreboard } from '../../source/components/scoreboard.tsx';
import { Figure, Table } from '../../source/components/table.tsx';
import { Paragraph, Text } from '../../source/components/text.tsx';
import { numbered, useMenu } from '../../source/components/use-menu.ts';
import { charset } from '../../source/drawing/charset.ts';
import { draw } from './draw.tsx';

function useAscii() {
  charset.ascii = true;
  onTestFinished(() => {
    charset.ascii = false;
  });
}

describe('a panel', () => {
  const panel = (
    <Panel title="A very long title" width={16} height={4}>
      <Paragraph>one two three four five six seven</Paragraph>
    </Panel>
  );

  it('has its title in its border, and cuts off what does not fit', () => {
    expect(draw(panel)).toEqual([
      '╭─ A very lo… ─╮',
      '│ one two      │',
      '│ three four   │',
      '╰──────────────╯',
    ]);
  });

  it('can go on with a long title inside', () => {
    const rows = draw(
      <Panel title="Player 1 leads 1–0, 1 drawn" wrapsTitle width={29} height={4}>
        <Text>score</Text>
      </Panel>,
    );
    expect(rows.join('\n')).toMatch(/^╭─ Player 1 leads 1–0, ─+╮\n│ +1 drawn +│\n│ score/);
  });

  it('is plain in ASCII', () => {
    useAscii();
    expect(draw(panel)[0]).toBe('+- A very lo~ -+');
  });
});

describe('the frame', () => {
  const sidebar = { title: 'Side', body: <Text>the body</Text>, strip: () => ['the gist'] };
  const frame = (width: number, height: number) => {
    const parts = {
      crumbs: ['Game'],
      corner: 'seed 7',
      title: 'Main',
      notices: [{ text: 'Bad file.', tone: 'alarm' }],
    };
    return draw(
      <Frame {...parts} window={{ width, height }} sidebar={sidebar} keys={[bind('q', 'quit')]}>
        <Text>play</Text>
      </Frame>,
      width,
      99,
    );
  };

  it('fills the window, with the sidebar beside the main panel', () => {
    const rows = frame(80, 24);
    expect(rows).toHaveLength(24);
    expect(rows[0]).toMatch(/^ Dice Pavilion › Game +seed 7$/);
    expect(rows[2]).toMatch(/^│ play +││ the body +│$/);
    expect(rows.slice(-2)).toEqual([' Bad file.', ' q quit']);
  });

  it('folds the sidebar into a strip in a small window', () => {
    const rows = frame(50, 16);
    expect([rows.length, rows[1], rows.join().includes('the body')]).toEqual([16, ' the gist', false]);
  });
});

it.each([
  [60, 'Enter done   s statechart   ? help   q quit'],
  [40, 'Enter done  s statechart  ? help  q quit'],
  [39, 'Enter done   ? help   q quit'],
  [28, 'Enter done   ? help   q quit'],
  [8, '? help'],
])('a footer of %i columns drops its least needed keys first', (width, line) => {
  const keys = [
    lowPriority(bind('enter', 'done')),
    lowestPriority(bind('s', 'statechart')),
    bind('?', 'help'),
    lowPriority(bind('q', 'quit')),
  ];
  expect(draw(<Footer keys={keys} width={width} />, width)).toEqual([line]);
});

it('the narrowest footer keeps Enter and a way out, however many keys a screen has', () => {
  for (const way of [[bind('escape', 'menu')], []]) {
    for (let count = 0; count <= 8; count++) {
      const keys = [
        ...[...'abdefghw'].slice(0, count).map((key) => bind(key, 'something')),
        lowPriority(bind('enter', 'done')),
        bind('?', 'help'),
        ...way,
        lowPriority(bind('q', 'quit')),
      ];
      const [line] = draw(<Footer keys={keys} width={48} />, 48);
      expect(line).toMatch(way.length > 0 ? /Enter done.*Esc menu/ : /Enter done.*q quit/);
    }
  }
});

it('no line of a paragraph starts with a space, at any width', () => {
  const text = "Run a folder of pupils' Python programs, and see what is wrong with each.";
  for (let width = 10; width <= 50; width++) {
    const rows = draw(<Paragraph tone="faint">{text}</Paragraph>, width);
    expect(rows.join(' ')).toBe(text);
  }
});

describe('sections', () => {
  const sections = (
    <>
      <Sections>
        <Text>one</Text>
        {false}
        <Text>two</Text>
      </Sections>
      <Fill leastRows={2}>{({ height }) => <Text>{`${height} rows`}</Text>}</Fill>
    </>
  );

  it.each([
    [7, ['', 'one', '', 'two', '3 rows']],
    [5, ['', 'one', '', 'two']],
    [2, ['one', 'two']],
  ])('in %i rows have gaps, and a filler, only as far as there is room', (height, rows) => {
    expect(draw(sections, 30, height)).toEqual(rows);
  });
});

describe('a table', () => {
  const rows = [
    ['Alexandria Ray', 7, '9 → 12'],
    ['山田', 120, ''],
  ];

  it('lines up wide characters', () => {
    expect(draw(<Table rows={rows} align="lrl" />)).toEqual([
      'Alexandria Ray    7  9 → 12',
      '山田            120',
    ]);
  });

  it('shortens the names in the middle, and never a figure, in either charset', () => {
    expect(draw(<Table rows={rows} align="lrl" />, 20)[0]).toBe('Alex… Ray   7 9 → 12');
    useAscii();
    expect(draw(<Table rows={rows} align="lrl" />, 20)[0]).toMatch(/^Alex~.*Ray +7 9 -> 12$/);
  });

  it('sets a figure at the far end of its label', () => {
    expect(draw(<Figure label="Alexandria Ray" value={120} />, 13)).toEqual(['Alex… Ray 120']);
  });
});

it('a chance bar is empty or full only for a certainty', () => {
  const chances = [0, 0.001, 0.5, 0.999, 1].map((chance, nth) => ({
    name: `P${nth}`,
    chance,
    tone: 'plain',
  }));
  expect(draw(<ChanceBars chances={chances} />, 18)).toEqual([
    'P0 ··········   0%',
    'P1 ■·········  <1%',
    'P2 ■■■■■·····  50%',
    'P3 ■■■■■■■■■· >99%',
    'P4 ■■■■■■■■■■ 100%',
  ]);
});

it('the scoreboard marks whose turn it is, and says when the chances are not ready', () => {
  const sides = [
    { name: 'Asha', score: '12', tone: 'first', hasTurn: false },
    { name: 'Ben', score: '7', tone: 'second', hasTurn: true },
  ];
  const text = draw(
    <Scoreboard headline={{ text: '7', tone: 'second' }} sides={sides} note="needs 6" chances={[]} />,
    20,
  ).join('\n');
  expect(text).toMatch(/ {2}Asha +12\n▸ Ben +7\n +needs 6/);
  expect(text).toContain('working it out…');
});

it('dice stand side by side, each over its label', () => {
  const dice = [4, 12].map((sides) => ({ sides, face: 3, label: `d${sides}`, tone: 'plain' }));
  const rows = draw(<Dice dice={dice} size="normal" />, 47);
  expect(rows).toHaveLength(7);
  expect(rows[6]).toMatch(/^ {14}d4 {14}d12$/);
});

it('a menu that is short of rows keeps the marked entry in view, and counts the rest', () => {
  const entries = numbered([...'ABCDEFGHIJK'].map((label) => ({ label })));
  expect(draw(<Menu entries={entries} index={9} hasMoved rows={3} />)).toEqual([
    '  9  I',
    '❯ 0  J',
    '  ▲ 8 above  ▼ 1 below',
  ]);
});

it('a menu can start with no mark, and then gives Enter nothing to choose', () => {
  function Unmarked() {
    const { menu, keys } = useMenu([{ label: 'one' }, { label: 'two' }], 'none');
    return (
      <>
        <Menu {...menu} />
        <Footer keys={keys} width={30} />
      </>
    );
  }
  expect(draw(<Unmarked />)).toEqual(['  one', '  two', '↑↓ move']);
});

it.each([
  ['', '', '> ▏Player 1'],
  ['As', 'ha', '> As▏ha'],
  ['A long name that overflows', '', '> … overflows▏'],
])('a field shows its cursor between "%s" and "%s"', (before, after, row) => {
  expect(
    draw(<Field prompt="> " placeholder="Player 1" line={{ before, after }} isSelected={false} />, 15),
  ).toEqual([row]);
});

it('a list works out only the rows in view', () => {
  const items = Array.from({ length: 10_000 }, (_, nth) => nth);
  const asked = [];
  const row = (item) => `item ${asked.push(item) && item}`;
  const list = { items, total: items.length, index: 5000, filter: '' };
  expect(draw(<List list={list} empty="None." row={row} spoken={String} />, 30, 4)).toEqual([
    '  item 4999',
    '❯ item 5000',
    '  item 5001',
    '5,001 of 10,000',
  ]);
  expect(asked).toEqual([4999, 5000, 5001]);
});
