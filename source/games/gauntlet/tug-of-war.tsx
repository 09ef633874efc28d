import { Box } from 'ink';
import type { Pair } from '../../../machines/lists.ts';
import { useSize } from '../../components/size.ts';
import { Text } from '../../components/text.tsx';

interface TugOfWarProps {
  readonly strengths: Pair<number>;
  /** The hero loses this much strength if the dice are accepted as they are. */
  readonly atRisk: number;
}

/** The two strengths are drawn as one rope. Its parts differ in shape, so that they are clear without colour. */
export function TugOfWar({ strengths: [hero, foe], atRisk }: TugOfWarProps) {
  const width = useSize().width - 6;
  const cells = (strength: number) => Math.ceil((Math.max(0, strength) * width) / (hero + foe));
  const [safe, held] = [cells(hero - atRisk), cells(hero)];
  return (
    <Box flexShrink={0}>
      <Text>
        <Text tone="first" bold>
          {`${hero}`.padStart(2)}
        </Text>{' '}
        <Text tone="first">{'█'.repeat(safe)}</Text>
        <Text tone="alarm">{'×'.repeat(held - safe)}</Text>
        <Text tone="second">{'░'.repeat(width - held)}</Text> <Text tone="second" bold>{`${foe}`}</Text>
      </Text>
    </Box>
  );
}
