import type { MarkedTask } from '../../task.ts';
import { practice } from './practice.ts';
import { rules } from './rules.ts';
import { worksheet } from './worksheet.ts';

export const characters: MarkedTask = {
  name: 'characters',
  title: 'Characters',
  about: "OCR's second task: make two characters, and store them in a file.",
  rules,
  worksheet,
  practice,
};
