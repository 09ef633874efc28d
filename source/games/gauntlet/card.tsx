import { Box } from 'ink';
import type { ReactNode } from 'react';
import { SizeContext, useSize } from '../../components/size.ts';
import { Figure, toned } from '../../components/table.tsx';
import { Text, type Tone } from '../../components/text.tsx';
import { charset } from '../../drawing/charset.ts';
import { cutName } from '../../drawing/fit.ts';

interface CardProps {
  readonly title: string;
  readonly width: number;
  readonly tone: Tone;
  readonly isMarked: boolean;
  readonly figures: Readonly<Record<string, string | number>>;
  /** The note is drawn in the card's bottom border. */
  readonly note?: string;
  /** The children are drawn above the figures, and are usually a picture. */
  readonly children?: ReactNode;
}

/** A card shows one recruit or one foe. */
export function Card({ title, width, tone, isMarked, figures, note, children }: CardProps) {
  const size = useSize();
  const isFaint = tone === 'faint';
  return (
    <Box flexShrink={0} width={width}>
      <Box
        width={width}
        flexDirection="column"
        alignItems="center"
        borderStyle={charset.ascii ? 'classic' : isMarked ? 'bold' : 'round'}
        borderColor={isMarked ? 'green' : undefined}
        borderDimColor={!isMarked}
      >
        {children}
        <SizeContext value={{ ...size, width: Math.min(width - 4, 14) }}>
          {Object.entries(figures).map(([label, value]) => (
            <Figure
              key={label}
              label={toned('faint', label)}
              value={toned(isFaint ? tone : 'strong', value)}
            />
          ))}
        </SizeContext>
      </Box>
      <Box
        position="absolute"
        width={width}
        height="100%"
        paddingX={1}
        flexDirection="column"
        justifyContent="space-between"
        alignItems="center"
      >
        <Text
          tone={isMarked ? 'marked' : tone}
        >{` ${cutName(`${isMarked ? '❯ ' : ''}${title}`, width - 4)} `}</Text>
        {note && <Text tone={isFaint ? tone : 'accent'}>{` ${note} `}</Text>}
      </Box>
    </Box>
  );
}
