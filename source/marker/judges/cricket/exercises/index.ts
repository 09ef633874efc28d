import { draw, referral, runOutFace } from './play.ts';
import { confirmLoad, inOrder, resetScores, saveScores } from './table.ts';
import { faces, menu } from './typing.ts';

export const cricketExercises = [
  menu,
  faces,
  draw,
  confirmLoad,
  resetScores,
  runOutFace,
  inOrder,
  saveScores,
  referral,
];
