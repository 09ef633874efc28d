import { Box } from 'ink';
import { type DieSize, type DieView, drawDie } from '../drawing/die.ts';
import { Picture } from './picture.tsx';

/** Trailing blanks are trimmed from a die with no label, so that it takes no more width than its picture. */
export function Die({ size, ...die }: DieView & { size: DieSize }) {
  const lines = drawDie(die, size);
  return <Picture lines={die.label ? lines : lines.map((line) => line.trimEnd())} />;
}

export const gapBetweenDice = 1;

export function Dice({ dice, size }: { dice: readonly DieView[]; size: DieSize }) {
  return (
    <Box justifyContent="center" columnGap={gapBetweenDice} flexShrink={0}>
      {dice.map((die, place) => (
        <Die key={place} {...die} size={size} />
      ))}
    </Box>
  );
}
