import { createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { renderToString, Text } from 'ink';
import { createElement } from 'react';
import importedWidth from 'string-width';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { range } from '../../machines/lists.ts';
import {
  styledCharsFromTokens as quickCells,
  styledCharsToString as quickToString,
} from '../../scripts/swaps/ansi-tokenize.mjs';
import { fetch as quickFetch } from '../../scripts/swaps/fetch.mjs';
import { oneCellEach } from '../../scripts/swaps/one-cell.mjs';
import { 'Intl.Segmenter' as Segmenter } from '../../scripts/swaps/segmenter.mjs';
import quickWidth from '../../scripts/swaps/string-width.mjs';
import { forAll } from '../machines/support/properties.ts';

// An import would be swapped, so these come straight from Node.
const published = createRequire(import.meta.url);
const stringWidth = published('string-width').default;
const { styledCharsFromTokens, styledCharsToString, tokenize } = published(
  '../../node_modules/@alcalzone/ansi-tokenize/build/index.js',
);
const NodesSegmenter = runInNewContext('Intl.Segmenter');

const simple = range(2 ** 16)
  .map((unit) => String.fromCharCode(unit))
  .filter((each) => oneCellEach.test(each));
const clustering = [...'e\u0301山\r\n\u200d\ufe0f👍🏽🇬🇧\u1112\u1161\u11abกำநி', '👨‍👩‍👧'];
const styles = [1, 2, 22, 31, 32, 39].map((style) => `\x1b[${style}m`);
const lineOf = (...characters: string[]) =>
  fc
    .array(fc.oneof(fc.constantFrom(...characters), fc.constantFrom(...styles)), { maxLength: 40 })
    .map((parts) => parts.join(''));

describe('the swaps give what the real thing gives', () => {
  it('for the width of every character that they take as one cell', () => {
    expect(simple.length).toBeGreaterThan(400);
    expect(simple.filter((each) => stringWidth(each) !== 1)).toEqual([]);
    forAll(lineOf(...simple), (line) => expect(quickWidth(line)).toBe(stringWidth(line)));
  });

  it('for the width of any other text, and with options', () => {
    forAll(lineOf(...clustering), (line) => expect(quickWidth(line)).toBe(stringWidth(line)));
    expect(quickWidth('─', { ambiguousIsNarrow: false })).toBe(2);
  });

  it('and they take braille, box drawing, blocks and shapes, but nothing wide or combining', () => {
    expect([...'⠀⣿─╬▀▟■▲◆●◿⚀⚅'].filter((each) => !oneCellEach.test(each))).toEqual([]);
    expect([...'◽◾山\u0301\u00ad\ufe0f'].filter((each) => oneCellEach.test(each))).toEqual([]);
  });

  it('for the characters of a line, in turn and by position', () => {
    forAll(fc.oneof(lineOf(...simple), lineOf(...clustering)), (line) => {
      const [ours, real] = [new Segmenter().segment(line), new NodesSegmenter().segment(line)];
      expect([...ours]).toEqual([...real]);
      for (const index of range(line.length + 1))
        expect(ours.containing(index)).toEqual(real.containing(index));
    });
  });

  it('for the colour codes of a row', () => {
    forAll(lineOf('a', ' ', '山'), (line) => {
      const cells = styledCharsFromTokens(tokenize(line));
      const ours = quickCells(tokenize(line));
      expect(ours).toEqual(cells);
      expect(quickToString(ours)).toBe(styledCharsToString(cells));
    });
  });
});

it('fetch reads a data: URL as Node does', async () => {
  const url = `data:application/octet-stream;base64,${Buffer.from(range(256)).toString('base64')}`;
  expect([...new Uint8Array(await (await quickFetch(url)).arrayBuffer())]).toEqual(range(256));
  expect(await (await quickFetch('data:,plain')).text()).toBe('plain');
});

it('the tests run on the swaps, and so does Ink within them', () => {
  expect([importedWidth, Intl.Segmenter, fetch]).toEqual([quickWidth, Segmenter, quickFetch]);
  const pattern = vi.spyOn(oneCellEach, 'test');
  onTestFinished(() => pattern.mockRestore());
  renderToString(createElement(Text, null, 'Swapped'));
  // Only the swap for string-width is ever given a single letter of a word.
  expect(pattern).toHaveBeenCalledWith('w');
});
