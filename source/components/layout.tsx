import { Box, type DOMElement, measureElement } from 'ink';
import { Children, Fragment, isValidElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { Size } from '../drawing/fit.ts';
import { SizeContext, useSize } from './size.ts';
import { Text } from './text.tsx';

/** A gap is a blank row that closes up when rows are short. */
export const Gap = () => <Box height={1} flexShrink={1000} />;

/** A section keeps its full height when rows are short. */
export const Section = ({ title, children }: { title?: string; children: ReactNode }) => (
  <Box flexDirection="column" flexShrink={0}>
    {title && <Text tone="faint">{title}</Text>}
    {children}
  </Box>
);

/** Puts a gap above each child, and centres the children in a column if it is given a width. */
export function Sections({ width = Infinity, children }: { width?: number; children: ReactNode }) {
  return Children.toArray(children).map((child, index) => (
    <Fragment key={isValidElement(child) ? child.key : index}>
      <Gap />
      <Column width={width}>{child}</Column>
    </Fragment>
  ));
}

export const Centred = ({ children }: { children: ReactNode }) => (
  <Box flexDirection="column" alignItems="center" flexShrink={0}>
    {children}
  </Box>
);

/** Puts its children a third of the way down the rows that are spare, which looks better than half way. */
export const Middle = ({ children }: { children: ReactNode }) => (
  <>
    <Box flexGrow={1} />
    {children}
    <Box flexGrow={2} />
  </>
);

/** Centres a column of at most this width. */
export function Column({ width: wanted, children }: { width: number; children: ReactNode }) {
  const size = useSize();
  const width = Math.min(wanted, size.width);
  return (
    <Box flexDirection="column" flexShrink={0} width={width} marginLeft={(size.width - width) >> 1}>
      <SizeContext value={{ ...size, width }}>{children}</SizeContext>
    </Box>
  );
}

interface FillProps {
  /** Nothing is drawn if fewer rows than this are left. */
  readonly leastRows: number;
  /** If this is true, nearby `Gap`s shrink so that it can have `leastRows`. */
  readonly closesGaps?: boolean;
  children(size: Size): ReactNode;
}

/** Takes the rows that its siblings leave, and tells its child how many those are. */
export function Fill({ leastRows, closesGaps, children }: FillProps) {
  const { width } = useSize();
  const box = useRef<DOMElement>(null);
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => {
    if (box.current) setHeight(measureElement(box.current).height);
  });
  const size = { width, height };
  return (
    <Box ref={box} flexGrow={1} flexBasis={closesGaps ? leastRows : 0} overflowY="hidden">
      {height >= leastRows && (
        <Box position="absolute" flexDirection="column" {...size}>
          <SizeContext value={size}>{children(size)}</SizeContext>
        </Box>
      )}
    </Box>
  );
}
