import { percent } from '../text/phrases.ts';
import { filled, padStart, widest } from './columns.ts';
import { fitName } from './fit.ts';
import { type Paint, paint } from './paint.ts';

export function bar(share: number, width: number, colour: Paint): string {
  const full = filled(share, width);
  return colour(full) + paint.faint('░'.repeat(width - full.length));
}

export type NamedChance = readonly [name: string, chance: number, colour: Paint];

export function chanceBars(chances: readonly NamedChance[], width: number): string[] {
  const nameWidth = Math.min(widest(chances.map(([name]) => name)), width - 16);
  return chances.map(
    ([name, chance, colour]) =>
      `${fitName(name, nameWidth)} ${bar(chance, width - nameWidth - 6, colour)} ${padStart(percent(chance), 4)}`,
  );
}
