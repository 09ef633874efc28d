import { at } from '../../../../machines/lists.ts';
import { folded, placesOf, type Value } from './values.ts';

/** A value that the answer shows. A `count` is the same in every run, as the numbers of five rounds are. */
export interface Fact extends Value {
  readonly need: 'needed' | 'count' | 'free';
}

/** What the answer and a program showed in one run, in one file or, if `file` is empty, on the screen. */
export interface Pairing {
  readonly file: string;
  readonly facts: readonly Fact[];
  readonly values: readonly Value[];
}

/** A program that fits only with one of these allowances may be right or wrong. */
export type Allowances = readonly ('form' | 'counts' | 'rows' | 'extras' | 'order')[];

const decimalsOf = ({ text }: Value) => text.split('.')[1]?.length ?? 0;

export function isSame(fact: Value, value: Value, allowances: Allowances): boolean {
  const isLoose = allowances.includes('form');
  // An answer that shows many decimals was not rounded, so its brief may leave the rounding to the pupil.
  const margin =
    isLoose && decimalsOf(fact) > 6 && decimalsOf(value) > 0 ? 0.5 / 10 ** decimalsOf(value) : 1e-9;
  const areSame = (wanted: number | string, shown: number | string) =>
    typeof wanted === 'number' && typeof shown === 'number'
      ? Math.abs(wanted - shown) <= margin
      : wanted === shown || (isLoose && folded(`${wanted}`) === folded(`${shown}`));
  return fact.meanings.some((wanted) => value.meanings.some((shown) => areSame(wanted, shown)));
}

const [mostSteps, mostPlaces] = [300_000, 2500];

/**
 * Looks for a choice of the program's places that gives exactly the facts, in every pairing. A place is in or out
 * from its first use. It gives `undefined` if the search runs too long.
 */
export function fits(pairings: readonly Pairing[], allowances: Allowances = []): boolean | undefined {
  const isNeeded = ({ need }: Fact) =>
    need === 'needed' || (need === 'count' && !allowances.includes('counts'));
  const inOrder = !allowances.includes('order');
  /** The facts that are left once a value has been shown, or `undefined` if it is not one that may come next. */
  function after(facts: readonly Fact[], value: Value) {
    const open = inOrder && facts.some(isNeeded) ? facts.slice(0, facts.findIndex(isNeeded) + 1) : facts;
    const same = open.filter((fact) => isSame(fact, value, allowances));
    const fact = same.find(isNeeded) ?? same[0];
    return fact && (inOrder ? facts.slice(facts.indexOf(fact) + 1) : facts.filter((each) => each !== fact));
  }
  // Most wrong programs lack some fact altogether, which needs no search.
  const lacksFact = ({ facts, values }: Pairing) =>
    values.reduce((left, value) => after(left, value) ?? left, facts).some(isNeeded);
  if (pairings.some(lacksFact)) return false;

  const placeOf = placesOf(
    pairings.flatMap(({ values }) => values),
    allowances.includes('rows') ? Infinity : undefined,
  );
  const runs = pairings.map(({ facts, values }, run) => {
    const isOwn = (value: Value) => allowances.includes('extras') && value.kind !== 'word';
    return {
      facts,
      shown: values.map((value) => ({ value, place: `${placeOf(value)}|${isOwn(value) ? run : ''}` })),
    };
  });
  const lastRuns = new Map(runs.flatMap(({ shown }, run) => shown.map(({ place }) => [place, run])));
  // A place that ever shows a value which is no fact of its run is out. This keeps the search short.
  const strays = runs.flatMap(({ facts, shown }) =>
    shown.filter(({ value }) => !facts.some((fact) => isSame(fact, value, allowances))),
  );
  const choice = new Map(strays.map(({ place }) => [place, false]));
  const deadEnds = new Set<string>();
  let steps = 0;

  function fromRun(run: number): boolean {
    if (run === runs.length) return true;
    const key = [
      run,
      ...[...choice].filter(([place, isIn]) => isIn && (lastRuns.get(place) ?? 0) >= run),
    ].join();
    return deadEnds.size < deadEnds.add(key).size && fromValue(run, 0, at(runs, run).facts);
  }

  function fromValue(run: number, start: number, facts: readonly Fact[]): boolean {
    let left: readonly Fact[] | undefined = facts;
    for (const [offset, { value, place }] of at(runs, run).shown.slice(start).entries()) {
      if (choice.size > strays.length + mostPlaces) steps = mostSteps;
      if (!left || ++steps > mostSteps) return false;
      const before = left;
      if (!choice.has(place)) {
        const found = [true, false].some(
          (isIn) => choice.set(place, isIn) && fromValue(run, start + offset, before),
        );
        choice.delete(place);
        return found;
      }
      if (choice.get(place)) left = after(left, value);
    }
    return left !== undefined && !left.some(isNeeded) && fromRun(run + 1);
  }

  return fromRun(0) || (steps > mostSteps ? undefined : false);
}
