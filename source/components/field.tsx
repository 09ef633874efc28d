import { Box } from 'ink';
import { useState } from 'react';
import { widthOf } from '../drawing/columns.ts';
import { cut } from '../drawing/fit.ts';
import type { Key } from '../terminal/keys.ts';
import { editLine, type Line, lineOf, textOf } from '../terminal/line-editor.ts';
import type { Binding } from './bindings.ts';
import { useSize } from './size.ts';
import { Text } from './text.tsx';

interface FieldOptions {
  /** It starts selected: Enter keeps it, and typing or erasing replaces it. */
  readonly offered?: string;
  /** The field starts afresh when this changes. */
  readonly subject?: unknown;
  /** Which of the keys that type it takes. The rest are left to the screen. */
  accepts?(key: Key): boolean;
  onChange?(text: string): void;
}

export interface FieldState {
  readonly line: Line;
  readonly isSelected: boolean;
}

const replacesSelection = ({ name, text }: Key) =>
  text !== undefined || name === 'backspace' || name === 'delete';

/** Keeps a field's text, and gives the binding that edits it. */
export function useField({ offered = '', subject, accepts = () => true, onChange }: FieldOptions) {
  const [edited, setEdited] = useState<{ line: Line; subject: unknown }>();
  // It is dropped, and not only hidden, since an undo can bring the old subject back.
  if (edited && edited.subject !== subject) setEdited(undefined);
  const typed = edited?.line;
  const line = typed ?? lineOf(offered);
  const isBlank = typed === undefined || textOf(typed) === '';
  const lineAfter = (key: Key) => editLine(!typed && replacesSelection(key) ? lineOf('') : line, key);

  const editing: Binding = {
    // A name may hold a question mark, so `?` opens the help only until something is typed.
    keys: (key) =>
      !(key.name === '?' && isBlank) && (key.text === undefined || accepts(key)) && !!lineAfter(key),
    run(key) {
      const next = lineAfter(key) ?? line;
      setEdited({ line: next, subject });
      onChange?.(textOf(next));
    },
  };
  const field: FieldState = { line, isSelected: typed === undefined };
  return { field, text: textOf(line), editing, isBlank };
}

interface FieldProps extends FieldState {
  readonly prompt: string;
  readonly placeholder?: string;
}

export function Field({ prompt, placeholder = '', line, isSelected }: FieldProps) {
  const width = useSize().width - widthOf(prompt) - 1;
  const before = cut(line.before, width - 1, 'start');
  const rest = (text: string) => cut(text, width - widthOf(before));
  return (
    <Box flexShrink={0}>
      <Text>
        <Text tone="marked">{prompt}</Text>
        <Text tone="strong" inverse={isSelected}>
          {before}
        </Text>
        <Text tone="marked">▏</Text>
        {textOf(line) === '' ? (
          <Text tone="faint">{rest(placeholder)}</Text>
        ) : (
          <Text tone="strong">{rest(line.after)}</Text>
        )}
      </Text>
    </Box>
  );
}
