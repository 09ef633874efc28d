import type { Die, Roll } from '../../machines/dice/die.ts';
import { Dice, type DieProps } from '../components/die.tsx';
import { useSize } from '../components/size.ts';
import { dieSizes } from '../drawing/die.ts';
import type { Size } from '../drawing/fit.ts';
import type { Banner } from './menu-screen.tsx';

const sizeFor = ({ width, height }: Size) => (width >= 90 && height >= 42 ? 'large' : 'normal');

const BannerDice = ({ dice }: { dice: readonly DieProps[] }) => (
  <Dice dice={dice} size={sizeFor(useSize())} />
);

/** Dice for show above a menu, each on the given face. */
export function diceBanner(...shown: readonly { die: Die; face: Roll['face']; pips?: boolean }[]): Banner {
  const dice = shown.map(
    ({ die, ...rest }) => ({ ...rest, label: die.name, sides: die.sides.length, tone: 'plain' }) as const,
  );
  return { rows: (size) => dieSizes[sizeFor(size)].height, picture: <BannerDice dice={dice} /> };
}
