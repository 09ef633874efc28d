import { type Die, isNumbered, type Roll } from '../../machines/dice/die.ts';
import { numberedDice } from '../../machines/dice/numbered.ts';
import { at } from '../../machines/lists.ts';
import type { Banner } from '../components/banner.tsx';
import { Dice, gapBetweenDice } from '../components/die.tsx';
import { useSize } from '../components/size.ts';
import { type DieView, dieSizes } from '../drawing/die.ts';
import type { Size } from '../drawing/fit.ts';

const sizeFor = (count: number, { width, height }: Size) =>
  count * (dieSizes.large.width + gapBetweenDice) <= width && height >= 36 ? 'large' : 'normal';

const BannerDice = ({ dice }: { dice: readonly DieView[] }) => (
  <Dice dice={dice} size={sizeFor(dice.length, useSize())} />
);

interface ShownDie {
  readonly die: Die;
  /** A die without a face is drawn blank, as if waiting to be thrown. */
  readonly face?: Roll['face'];
  readonly pips?: boolean;
  readonly tone?: DieView['tone'];
}

export function diceBanner(...shown: readonly ShownDie[]): Banner {
  const dice = shown.map(({ die, ...rest }): DieView => {
    const tone = rest.face === undefined ? 'faint' : 'plain';
    return { tone, ...rest, label: die.name, sides: die.sides.length };
  });
  return {
    rows: (size) => dieSizes[sizeFor(dice.length, size)].height,
    picture: <BannerDice dice={dice} />,
  };
}

/** A die's best face is its highest number, or its first face if it has no numbers. */
function onItsBestFace(die: Die): ShownDie {
  const highest = Math.max(...die.sides.map(({ face }) => Number(face) || 0));
  return { die, face: highest || at(die.sides, 0).face, pips: isNumbered(die) && highest === 6 };
}

export const bannerOf = (dice: readonly Die[]) => diceBanner(...dice.slice(0, 3).map(onItsBestFace));

export const numberedDiceBanner = bannerOf(numberedDice);
