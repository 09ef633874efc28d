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
  /** The headline is drawn in large figures. */
  readonly headline: { readonly text: string; readonly tone: Tone };
  readonly sides: readonly SideScore[];
  /** The note goes under the sides, and says such things as how many runs a chase needs. */
  readonly note: string;
  readonly figures?: readonly (readonly [label: string, value: string])[];
  /** The list is empty while the chances are being worked out, and `undefined` once the game has a result. */
  readonly chances?: readonly Chance[];
  /** Each child is a section below the chances. */
  readonly children?: ReactNode;
}

export const withTurnMark = ({ name, hasTurn }: SideScore) => `${hasTurn ? '▸' : ' '} ${name}`;

/** Scores and rates seldom repeat, so they are drawn with `Picture`, which keeps them out of Ink's cache. */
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
          <Section title="Chance to win">
            {chances.length > 0 ? <ChanceBars chances={chances} /> : <Text>working it out…</Text>}
          </Section>
        )}
        {children}
      </Sections>
    </>
  );
}
