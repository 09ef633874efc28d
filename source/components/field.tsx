import { Box } from 'ink';
import { widthOf } from '../drawing/columns.ts';
import { cut } from '../drawing/fit.ts';
import { type Line, lineOf, textOf } from '../terminal/line-editor.ts';
import { isPlainText, PlainInput } from './plain-input.tsx';
import { useSize } from './size.ts';
import { Text } from './text.tsx';

export interface FieldState {
  readonly line: Line;
  readonly isSelected: boolean;
  /** Only a field that ink-text-input draws has this. `revision` counts the edits made without that package. */
  readonly plain?: { readonly revision: number; onChange(text: string): void };
}

interface FieldProps extends FieldState {
  readonly prompt: string;
  readonly placeholder?: string;
}

/** A line too long for its width scrolls, so that the cursor stays in view. */
function ScrollingLine({ line, isSelected, width }: FieldState & { width: number }) {
  const before = cut(line.before, width - 1, 'start');
  return (
    <>
      <Text tone="strong" inverse={isSelected}>
        {before}
      </Text>
      <Text tone="marked">▏</Text>
      <Text tone="strong">{cut(line.after, width - widthOf(before))}</Text>
    </>
  );
}

export function Field({ prompt, placeholder = '', line, isSelected, plain }: FieldProps) {
  const width = useSize().width - widthOf(prompt) - 1;
  const text = textOf(line);
  return (
    <Box flexShrink={0}>
      <Text>
        <Text tone="marked">{prompt}</Text>
        {/* ink-text-input cannot scroll, so our editor also takes over when a long text is put in its field. */}
        {plain && isPlainText(text) && text.length <= width ? (
          <Text tone="strong">
            {isSelected && <Text inverse>{text}</Text>}
            <PlainInput
              key={plain.revision}
              line={isSelected ? lineOf('') : line}
              onChange={plain.onChange}
            />
          </Text>
        ) : (
          <ScrollingLine line={line} isSelected={isSelected} width={width} />
        )}
        {text === '' && <Text tone="faint">{cut(placeholder, width)}</Text>}
      </Text>
    </Box>
  );
}
