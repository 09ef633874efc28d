import type { MarkedTask } from '../../task.ts';
import { rules } from './rules.ts';

export const dice: MarkedTask = {
  name: 'dice',
  title: 'Dice roller',
  about: "OCR's first task: throw a d4, d6 or d12, as often as wanted.",
  rules,
};
