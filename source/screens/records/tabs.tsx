import { Box } from 'ink';
import type { ReactNode } from 'react';
import { range } from '../../../machines/lists.ts';
import { Area } from '../../components/areas.tsx';
import { useSize } from '../../components/size.ts';
import { Text } from '../../components/text.tsx';

interface TabsProps {
  readonly titles: readonly string[];
  readonly open: number;
}

/** The range excludes `end`. It keeps the tab after the open one in view, so that the user can see what is next. */
function inView({ titles, open }: TabsProps, room: number): [first: number, end: number] {
  const fits = (first: number, end: number) => titles.slice(first, end).join('  ').length + 2 <= room;
  const first = range(open).find((each) => fits(each, open + 2)) ?? open;
  return [first, range(titles.length, 1).findLast((end) => fits(first, end)) ?? open + 1];
}

/** Brackets mark the open tab without colour, and an arrow shows that more tabs are out of view. */
function Tabs({ titles, open }: TabsProps) {
  const [first, end] = inView({ titles, open }, useSize().width - 3);
  return (
    <Text>
      <Text tone="faint">{first > 0 ? '◄' : ' '}</Text>
      {titles.slice(first, end).map((title, nth) => (
        <Text key={title} tone={first + nth === open ? 'marked' : 'plain'}>
          {first + nth === open ? `[${title}]` : ` ${title} `}
        </Text>
      ))}
      <Text tone="faint">{end < titles.length ? ' ►' : ''}</Text>
    </Text>
  );
}

export function UnderTabs({ children, ...tabs }: TabsProps & { children: ReactNode }) {
  const { width, height } = useSize();
  const gap = height > 14 ? 1 : 0;
  return (
    <Box flexDirection="column" rowGap={gap}>
      <Tabs {...tabs} />
      <Area width={width} height={height - 1 - gap}>
        {children}
      </Area>
    </Box>
  );
}
