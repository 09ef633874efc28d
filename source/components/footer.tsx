import { spaces, widthOf } from '../drawing/columns.ts';
import { paint } from '../drawing/paint.ts';
import { type Binding, shownKeys } from './bindings.ts';
import { Text } from './text.tsx';

/** Enter, the help and one way out rank highest, so that they stay in a crowded footer. */
function prioritiesOf(bindings: readonly Binding[]): number[] {
  const wayOut = shownKeys(bindings).some(([keys]) => keys === 'Esc') ? 'Esc' : 'q';
  return bindings.map(({ shows, priority = 2 }) => {
    if (!shows || shows[0] === '?') return Infinity;
    return shows[0] === wayOut || shows[0].endsWith('Enter') ? 3 : priority;
  });
}

/** Drops keys until the line fits, starting with the last of the lowest priority. The help still lists them all. */
function fitKeys(bindings: readonly Binding[], width: number) {
  const shown = shownKeys(bindings);
  const gap = [3, 2].find(
    (each) => widthOf(shown.map((parts) => parts.join(' ')).join(spaces(each))) <= width,
  );
  if (gap) return { shown, gap };
  const priorities = prioritiesOf(bindings);
  return fitKeys(bindings.toSpliced(priorities.lastIndexOf(Math.min(...priorities)), 1), width);
}

export function Footer({ keys, width }: { keys: readonly Binding[]; width: number }) {
  const { shown, gap } = fitKeys(keys, width);
  return <Text>{shown.map(([key, meaning]) => `${paint.marked(key)} ${meaning}`).join(spaces(gap))}</Text>;
}
