import { useInput } from 'ink';
import SelectInput from 'ink-select-input';
import { useState } from 'react';
import { at, range } from '../../machines/lists.ts';
import { wrap } from '../drawing/fit.ts';
import { entry, paint } from '../drawing/paint.ts';
import { useHasKeys } from './attention.ts';
import { type Binding, spare } from './bindings.ts';
import { Lines } from './lines.tsx';
import { Say } from './say.tsx';
import { useSize } from './size.ts';

export interface MenuEntry {
  readonly label: string;
  /** Shown while the entry is marked. */
  readonly about?: string;
  /** For a label that makes no sense read aloud. */
  readonly spoken?: string;
  choose(): void;
}

interface MenuProps {
  readonly entries: readonly MenuEntry[];
  readonly initial?: number;
  /** In a menu of faces a digit is a face, never a place in the list. */
  readonly numbered?: boolean;
}

export const moveKeys = ['upArrow', 'downArrow', 'j', 'k'];

export const menuKeys = ({ length }: readonly unknown[]): Binding[] => [
  { keys: moveKeys, shows: ['↑↓', 'move'] },
  { keys: ['return'], shows: ['Enter', 'choose'] },
  spare({ keys: range(length, 1).map(String), shows: [`1-${length}`, 'choose'] }),
];

const NoIndicator = () => null;
const Entry = ({ label, isSelected = false }: { label: string; isSelected?: boolean }) => (
  <Lines lines={[entry(label, isSelected)]} />
);

export function Menu({ entries, initial = 0, numbered = true }: MenuProps) {
  const { width, height } = useSize();
  const hasKeys = useHasKeys();
  const [moved, setMoved] = useState<number>();
  const marked = at(entries, moved ?? initial);
  const items = entries.map(({ label }, value) => ({
    label: numbered ? `${value + 1}  ${label}` : label,
    value,
  }));
  useInput((_, key) => key.return && marked.choose(), { isActive: hasKeys && !numbered });

  const about = marked.about
    ? ['', ...wrap(marked.about, width - 2).map((line) => `  ${paint.faint(line)}`)]
    : [];
  return (
    <>
      <SelectInput
        items={items}
        isFocused={hasKeys}
        initialIndex={initial}
        indicatorComponent={NoIndicator}
        itemComponent={Entry}
        onHighlight={({ value }) => setMoved(value)}
        onSelect={numbered ? ({ value }) => at(entries, value).choose() : undefined}
      />
      <Lines lines={entries.length + about.length <= height ? about : []} />
      <Say
        lines={
          numbered ? items.map(({ label, value }) => `${label}${value === initial ? ' (marked)' : ''}`) : []
        }
      />
      <Say
        lines={
          moved === undefined
            ? []
            : [[marked.spoken ?? marked.label, marked.about].filter(Boolean).join('. ')]
        }
      />
    </>
  );
}
