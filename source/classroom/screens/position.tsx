import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { PracticeQuestion } from '../../../machines/classroom/questions/practice.ts';
import { Dice } from '../../components/die.tsx';
import { Section } from '../../components/layout.tsx';
import { Picture } from '../../components/picture.tsx';
import { SizeContext, useSize } from '../../components/size.ts';
import { dieSizes } from '../../drawing/die.ts';
import { wrap } from '../../drawing/fit.ts';

const columnWidth = 72;

interface PositionProps {
  readonly question: PracticeQuestion;
  readonly isAnswered?: boolean;
  readonly children: ReactNode;
}

/** A question's dice and its position, above the answers or the working. The dice are small, to leave the work room. */
export function Position({ question, isAnswered = false, children }: PositionProps) {
  const room = useSize();
  const { dice, position, blanks, working } = question;
  const width = Math.min(room.width, columnWidth);
  // The dice leave room for the working from the start, so that they keep still when it comes.
  const textRows = position.length + 2 + Math.min(blanks.length, 2) + 2 + working.length;
  const { small } = dieSizes;
  const size = small.height + textRows <= room.height && 2 * small.width < width ? 'small' : 'line';
  const spare = room.height - textRows - (dice.length > 0 ? dieSizes[size].height : 0);
  // The working repeats the position's numbers, so a small window can do without it.
  const showsPosition = position.length > 0 && !(isAnswered && spare < 0);
  return (
    <Box
      flexDirection="column"
      width={width}
      height={room.height}
      marginLeft={Math.min(2, room.width - width)}
      paddingTop={spare > 2 ? 1 : 0}
      rowGap={spare >= 0 ? 1 : 0}
    >
      <SizeContext value={{ ...room, width }}>
        {dice.length > 0 && (
          <Box flexShrink={0}>
            <Dice size={size} dice={dice.map((die) => ({ ...die, pips: die.sides === 6, tone: 'plain' }))} />
          </Box>
        )}
        {showsPosition && (
          <Section>
            <Picture lines={position.flatMap((sentence) => wrap(sentence, width))} />
          </Section>
        )}
        {children}
      </SizeContext>
    </Box>
  );
}
