import type { Task } from '../../task.ts';
import { practice } from './practice.ts';
import { worksheet } from './worksheet.ts';

export const cricket: Task = {
  name: 'cricket',
  title: 'Dice Cricket',
  about: "AQA's task: two players bat in turn, and the best scores are kept.",
  worksheet,
  practice,
};
