import { useContext, useState } from 'react';
import { SendToInkContext } from '../terminal/ink-input.ts';
import type { Key } from '../terminal/keys.ts';
import { editLine, type Line, lineOf, textOf } from '../terminal/line-editor.ts';
import type { Binding } from './bindings.ts';
import type { FieldState } from './field.tsx';
import { inputFor } from './plain-input.tsx';

interface FieldOptions {
  /** A field for a number or other short ASCII text is ink-text-input. Names and paths need our own editor. */
  readonly isPlain?: boolean;
  /** This text starts selected: Enter keeps it, and typing or erasing replaces it. */
  readonly offered?: string;
  /** This text starts as if it had been typed, so that a key adds to it. */
  readonly draft?: string;
  /** The field starts afresh when this value changes. */
  readonly resetKey?: unknown;
  /** Says which printable keys the field takes. The screen's other bindings get the rest. */
  accepts?(key: Key): boolean;
  onChange?(text: string): void;
}

const replacesSelection = ({ name, text }: Key) =>
  text !== undefined || name === 'backspace' || name === 'delete';

/** Holds a field's text and cursor, so that they outlive the component, and returns the binding that edits them. */
export function useField({
  isPlain,
  offered = '',
  draft,
  resetKey,
  accepts = () => true,
  onChange,
}: FieldOptions) {
  const sendToInk = useContext(SendToInkContext);
  const [edited, setEdited] = useState(draft ? { line: lineOf(draft), resetKey } : undefined);
  const [revision, setRevision] = useState(0);
  // The old text is dropped rather than hidden, because an undo can bring the old `resetKey` back.
  if (edited && edited.resetKey !== resetKey) {
    setEdited(undefined);
    setRevision(revision + 1);
  }
  const typed = edited?.line;
  const line = typed ?? lineOf(offered);
  const isBlank = typed === undefined || textOf(typed) === '';
  /** Selected text is drawn beside ink-text-input, whose own value is empty until the first edit. */
  const inInput = typed ?? lineOf('');
  const lineAfter = (key: Key) => editLine(replacesSelection(key) ? inInput : line, key);

  function change(next: Line): void {
    setEdited({ line: next, resetKey });
    onChange?.(textOf(next));
  }

  function edit(key: Key): void {
    const next = lineAfter(key) ?? line;
    const input = isPlain && (typed || key.text) ? inputFor(key, inInput, next) : undefined;
    if (input && sendToInk(input)) {
      // ink-text-input reports a change of text, but not a move of its cursor.
      if (textOf(next) === textOf(inInput)) change(next);
    } else {
      setRevision(revision + 1);
      change(next);
    }
  }

  // Typing and Backspace leave the text after the cursor as it was, which tells us where the cursor is now.
  const onInput = (text: string) =>
    change({
      before: text.slice(0, text.length - inInput.after.length),
      after: inInput.after,
      cut: line.cut,
    });

  const editing: Binding = {
    // A name may hold a question mark, so `?` opens the help only until something is typed.
    keys: (key) =>
      !(key.name === '?' && isBlank) && (key.text === undefined || accepts(key)) && !!lineAfter(key),
    run: edit,
  };
  const field: FieldState = {
    line,
    isSelected: typed === undefined,
    plain: isPlain ? { revision, onChange: onInput } : undefined,
  };
  return { field, text: textOf(line), editing, change };
}
