import { at } from '../../../../machines/lists.ts';
import { folded, placesOf, type Value } from './values.ts';

/** A value that the answer shows. A `count` is the same in every run, as the numbers of five rounds are. */
export interface Fact extends Value {
  readonly need: 'needed' | 'count' | 'free';
}

/** What the answer and a program showed in one run, on the screen or in one file. */
export interface Pairing {
  readonly facts: readonly Fact[];
  readonly values: readonly Value[];
}

/** A program that fits only with one of these allowances may be right or wrong. */
export type Allowance = 'form' | 'counts' | 'extras' | 'order';

const decimalsOf = ({ text }: Value) => text.split('.')[1]?.length ?? 0;

function isSame(fact: Fact, value: Value, allowances: readonly Allowance[]): boolean {
  const isLoose = allowances.includes('form');
  // An answer that shows many decimals was not rounded, so its brief may leave the rounding to the pupil.
  const mayRound = isLoose && decimalsOf(fact) > 6 && decimalsOf(value) > 0;
  const margin = mayRound ? 0.5 / 10 ** decimalsOf(value) : 1e-9;
  return fact.meanings.some((wanted) =>
    value.meanings.some((shown) => {
      if (typeof wanted === 'number') return typeof shown === 'number' && Math.abs(wanted - shown) <= margin;
      return wanted === shown || (isLoose && folded(wanted) === folded(String(shown)));
    }),
  );
}

export const isNeeded = ({ need }: Fact, allowances: readonly Allowance[]) =>
  need === 'needed' || (need === 'count' && !allowances.includes('counts'));

/** The facts that are left once a value has been shown, or `undefined` if it is not one that may come next. */
function after(facts: readonly Fact[], value: Value, allowances: readonly Allowance[]) {
  const inOrder = !allowances.includes('order');
  const next = facts.findIndex((fact) => isNeeded(fact, allowances));
  const open = inOrder && next >= 0 ? facts.slice(0, next + 1) : facts;
  const needed = open.findIndex((fact) => isNeeded(fact, allowances) && isSame(fact, value, allowances));
  const index = needed >= 0 ? needed : open.findIndex((fact) => isSame(fact, value, allowances));
  if (index < 0) return undefined;
  return inOrder ? facts.slice(index + 1) : facts.toSpliced(index, 1);
}

/** Whether every fact is somewhere among the values. This is quick, and is true of every program that fits. */
export const hasFacts = ({ facts, values }: Pairing, allowances: readonly Allowance[]) =>
  values
    .reduce((left, value) => after(left, value, allowances) ?? left, facts)
    .every((fact) => !isNeeded(fact, allowances));

/** How far the last pairing could be followed: the facts that were left, and the value to look at next. */
export interface Furthest {
  readonly left: readonly Fact[];
  readonly index: number;
  /** Whether that value is at a place which has given facts, and is not the next fact. */
  readonly isWrong: boolean;
}

const [mostSteps, mostPlaces] = [300_000, 2500];

/**
 * Looks for a choice of the program's places that gives exactly the facts, in every pairing. A place is in or out
 * from its first use. It gives `undefined` if the search runs too long.
 */
export function fits(
  pairings: readonly Pairing[],
  allowances: readonly Allowance[] = [],
  onProgress?: (furthest: Furthest) => void,
): boolean | undefined {
  if (!onProgress && !pairings.every((pairing) => hasFacts(pairing, allowances))) return false;
  const hasExtras = allowances.includes('extras');
  const everyValue = pairings.flatMap(({ values }) => values);
  const placeOf = placesOf(everyValue, hasExtras ? Infinity : undefined);
  const places = pairings.map(({ values }, run) =>
    values.map((value) => `${placeOf(value)}${hasExtras && value.kind !== 'word' ? `|${run}` : ''}`),
  );
  const lastRuns = new Map(places.flatMap((list, run) => list.map((place) => [place, run])));
  const choice = new Map<string, boolean>();
  // A place that ever shows a value which is no fact of its run is out. This keeps the search short.
  for (const [run, { facts, values }] of pairings.slice(0, onProgress ? -1 : undefined).entries())
    for (const [index, value] of values.entries())
      if (!facts.some((fact) => isSame(fact, value, allowances)))
        choice.set(at(at(places, run), index), false);
  const deadEnds = new Set<string>();
  let steps = 0;

  function fromRun(run: number): boolean {
    if (run === pairings.length) return true;
    const key = [
      run,
      ...[...choice].filter(([place, isIn]) => isIn && (lastRuns.get(place) ?? 0) >= run),
    ].join();
    if (deadEnds.has(key)) return false;
    deadEnds.add(key);
    return fromValue(run, 0, at(pairings, run).facts, 0);
  }

  function fromValue(run: number, start: number, facts: readonly Fact[], depth: number): boolean {
    const { values } = at(pairings, run);
    const note = run === pairings.length - 1 ? onProgress : undefined;
    let left = facts;
    if (start === 0) note?.({ left, index: 0, isWrong: false });
    for (let index = start; index < values.length; index++) {
      if (depth > mostPlaces) steps = mostSteps;
      if (++steps > mostSteps) return false;
      const place = at(at(places, run), index);
      if (!choice.has(place)) {
        const fitsAs = (isIn: boolean) => fromValue(run, index, left, choice.set(place, isIn).size);
        const canBeIn = after(left, at(values, index), allowances) !== undefined;
        const found = (canBeIn && fitsAs(true)) || fitsAs(false);
        choice.delete(place);
        return found;
      }
      if (!choice.get(place)) continue;
      const next = after(left, at(values, index), allowances);
      note?.(next ? { left: next, index: index + 1, isWrong: false } : { left, index, isWrong: true });
      if (!next) return false;
      left = next;
    }
    return !left.some((fact) => isNeeded(fact, allowances)) && fromRun(run + 1);
  }

  return fromRun(0) || (steps > mostSteps ? undefined : false);
}
