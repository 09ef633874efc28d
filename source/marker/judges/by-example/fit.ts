import { at } from '../../../../machines/lists.ts';
import { folded, placesIn, type Value } from './values.ts';

/** A value that the answer shows. A `count` is the same in every run, as the numbers of five rounds are. */
export type Fact = Value & { readonly need: 'needed' | 'count' | 'free' };
/** What the answer and a program showed in one run. */
type Pairing = Readonly<{ facts: readonly Fact[]; values: readonly Value[] }>;
/** Each of these forgives other capitals, endings, zeros, dashes and rounding. The last two also forgive other counts. */
export type Allowance = 'form' | 'extras' | 'order';

const decimalsOf = ({ text }: Value) => text.split('.')[1]?.length ?? 0;

export function isSame(fact: Value, value: Value, allowance?: Allowance): boolean {
  if (fact.kind !== value.kind || fact.line.file !== value.line.file) return false;
  if (allowance && fact.kind === 'word') return folded(value.text).startsWith(folded(fact.text));
  if (allowance && fact.kind === 'text') return folded(value.text) === folded(fact.text);
  // A zero that the answer adds may be part of the result, as it is in the time 3:05 and the price 4.50.
  if (!allowance && /^0\d/.test(fact.text) && value.text !== fact.text) return false;
  if (!allowance && /\.\d+0$/.test(fact.text) && decimalsOf(value) !== decimalsOf(fact)) return false;
  // An answer that shows many decimals was not rounded, so its brief may leave the rounding to the pupil.
  const margin =
    allowance && decimalsOf(fact) > 6 && decimalsOf(value) > 0 ? 0.5 / 10 ** decimalsOf(value) : 1e-9;
  return fact.meanings.some((one) =>
    value.meanings.some((other) => one === other || Math.abs(+one - +other) <= margin),
  );
}

/** A dash that is always at a place may be wording, as it is in "Discount: -3", so it gets both meanings. */
function withDashes<Each extends Value>(lists: readonly (readonly Each[])[]): Each[][] {
  const undashed = new Set(lists.flat().flatMap(({ text, blank }) => (text.startsWith('-') ? [] : blank)));
  const bothWays = (each: Each) => ({
    ...each,
    meanings: each.meanings.flatMap((number) => [number, -number]),
  });
  return lists.map((list) => list.map((each) => (undashed.has(each.blank) ? each : bothWays(each))));
}

function loosened(runs: readonly Pairing[]): Pairing[] {
  const [facts, values] = [
    withDashes(runs.map((run) => run.facts)),
    withDashes(runs.map((run) => run.values)),
  ];
  return runs.map((_, run) => ({ facts: at(facts, run), values: at(values, run) }));
}

const isWord = ({ kind }: Value) => kind === 'word';
const wordsOnly = ({ facts, values }: Pairing) => ({
  facts: facts.filter(isWord),
  values: values.filter(isWord),
});

const mostSteps = 300_000;

/** Whether some choice of a program's places gives exactly the facts in every run, or `undefined` if that takes too long. */
export function fits(given: readonly Pairing[], allowance?: Allowance): boolean | undefined {
  const runs = allowance ? loosened(given) : given;
  const [isLoose, inOrder] = [allowance === 'extras' || allowance === 'order', allowance !== 'order'];
  const placeOf = placesIn(runs, isLoose ? Infinity : undefined);
  const isNeeded = ({ need }: Fact) => need === 'needed' || (need === 'count' && !isLoose);
  /** The facts that are left once a value has been shown, or `undefined` if it is not one that may come next. */
  function after(facts: readonly Fact[], value: Value) {
    const open = inOrder && facts.some(isNeeded) ? facts.slice(0, facts.findIndex(isNeeded) + 1) : facts;
    const same = open.filter((fact) => isSame(fact, value, allowance));
    const fact = same.find(isNeeded) ?? same[0];
    return fact && (inOrder ? facts.slice(facts.indexOf(fact) + 1) : facts.filter((each) => each !== fact));
  }
  let steps = 0;
  function search(some: readonly Pairing[], choice: ReadonlyMap<string, boolean>): boolean {
    for (const { facts, values } of some) {
      let left: readonly Fact[] | undefined = facts;
      for (const value of values) {
        const isIn = choice.get(placeOf(value));
        if (isIn) left = after(left, value);
        if (!left || ++steps > mostSteps) return false;
        if (isIn === undefined)
          return [true, false].some((way) => search(some, new Map(choice).set(placeOf(value), way)));
      }
      if (left.some(isNeeded)) return false;
    }
    return true;
  }
  /** A place that ever shows what is no fact is out. Most wrong programs then lack a fact, which needs no search. */
  function hasChoice(some: readonly Pairing[]): boolean {
    const strays = some.flatMap(({ facts, values }) =>
      values.filter((value) => !facts.some((fact) => isSame(fact, value, allowance))),
    );
    const out = new Set(strays.map(placeOf));
    const kept = some.map((run) => ({
      ...run,
      values: run.values.filter((value) => !out.has(placeOf(value))),
    }));
    const lacksFact = ({ facts, values }: Pairing) =>
      values.reduce((left, value) => after(left, value) ?? left, facts).some(isNeeded);
    return !kept.some(lacksFact) && search(kept, new Map());
  }
  // With `extras`, each run has a choice of its own, but they must all agree on the outcome words.
  const groups = allowance === 'extras' ? [runs.map(wordsOnly), ...runs.map((run) => [run])] : [runs];
  return groups.every(hasChoice) || (steps > mostSteps ? undefined : false);
}
