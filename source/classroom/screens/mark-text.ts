import type { Result } from '../../../machines/classroom/result.ts';
import type { Tone } from '../../components/text.tsx';
import { caution } from '../reports/summary.ts';

export const markScreen = {
  crumbs: ['Classroom', 'Mark'],
  help: [
    "Each pupil's Python program is run with scripted dice, and what it prints and stores is compared with the task's rules. The programs need no changes.",
    `Each rule gets pass, fail or unsure. Unsure means that the evidence was short, so read that program yourself. ${caution}`,
    "Enter opens a pupil's code, with an arrow at the line where the evidence points to one. Tab gives the room to the code, the case or the trace table in turn.",
    'There, t runs the program, p passes it, f fails it, u takes that back and c writes a comment. Each decision is saved at once, and lapses if the program changes.',
    'The table keeps up as pupils save, and never writes in their folders. In it, s saves a report, a markbook and a page of feedback for each pupil.',
    'In the grid, the sign under an arrow at the edge stands for the exercises beyond it. A pupil needs help if the program that they saved last is stuck.',
  ],
};

export const isToday = (time: number) => new Date(time).toDateString() === new Date().toDateString();

/** Such as "10:42", or "3 Mar" on another day. */
export const timeOf = (time: number) =>
  new Date(time).toLocaleString(
    'en-GB',
    isToday(time) ? { timeStyle: 'short' } : { day: 'numeric', month: 'short' },
  );

export const verdictTones: Readonly<Record<Result['verdict'], Tone>> = {
  pass: 'accent',
  fail: 'alarm',
  unsure: 'strong',
  'not attempted': 'faint',
};
