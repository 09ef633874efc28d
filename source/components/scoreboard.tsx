import { Box } from 'ink';
import type { ReactNode } from 'react';
import { BigText } from './big-text.tsx';
import { type Chance, ChanceBars } from './chance-bar.tsx';
import { Section, Sections } from './layout.tsx';
import { Figure, toned } from './table.tsx';
import { Text, type Tone } from './text.tsx';

export interface SideScore {
  readonly name: string;
  readonly score: string;
  readonly tone: Tone;
  readonly hasTurn: boolean;
}

export interface ScoreboardProps {
  /** The score in large figures. */
  readonly headline: { readonly text: string; readonly tone: Tone };
  readonly sides: readonly SideScore[];
  /** A line under the sides, such as what a chase needs. */
  readonly note: string;
  /** None while they are still being worked out. */
  readonly chances: readonly Chance[];
  /** What stands above the chances, and below them. */
  readonly figures?: ReactNode;
  readonly children?: ReactNode;
}

export const withTurnMark = ({ name, hasTurn }: SideScore) => `${hasTurn ? '▸' : ' '} ${name}`;

export function Scoreboard({ headline, sides, note, chances, figures, children }: ScoreboardProps) {
  return (
    <>
      <BigText {...headline} />
      <Sections>
        <Section>
          {sides.map((side) => (
            <Figure key={side.tone} label={toned(side.tone, withTurnMark(side))} value={side.score} />
          ))}
          <Box justifyContent="flex-end">
            <Text tone="strong">{note || ' '}</Text>
          </Box>
        </Section>
        {figures}
        <Section>
          <Text tone="faint">Chance to win</Text>
          {chances.length > 0 ? <ChanceBars chances={chances} /> : <Text>working it out…</Text>}
        </Section>
        {children}
      </Sections>
    </>
  );
}
