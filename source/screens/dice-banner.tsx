import type { Die, Roll } from '../../machines/dice/die.ts';
import { Dice } from '../components/die.tsx';
import { dieSizes } from '../drawing/die.ts';
import type { Banner } from './menu-screen.tsx';

/** Dice for show above a menu, each on the given face. */
export function diceBanner(...shown: readonly { die: Die; face: Roll['face']; pips?: boolean }[]): Banner {
  const dice = shown.map(
    ({ die, ...rest }) => ({ ...rest, label: die.name, sides: die.sides.length, tone: 'plain' }) as const,
  );
  return { rows: () => dieSizes.normal.height, picture: <Dice dice={dice} size="normal" /> };
}
