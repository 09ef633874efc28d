import type { Result } from '../../../machines/classroom/marking/result.ts';
import type { Tone } from '../../components/text.tsx';
import { caution } from '../reports/summary.ts';

export const markScreen = {
  crumbs: ['Classroom', 'Mark'],
  help: [
    "Each pupil's Python program is run with scripted dice, and what it prints and stores is compared with the task's rules. The programs need no changes.",
    `Each rule gets pass, fail or unsure. Unsure means that the evidence was short, so read that program yourself. ${caution}`,
    'Leaving the table stops the marking, and nothing is stored. For a report to keep, run: pavilion check TASK FOLDER --out report.html',
  ],
};

export const howToSave = 'To save the report: pavilion check --out';

export const verdictTones: Readonly<Record<Result['verdict'], Tone>> = {
  'not attempted': 'faint',
  pass: 'accent',
  fail: 'alarm',
  unsure: 'strong',
};
