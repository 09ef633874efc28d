import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { inputErrorOf } from '../../../machines/input.ts';
import { range } from '../../../machines/lists.ts';
import { Announce } from '../../components/announce.tsx';
import { bind } from '../../components/bindings.ts';
import { Field } from '../../components/field.tsx';
import { Fill, Gap, Section } from '../../components/layout.tsx';
import { Menu, widthWithAbouts } from '../../components/menu.tsx';
import { Picture } from '../../components/picture.tsx';
import { useSize } from '../../components/size.ts';
import { useField } from '../../components/use-field.ts';
import { numbered, useMenu } from '../../components/use-menu.ts';
import { padEnd, sideBySide, widest } from '../../drawing/columns.ts';
import { type Block, cutName, firstRows, type Size, wrap } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import { Screen, type ScreenParts } from '../../screens/screen.tsx';
import { printable } from '../../storage/file-error.ts';
import { completePath } from '../../storage/typed-path.ts';
import { counted } from '../../text/phrases.ts';

// The Classroom's questions take the whole width, since paths are long, and the rows under them explain the answer.

export interface QuestionProps extends ScreenParts {
  readonly label: string;
  readonly earlier?: readonly (readonly [label: string, answer: string])[];
  onBack(): void;
}

const labelWidth = 'Class list  '.length;
const widestProse = 90;

function Earlier({ earlier = [] }: Pick<QuestionProps, 'earlier'>) {
  const { width, height } = useSize();
  const lines = earlier.map(
    ([label, answer]) =>
      `  ${paint.faint(padEnd(label, labelWidth))}${cutName(printable(answer), width - labelWidth - 2)}`,
  );
  return <Picture lines={height > 14 ? ['', ...lines] : lines} />;
}

/** Fills the rows under a question, in line with its label. */
export const Below = ({ linesFor }: { linesFor(size: Size): Block }) => (
  <>
    <Gap />
    <Fill leastRows={1}>
      {({ width, height }) => (
        <Box paddingLeft={2}>
          <Picture lines={firstRows(linesFor({ width: width - 2, height }), height)} />
        </Box>
      )}
    </Fill>
  </>
);

export const prose = (paragraphs: Block, width: number) =>
  paragraphs.flatMap((paragraph) => wrap(paragraph, Math.min(width, widestProse)));

interface Option {
  readonly label: string;
  readonly about: string;
  /** These lines are shown under the menu while the option is marked. */
  details?(width: number): Block;
  choose(): void;
}

function Options({ menu, marked }: { menu: ReturnType<typeof useMenu>['menu']; marked?: Option }) {
  const showsAbout = widthWithAbouts(menu.entries) <= useSize().width;
  const about = marked && !showsAbout ? [marked.about, ''] : [];
  return (
    <>
      <Menu {...menu} showsAbout={showsAbout} />
      <Below linesFor={({ width }) => [...prose(about, width), ...(marked?.details?.(width) ?? [])]} />
    </>
  );
}

export function Choice(props: QuestionProps & { options: readonly Option[]; initial: number }) {
  const { label, earlier, options, initial, onBack, ...screen } = props;
  const { menu, keys } = useMenu(numbered(options), initial);
  return (
    <Screen {...screen} keys={keys} back={bind('escape', 'back', onBack)}>
      <Earlier earlier={earlier} />
      <Picture lines={[`  ${paint.strong(label)}`]} />
      <Announce lines={[`${label}?`]} />
      <Options menu={menu} marked={options[menu.index]} />
    </Screen>
  );
}

/** Lists names down the columns, as a shell does, and counts those that do not fit. */
export function inColumns(names: readonly string[], { width, height }: Size): string[] {
  const short = names.map((name) => cutName(name, width));
  const columns = Math.max(1, Math.floor((width + 2) / (widest(short) + 2)));
  const shown = short.length <= columns * height ? short : short.slice(0, columns * (height - 1));
  const rows = Math.ceil(shown.length / columns);
  const lines = sideBySide(
    range(columns).map((column) => shown.slice(column * rows, (column + 1) * rows)),
    2,
  );
  const left = names.length - shown.length;
  return left > 0 ? [...lines, paint.faint(`… and ${left} more. Type a letter, then Tab.`)] : lines;
}

const mostSpoken = 20;

function spokenCompletion(text: string, candidates: readonly string[]): string {
  if (candidates.length === 1) return text;
  const names = `${candidates.slice(0, mostSpoken).join(', ')}${candidates.length > mostSpoken ? ' and more' : ''}`;
  return `${text} has ${counted(candidates.length, 'match', 'matches')}: ${names}.`.trim();
}

interface AskProps extends QuestionProps {
  /** The first paragraph says what to type. */
  readonly hints: Block;
  readonly offered?: string;
  readonly draft?: string;
  readonly placeholder?: string;
  /** A path is completed with Tab, to a folder or to a file that matches `files`. */
  readonly path?: { readonly files?: RegExp };
  /** An answer that is neither a path nor text is a number. */
  readonly isText?: boolean;
  /** Why the last answer could not be used. It is shown until the text changes. */
  readonly problem?: string;
  /** While this is shown, the answer is being used and cannot be changed. */
  readonly working?: string;
  readonly action?: string;
  /** This may throw an InputError. */
  onAnswer(text: string): void;
}

export function Ask(props: AskProps): ReactNode {
  const { label, earlier, hints, offered, placeholder, path, working, onAnswer, onBack, ...rest } = props;
  const { problem, draft, isText, action = 'go on', ...screen } = rest;
  const [error, setError] = useState<string>();
  const [isEdited, setEdited] = useState(false);
  const [completion, setCompletion] = useState<{ text: string; candidates: readonly string[] }>();
  const { field, text, editing, change } = useField({
    isPlain: !path && !isText,
    offered: offered && printable(offered),
    draft: draft && printable(draft),
    onChange() {
      setError(undefined);
      setEdited(true);
    },
  });

  function complete(): void {
    const found = completePath(field.line.before, path?.files);
    change({ ...field.line, before: found.text });
    setCompletion(found.candidates.length > 0 ? found : undefined);
    if (found.candidates.length === 0) setError('Nothing that is wanted here starts like that.');
  }
  function submit(): void {
    setEdited(false);
    setCompletion(undefined);
    setError(inputErrorOf(() => onAnswer(text)));
  }

  const fault = printable(error ?? (isEdited ? '' : (problem ?? '')));
  const kept = offered ?? draft;
  const candidates = completion?.candidates ?? [];
  function linesFor(size: Size): Block {
    if (working) return [paint.strong(working)];
    if (candidates.length > 1 && !fault) return inColumns(candidates, size);
    const advice = prose(hints, size.width).map((line) => paint.faint(line));
    return fault ? [...prose([fault], size.width).map((line) => paint.alarm(line)), '', ...advice] : advice;
  }
  const keys = [editing, path && bind('tab', 'complete', complete), bind('enter', action, submit)];
  const back = working ? { keys: ['escape'] } : bind('escape', 'back', onBack);
  return (
    <Screen {...screen} isTyping keys={working ? [] : keys} back={back}>
      <Section>
        <Earlier earlier={earlier} />
        <Field prompt={`❯ ${padEnd(label, labelWidth)}`} placeholder={placeholder} {...field} />
      </Section>
      <Below linesFor={linesFor} />
      <Announce lines={[`${label}? ${hints[0]}`, kept ? `Enter keeps ${printable(kept)}.` : '']} />
      <Announce lines={[working ?? fault]} />
      <Announce lines={[completion ? spokenCompletion(completion.text, candidates) : '']} />
    </Screen>
  );
}
