import { Box, Text, useInput } from 'ink';
import TextInput from 'ink-text-input';
import { useState } from 'react';
import { graphemes } from '../../machines/names.ts';
import { useServices } from '../app/services.ts';
import { widthOf } from '../drawing/columns.ts';
import { cut } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import { useHasKeys } from './attention.ts';
import { nameOf } from './bindings.ts';
import { Lines } from './lines.tsx';
import { useSize } from './size.ts';

/** The text on each side of the cursor. */
type Split = readonly [before: string, after: string];

/** TextInput edits by UTF-16 unit, which leaves half an emoji. So it types, and this does the rest. */
function edit([before, after]: Split, key: string): Split | undefined {
  const [left, right] = [graphemes(before), graphemes(after)];
  const [butLast, last] = [left.slice(0, -1).join(''), left.at(-1) ?? ''];
  const [first = '', ...rest] = right;
  const edits: Record<string, Split> = {
    backspace: [butLast, after],
    delete: [before, rest.join('')],
    leftArrow: [butLast, last + after],
    rightArrow: [before + first, rest.join('')],
    home: ['', before + after],
    end: [before + after, ''],
  };
  return edits[key];
}

export const editKeys = ['backspace', 'delete', 'leftArrow', 'rightArrow', 'home', 'end'];

interface FieldProps {
  readonly prompt: string;
  /** It starts selected: Enter keeps it, and typing replaces it. */
  readonly offered?: string;
  readonly placeholder?: string;
  /** Other keys are left to the screen. */
  accepts?(typed: string): boolean;
  onChange?(text: string): void;
  onSubmit?(text: string): void;
}

const longestText = 200;

export function Field({ prompt, offered = '', placeholder = '', accepts, onChange, onSubmit }: FieldProps) {
  const { overlay } = useServices();
  const hasKeys = useHasKeys();
  const room = useSize().width - widthOf(prompt);
  const [edited, setEdited] = useState<Split>();
  const [before, after] = edited ?? [offered, ''];
  const kept: Split = edited ?? ['', ''];
  const shown = cut(before, room - 2, 'start');

  function change(text: Split): void {
    setEdited(text);
    onChange?.(text.join(''));
  }

  function type(typed: string): void {
    if (typed === '' || accepts?.(typed) === false || kept.join('').length >= longestText) return;
    if (typed === '?' && kept.join('') === '') overlay.send({ type: 'HELP' });
    else change([kept[0] + typed, kept[1]]);
  }

  useInput(
    (input, key) => {
      const text = edit(key.backspace || key.delete ? kept : [before, after], nameOf(input, key));
      if (text) change(text);
    },
    { isActive: hasKeys },
  );

  return (
    <Box>
      <Lines lines={[prompt]} width={widthOf(prompt)} />
      <Text inverse={!edited} bold>
        {/* Each new key puts its cursor back at the end of what stands before ours. */}
        <TextInput
          key={shown}
          value={shown}
          focus={hasKeys}
          showCursor={false}
          onChange={(text) => type(text.slice(shown.length))}
          onSubmit={() => onSubmit?.(before + after)}
        />
      </Text>
      <Lines
        lines={[paint.marked('▏') + (before + after === '' ? paint.faint(placeholder) : paint.strong(after))]}
        width={room - widthOf(shown)}
      />
    </Box>
  );
}
