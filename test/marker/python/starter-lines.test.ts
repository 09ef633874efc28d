import { expect, it } from 'vitest';
import { isBlameless } from '../../../source/marker/python/starter-lines.ts';

const load = 'def load():\n    return rows[0]\n';
const show = 'def show():\n    print("Scores")\n    print(load())\n';
const starter = `${load}\n${show}\nrows = []\nshow()\n`;
const answer = starter.replace('"Scores"', '"Top"').replace('[]', '[1]');

function blamelessIn(text, more = {}) {
  const source = { main: 'a.py', files: [{ name: 'a.py', text }] };
  const isAt = (_, nth) => isBlameless({ starter, answer }, source, { file: 'a.py', line: nth + 1, ...more });
  return text.split(/\r?\n/).filter(isAt);
}

const untouched = ['def load():', '    return rows[0]', 'show()'];

it('spares the lines that the answer keeps, unless it changes their function', () => {
  expect(blamelessIn(starter)).toEqual(untouched);
});

it('spares them when functions are moved, and with other line ends', () => {
  const moved = `# Mine\n${show}\n\n${load}rows = []\nshow()\n`;
  expect(blamelessIn(moved.replaceAll('\n', '\r\n'))).toEqual(untouched);
});

it('does not spare a line that the pupil changed, indented or added', () => {
  const changed = starter.replace('rows[0]', 'rows[1]').replace('\nshow()', '\nif rows:\n    show()');
  expect(blamelessIn(changed)).toEqual(['def load():']);
});

it("does not spare a line of the pupil's own module, or the line that Python cannot read", () => {
  expect(blamelessIn(starter, { file: 'b.py' })).toEqual([]);
  expect(blamelessIn(starter, { error: 'IndentationError' })).toEqual([]);
});
