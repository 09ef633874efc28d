import { Box } from 'ink';
import { Announce } from '../../components/announce.tsx';
import { Field } from '../../components/field.tsx';
import { Menu } from '../../components/menu.tsx';
import { Text } from '../../components/text.tsx';
import { hasUnusedPips, legendSize } from './legend.ts';
import type { FaceEntry } from './use-face-entry.ts';

export function Legend({ die, legend }: FaceEntry) {
  if (!legend) return null;
  return (
    <Box flexDirection="column" flexShrink={0} width={legendSize.width}>
      <Text tone="faint">{`  ${legend.heading}`}</Text>
      <Menu {...legend.menu} />
      {hasUnusedPips(die) && <Text tone="faint">{'  5 6   roll again'}</Text>}
    </Box>
  );
}

export function NumberPrompt({ die, field, whose }: FaceEntry & { whose: string }) {
  const prompt = `❯ ${die.name}: `;
  return (
    <Box flexShrink={0}>
      {field ? (
        <Field prompt={prompt} placeholder={`roll for ${whose}`} {...field} />
      ) : (
        <Text>
          <Text tone="marked">{prompt}</Text>
          {`roll for ${whose}`}
        </Text>
      )}
      <Announce lines={[`Roll a ${die.name} for ${whose}.`]} />
    </Box>
  );
}
