import { expect, it } from 'vitest';
import { CodeView } from '../../source/components/code-view.tsx';
import { Panes } from '../../source/components/panes.tsx';
import { Picture } from '../../source/components/picture.tsx';
import { useSize } from '../../source/components/size.ts';
import { TraceTable } from '../../source/components/trace-table.tsx';
import { draw } from './draw.tsx';

const scroll = { top: undefined, drawn: { current: { top: 0, last: 0 } } };

it('code opens on its marked line', () => {
  const text = Array.from({ length: 40 }, (_, index) => `n = ${index + 1}`).join('\n');
  expect(draw(<CodeView text={text} marked={20} scroll={scroll} />, 30, 4)).toEqual([
    '  19 n = 19',
    '► 20 n = 20',
    '  21 n = 21',
    '… more below',
  ]);
});

it('a long line of code wraps under its indent, and a control is shown as a question mark', () => {
  const text = 'if a:\r\n\tprint(one, two, three)\r\n# \x1b[2J\x07\n';
  expect(draw(<CodeView text={text} marked={null} scroll={scroll} />, 28, 6)).toEqual([
    '  1 if a:',
    '  2     print(one, two,',
    '        … three)',
    '  3 # ?[2J?',
  ]);
});

const rows = [
  { file: 'a.py', line: 2, changed: { strength: '12', constructor: '3' }, printed: '' },
  { file: 'a.py', line: 10, changed: { strength: '9' }, printed: 'Hit\x1b\n' },
];
const trace = <TraceTable rows={rows} marked={{ file: 'a.py', line: 10 }} scroll={scroll} />;

it('a trace table has a column for each variable', () => {
  expect(draw(trace, 50)).toEqual([
    '  Line  strength  constructor  Printed',
    '     2  12        3',
    '►   10  9                      Hit?',
  ]);
});

it('a narrow trace table lists what each line changed', () => {
  expect(draw(trace, 34)).toEqual([
    '  Line  Changed          Printed',
    '     2  strength = 12',
    '        constructor = 3',
    '►   10  strength = 9     Hit?',
  ]);
});

it.each([
  [undefined, 13, [4, 2, 4]],
  ['c', 13, [0, 0, 10]],
  ['b', 13, [4, 2, 4]],
  [undefined, 8, [3, 2, 0]],
])('with pane %s open, %i rows are shared as %j', (open, height, shares) => {
  const panes = Object.entries({ a: 20, b: 2, c: 20 }).map(([title, wanted]) => ({
    title,
    isOpen: title === open,
    rowsWanted: () => wanted,
    body: <Rows of={title} />,
  }));
  const drawn = draw(<Panes panes={panes} />, 20, height);
  expect(panes.map(({ title }) => drawn.filter((row) => row === title).length)).toEqual(shares);
});

function Rows({ of }) {
  return <Picture lines={Array(useSize().height).fill(of)} />;
}
