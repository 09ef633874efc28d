import type { Task, Verdict } from '../../../machines/classroom/marking/result.ts';
import type { Tone } from '../../components/text.tsx';
import { caution, taskTitles } from '../reports/summary.ts';
import type { Option } from './choice.tsx';

export const markScreen = {
  crumbs: ['Classroom', 'Mark'],
  help: [
    "Each pupil's Python program is run with scripted dice, and what it prints and stores is compared with the task's rules. The programs need no changes.",
    `Each rule gets pass, fail or unsure. Unsure means that the evidence was short, so read that program yourself. ${caution}`,
    'Leaving the table stops the marking, and nothing is stored. For a report to keep, run: pavilion check TASK FOLDER --out report.html',
  ],
};

export const howToSave = 'To save the report: pavilion check --out';

export const taskOptions: Readonly<Record<Task, Option>> = {
  dice: { label: taskTitles.dice, about: "OCR's first task: throw a d4, d6 or d12, as often as wanted." },
  characters: {
    label: taskTitles.characters,
    about: "OCR's second task: make two characters, and store them in a file.",
  },
  encounter: { label: taskTitles.encounter, about: "OCR's third task: one round between two characters." },
};

export const verdictTones: Readonly<Record<Verdict, Tone>> = {
  pass: 'accent',
  fail: 'alarm',
  unsure: 'strong',
};
