import { type Run, throwsIn } from './prompts/steps.ts';
import { withoutEscapes } from './reading.ts';

const shortened = (text: string) =>
  text.length > 1200 ? `${text.slice(0, 400)}\n[…]\n${text.slice(-800)}` : text;

/** Shortens a long text, but keeps all of the stretch that starts at `focus`. */
function clipped(text: string, focus = 0): string {
  if (text.length <= 4000) return text;
  const end = focus + 2000;
  return shortened(text.slice(0, focus)) + text.slice(focus, end) + shortened(text.slice(end));
}

/** The screen as a user would have seen it. What the marker adds is in square brackets, on lines of its own. */
export function transcriptOf({ steps, ending, files, shownFrom, focus = throwsIn(steps)[0] }: Run): string {
  let [screen, focusAt] = ['', 0];
  const note = (text: string) => {
    const start = screen.lastIndexOf('\n') + 1;
    screen = `${screen.slice(0, start)}[${text}]\n${screen.slice(start)}`;
  };
  for (const step of steps) {
    if (step === shownFrom) [screen, focusAt] = ['[…]\n', 0];
    if (step === focus) focusAt = screen.lastIndexOf('\n') + 1;
    if (step.type === 'printed') screen += step.text;
    else if (step.type === 'asked') screen += `${step.text}${step.reply ?? ''}\n`;
    else if (step.kind !== 'other') note(`d${step.sides}: ${step.face}`);
  }
  const parts = [clipped(screen.trimEnd(), focusAt)];
  if (ending.type === 'crash')
    parts.push(`[${ending.line ? `line ${ending.line}: ` : ''}${ending.error}: ${ending.message}]`);
  else if (ending.type !== 'finished') parts.push('[stopped here]');
  for (const { name, text } of files.slice(0, 4)) parts.push(`[file ${name}]`, clipped(text.trimEnd()));
  return withoutEscapes(parts.filter((part) => part !== '').join('\n')) || '[it ends with nothing shown]';
}
