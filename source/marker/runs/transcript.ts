import type { Run } from './prompts/steps.ts';
import { withoutEscapes } from './reading.ts';

const longest = 4000;

const clipped = (text: string) =>
  text.length > longest ? `${text.slice(0, longest / 2)}\n[…]\n${text.slice(-longest / 2)}` : text;

/** The screen as a user would have seen it. What the marker adds is in square brackets, on lines of its own. */
export function transcriptOf({ steps, ending, files, shownFrom }: Run): string {
  let screen = '';
  const note = (text: string) => {
    const start = screen.lastIndexOf('\n') + 1;
    screen = `${screen.slice(0, start)}[${text}]\n${screen.slice(start)}`;
  };
  for (const step of steps) {
    if (step === shownFrom) screen = '[…]\n';
    if (step.type === 'printed') screen += step.text;
    else if (step.type === 'asked') screen += `${step.text}${step.reply ?? ''}\n`;
    else if (step.kind !== 'other') note(`d${step.sides}: ${step.face}`);
  }
  const parts = [clipped(screen.trimEnd())];
  if (ending.type === 'crash')
    parts.push(`[${ending.line ? `line ${ending.line}: ` : ''}${ending.error}: ${ending.message}]`);
  else if (ending.type !== 'finished') parts.push('[stopped here]');
  for (const { name, text } of files.slice(0, 4)) parts.push(`[file ${name}]`, clipped(text.trimEnd()));
  return withoutEscapes(parts.filter((part) => part !== '').join('\n')) || '[it ends with nothing shown]';
}
