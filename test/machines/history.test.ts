import fc from 'fast-check';
import { expect, it } from 'vitest';
import { append, emptyHistory, replaceLast, toArray } from '../../machines/history.ts';
import { between, forAll } from './support/properties.ts';

it('a history holds what an array would, and a longer one leaves the shorter as it was', () => {
  forAll(fc.tuple(fc.array(fc.nat(), { minLength: 1 }), between(1, 20)), ([items, count]) => {
    const history = items.reduce((now, item) => append(now, item), emptyHistory);
    expect(toArray(append(history, -1))).toEqual([...items, -1]);
    expect(toArray(replaceLast(history, -1))).toEqual(items.with(-1, -1));
    expect([history.length, history.last, toArray(history, count)]).toEqual([
      items.length,
      items.at(-1),
      items.slice(-count),
    ]);
  });
});
