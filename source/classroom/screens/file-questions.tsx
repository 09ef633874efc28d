import { InputError } from '../../../machines/input.ts';
import { Announce } from '../../components/announce.tsx';
import { bind } from '../../components/bindings.ts';
import { Fill, Gap } from '../../components/layout.tsx';
import { Scroll, useScroll } from '../../components/scroll.tsx';
import { Text } from '../../components/text.tsx';
import { type Block, wrap } from '../../drawing/fit.ts';
import { Screen, type ScreenParts } from '../../screens/screen.tsx';
import { Ask, type QuestionProps } from './questions.tsx';

// Mark and Worksheets share these screens.

export function required(text: string, what: string): string {
  if (text.trim() === '') throw new InputError(`Type the path of ${what}.`);
  return text;
}

interface AskListProps extends Omit<QuestionProps, 'label'> {
  readonly offered?: string;
  readonly problem?: string;
  /** This says what the names are for. */
  readonly purpose: string;
  readonly isReading: boolean;
  onAnswer(path: string): void;
}

export const AskClassList = ({ purpose, isReading, onAnswer, ...rest }: AskListProps) => (
  <Ask
    {...rest}
    label="Class list"
    path={{ files: /\.(?:csv|tsv|txt)$/i }}
    hints={[
      'Type the path of the class list. Tab completes it.',
      '',
      `It has one name a line, or is a spreadsheet saved as CSV. ${purpose}`,
    ]}
    working={isReading ? 'Reading…' : undefined}
    onAnswer={(text) => onAnswer(required(text, 'a file of names'))}
  />
);

/** Says what was written, and where. */
export function Saved({ lines, onDone, ...screen }: ScreenParts & { lines: Block; onDone(): void }) {
  const { scroll, keys } = useScroll(lines);
  return (
    <Screen
      {...screen}
      keys={[bind('enter', 'done', onDone), { ...keys, shows: undefined }]}
      back={bind('escape', 'back', onDone)}
    >
      <Gap />
      <Text tone="marked">Saved.</Text>
      <Gap />
      <Fill leastRows={1}>
        {({ width }) => <Scroll {...scroll} lines={lines.flatMap((line) => wrap(line, width))} />}
      </Fill>
      <Announce lines={['Saved.', ...lines]} />
    </Screen>
  );
}
