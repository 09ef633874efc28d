import type { ReactNode } from 'react';
import { padStart } from '../drawing/columns.ts';
import { spread } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import { BigText } from './big-text.tsx';
import { type Chance, ChanceBars } from './chance-bar.tsx';
import { Section, Sections } from './layout.tsx';
import { Picture } from './picture.tsx';
import { useSize } from './size.ts';
import { paintOf, Text, type Tone } from './text.tsx';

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
  readonly figures?: readonly (readonly [label: string, value: string])[];
  /** Empty while they are being worked out, and left out once there is a result. */
  readonly chances?: readonly Chance[];
  /** The sections that stand below the chances. */
  readonly children?: ReactNode;
}

export const withTurnMark = ({ name, hasTurn }: SideScore) => `${hasTurn ? '▸' : ' '} ${name}`;

/** Scores and rates seldom repeat, so their lines are pictures. */
export function Scoreboard({ headline, sides, note, figures = [], chances, children }: ScoreboardProps) {
  const { width } = useSize();
  const scores = sides.map((side) => spread(paintOf(side.tone)(withTurnMark(side)), side.score, width));
  return (
    <>
      <BigText {...headline} />
      <Sections>
        <Picture lines={chances || note ? [...scores, paint.strong(padStart(note, width))] : scores} />
        {figures.length > 0 && (
          <Picture lines={figures.map(([label, value]) => spread(paint.faint(label), value, width))} />
        )}
        {chances && (
          <Section>
            <Text tone="faint">Chance to win</Text>
            {chances.length > 0 ? <ChanceBars chances={chances} /> : <Text>working it out…</Text>}
          </Section>
        )}
        {children}
      </Sections>
    </>
  );
}
