import { Box } from 'ink';
import { filled, widest } from '../drawing/columns.ts';
import { cutName } from '../drawing/fit.ts';
import { percent } from '../text/phrases.ts';
import { useSize } from './size.ts';
import { Text, type Tone } from './text.tsx';

/**
 * Only 0% is drawn empty, and only 100% full, so a small chance stays visible. Squares keep stacked bars from
 * merging.
 */
export function Bar({ share, width, tone }: { share: number; width: number; tone: Tone }) {
  const full = Math.min(filled(share, width).length, share < 1 ? width - 1 : width);
  return (
    <Text>
      <Text tone={tone}>{'■'.repeat(full)}</Text>
      <Text tone="faint">{'·'.repeat(width - full)}</Text>
    </Text>
  );
}

export interface Chance {
  readonly name: string;
  readonly chance: number;
  readonly tone: Tone;
}

/** Pads the names to one width, so that the bars line up. */
export function ChanceBars({ chances }: { chances: readonly Chance[] }) {
  const { width } = useSize();
  const nameWidth = Math.min(widest(chances.map(({ name }) => name)), width - 16);
  return chances.map(({ name, chance, tone }) => (
    <Box key={`${tone} ${name}`} justifyContent="space-between" flexShrink={0} width={width}>
      <Box>
        <Box width={nameWidth + 1}>
          <Text>{cutName(name, nameWidth)}</Text>
        </Box>
        <Bar share={chance} width={width - nameWidth - 6} tone={tone} />
      </Box>
      <Text>{percent(chance)}</Text>
    </Box>
  ));
}
