import type { Result } from '../../../machines/classroom/result.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { at } from '../../../machines/lists.ts';
import type { Tone } from '../../components/text.tsx';
import { caution } from '../reports/summary.ts';

export const markScreen = {
  crumbs: ['Classroom', 'Mark'],
  help: [
    "Each pupil's Python program is run with scripted dice, and what it prints and stores is compared with the task's rules. The programs need no changes.",
    `Each rule gets pass, fail or unsure. Unsure means that the evidence was short, so read that program yourself. ${caution}`,
    "Enter opens a pupil's code, with an arrow at the line where the evidence points to one. Tab gives the room to the code, the case or the trace table in turn.",
    'In the table, s saves a report, a markbook and a page of feedback for each pupil. Leaving the table stops the marking, and drops what was not saved.',
  ],
};

export const titleOfTasks = (tasks: readonly MarkedTask[]) =>
  tasks.length > 1 ? 'All tasks' : at(tasks, 0).title;

export const verdictTones: Readonly<Record<Result['verdict'], Tone>> = {
  pass: 'accent',
  fail: 'alarm',
  unsure: 'strong',
  'not attempted': 'faint',
};
