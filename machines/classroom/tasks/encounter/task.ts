import type { MarkedTask } from '../../task.ts';
import { practice } from './practice.ts';
import { rules } from './rules.ts';
import { worksheet } from './worksheet.ts';

export const encounter: MarkedTask = {
  name: 'encounter',
  title: 'Encounter',
  about: "OCR's third task: one round between two characters.",
  rules,
  worksheet,
  practice,
};
