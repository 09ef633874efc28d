import { stripVTControlCharacters } from 'node:util';
import { Box, renderToString } from 'ink';
import { SizeContext } from '../../source/components/size.ts';

/** A component's rows in a space of this size, without colour. It needs no terminal, no app and no build. */
export function draw(element, width = 30, height = 12): string[] {
  const tree = (
    <SizeContext value={{ width, height }}>
      <Box flexDirection="column" width={width} height={height} overflowY="hidden">
        {element}
      </Box>
    </SizeContext>
  );
  return stripVTControlCharacters(renderToString(tree, { columns: width }))
    .trimEnd()
    .split('\n')
    .map((row) => row.trimEnd());
}
