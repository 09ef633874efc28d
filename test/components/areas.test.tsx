import chalk from 'chalk';
import { Box, renderToString } from 'ink';
import { expect, it, onTestFinished } from 'vitest';
import { WithAside, WithBelow } from '../../source/components/areas.tsx';
import { cupBanner } from '../../source/components/banner.tsx';
import { Placard } from '../../source/components/placard.tsx';
import { useSize } from '../../source/components/size.ts';
import { Paragraph, Text } from '../../source/components/text.tsx';
import { draw } from './draw.tsx';

function Room({ name }) {
  const { width, height } = useSize();
  return <Text>{`${name} ${width}×${height}`}</Text>;
}

it('an aside stands behind a rule, only in a wide window', () => {
  const split = (
    <WithAside aside={<Room name="aside" />}>
      <Room name="main" />
    </WithAside>
  );
  expect(draw(split, 125, 2)).toEqual([`${'main 64×2'.padEnd(66)}│`, `${' '.repeat(66)}│  aside 56×1`]);
  expect(draw(split, 124, 2)).toEqual(['main 124×2']);
});

it('what stands below takes the spare rows, if there are enough', () => {
  const split = (
    <WithBelow rows={2} leastRowsBelow={3} below={<Room name="below" />}>
      <Room name="main" />
    </WithBelow>
  );
  expect(draw(split, 20, 6)).toEqual(['main 20×2', '', '', 'below 20×3']);
  expect(draw(split, 20, 5)).toEqual(['main 20×5']);
});

it('a placard gives up its picture before its words', () => {
  const placard = <Placard banner={cupBanner} title="Nothing yet" text="Play a game." />;
  expect(draw(placard, 50, 13).join('\n')).toMatch(/●.*Nothing yet.*Play a game\./s);
  expect(draw(placard, 50, 12).join('\n')).toMatch(/^\s*Nothing yet\s+Play a game\.$/);
});

it('a paragraph keeps all of its tone over a line break', () => {
  const { level } = chalk;
  chalk.level = 1;
  onTestFinished(() => {
    chalk.level = level;
  });
  const tree = (
    <Box width={5}>
      <Paragraph tone="marked">one two</Paragraph>
    </Box>
  );
  const lines = renderToString(tree).split('\n');
  expect(lines.map((line) => ['\x1b[1m', '\x1b[32m'].every((code) => line.includes(code)))).toEqual([
    true,
    true,
  ]);
});
