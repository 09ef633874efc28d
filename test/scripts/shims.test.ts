import { styledCharsFromTokens, styledCharsToString, tokenize } from '@alcalzone/ansi-tokenize';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { describe, expect, it } from 'vitest';
import { assign, createActor, StateMachine, setup } from 'xstate';
import { range } from '../../machines/lists.ts';
import {
  styledCharsFromTokens as quickCells,
  styledCharsToString as quickToString,
} from '../../scripts/bundle/shims/ansi-tokenize.mjs';
import { oneCellEach } from '../../scripts/bundle/shims/one-cell.mjs';
import { 'Intl.Segmenter' as Segmenter } from '../../scripts/bundle/shims/segmenter.mjs';
import quickWidth from '../../scripts/bundle/shims/string-width.mjs';
import { setup as setUpOnUse } from '../../scripts/bundle/shims/xstate.mjs';
import { forAll } from '../machines/support/properties.ts';

const simple = range(2 ** 16)
  .map((unit) => String.fromCharCode(unit))
  .filter((each) => oneCellEach.test(each));
const clustering = [...'e\u0301山\r\n\u200d\ufe0f👍🏽🇬🇧\u1112\u1161\u11abกำநி', '👨‍👩‍👧'];
const styles = [1, 2, 22, 31, 32, 39].map((style) => `\x1b[${style}m`);
const lineOf = (...characters: string[]) =>
  fc
    .array(fc.oneof(fc.constantFrom(...characters), fc.constantFrom(...styles)), { maxLength: 40 })
    .map((parts) => parts.join(''));

describe("the bundle's shortcuts give what the real thing gives", () => {
  it('for the width of every character that they take as one cell', () => {
    expect(simple.length).toBeGreaterThan(400);
    expect(simple.filter((each) => stringWidth(each) !== 1)).toEqual([]);
    forAll(lineOf(...simple), (line) => expect(quickWidth(line)).toBe(stringWidth(line)));
  });

  it('and they take braille, box drawing, blocks and shapes, but nothing wide or combining', () => {
    expect([...'⠀⣿─╬▀▟■▲◆●◿⚀⚅'].filter((each) => !oneCellEach.test(each))).toEqual([]);
    expect([...'◽◾山\u0301\u00ad\ufe0f'].filter((each) => oneCellEach.test(each))).toEqual([]);
  });

  it('for the characters of a line, in turn and by position', () => {
    forAll(fc.oneof(lineOf(...simple), lineOf(...clustering)), (line) => {
      const [ours, real] = [new Segmenter().segment(line), new Intl.Segmenter().segment(line)];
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

describe('a statechart that is built on first use', () => {
  const chartOf = (setUp) =>
    setUp({ guards: { isOpen: () => false }, actions: { count: assign({ count: 1 }) } }).createMachine({
      context: { count: 0 },
      initial: 'outside',
      states: {
        outside: { on: { GO: { guard: 'isOpen', target: 'inside', actions: 'count' } } },
        inside: {},
      },
    });

  function run(chart) {
    const actor = createActor(chart).start();
    actor.send({ type: 'GO' });
    return [actor.getPersistedSnapshot(), chart instanceof StateMachine, 'transition' in chart];
  }

  it('runs as the real one does, before and after each provide', () => {
    const [ours, real] = [setUpOnUse, setup].map((setUp) => {
      const chart = chartOf(setUp);
      const open = chart.provide({ guards: { isOpen: () => true } });
      return [open.provide({ actions: { count: assign({ count: 2 }) } }), open, chart].map(run);
    });
    expect(ours).toEqual(real);
    expect(ours.map(([{ context }]) => context.count)).toEqual([2, 1, 0]);
  });
});
