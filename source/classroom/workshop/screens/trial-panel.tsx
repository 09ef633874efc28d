import { useMemo } from 'react';
import type { Pause, Trial, TrialLine } from '../../../../machines/classroom/workshop/trial.ts';
import { withCommas } from '../../../../machines/input.ts';
import { Area } from '../../../components/areas.tsx';
import { printableLines } from '../../../components/code-view.tsx';
import { Field, type FieldState } from '../../../components/field.tsx';
import { Picture } from '../../../components/picture.tsx';
import { Scroll, type ScrollState } from '../../../components/scroll.tsx';
import { useSize } from '../../../components/size.ts';
import { widthOf } from '../../../drawing/columns.ts';
import { wrap } from '../../../drawing/fit.ts';
import { paint } from '../../../drawing/paint.ts';
import { briefLines } from './brief.ts';

/** The spaces at the end are kept, since they part a prompt from its reply. */
const shown = (text: string) => printableLines(text).join(' ') + (/\s$/.test(text) ? ' ' : '');

const lineOf = ({ kind, text, reply }: TrialLine) =>
  kind !== 'output' ? paint.faint(`[${shown(text)}]`) : shown(text) + paint.marked(shown(reply));

const promptOf = (pause: Exclude<Pause, { type: 'end' }>) =>
  pause.type === 'reply' ? shown(pause.prompt) : `It throws a d${pause.sides}. Choose 1 to ${pause.sides}: `;

export const spokenTrial = ({ lines, dropped, pause }: Trial, linesBefore: number) => [
  ...lines.slice(Math.max(0, linesBefore - dropped)).map(lineOf),
  ...(pause.type === 'end' ? printableLines(pause.text) : [promptOf(pause) || 'It waits for you to type.']),
];

const leastRoomToType = 12;

/** A prompt that would leave no room to type goes above the field. */
function layOut({ lines, dropped, pause }: Trial, width: number): { rows: string[]; prompt?: string } {
  const earlier = dropped > 0 ? [paint.faint(`[${withCommas(dropped)} earlier lines are not shown]`)] : [];
  const rows = [...earlier, ...lines.map(lineOf)].flatMap((line) => wrap(line, width));
  if (pause.type === 'end') {
    const words = printableLines(pause.text).flatMap((line) => wrap(line, width));
    return {
      rows: [...rows, '', ...words.map((line) => (pause.isFault ? paint.alarm : paint.accent)(line))],
    };
  }
  const prompt = promptOf(pause);
  if (widthOf(prompt) + leastRoomToType <= width) return { rows, prompt };
  return { rows: [...rows, ...wrap(prompt, width)], prompt: '❯ ' };
}

interface TrialPanelProps {
  readonly trial: Trial | undefined;
  /** A worked example's code is shown above its run. */
  readonly code?: string;
  readonly isRunning: boolean;
  readonly field: FieldState;
  readonly scroll: ScrollState;
}

/** Draws the run as a terminal would, with the newest line last and the field straight after it. */
export function TrialPanel({ trial, code, isRunning, field, scroll }: TrialPanelProps) {
  const { width, height } = useSize();
  const { rows: run, prompt } = useMemo(() => (trial ? layOut(trial, width) : { rows: [] }), [trial, width]);
  const rows = code
    ? [...briefLines([{ type: 'code', text: code }], width), paint.faint('─'.repeat(width)), ...run]
    : run;
  const hasField = isRunning || prompt !== undefined;
  return (
    <>
      <Area width={width} height={Math.min(rows.length, height - Number(hasField))}>
        <Scroll {...scroll} lines={rows} centre={rows.length} />
      </Area>
      {isRunning && <Picture lines={[`${prompt ?? ''}${paint.faint('running…')}`]} />}
      {!isRunning && prompt !== undefined && (
        <Field {...field} prompt={prompt} placeholder={trial?.pause.type === 'face' ? 'or just Enter' : ''} />
      )}
    </>
  );
}
