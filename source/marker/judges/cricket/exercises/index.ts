import { draw, referral, runOutFace } from './play.ts';
import { confirmLoad, inOrder, resetScores, saveScores } from './table.ts';
import { faces, menu } from './typing.ts';

export const cricketSchemes = {
  'cricket-menu': menu,
  'cricket-faces': faces,
  'cricket-draw': draw,
  'cricket-load': confirmLoad,
  'cricket-reset': resetScores,
  'cricket-run-out': runOutFace,
  'cricket-order': inOrder,
  'cricket-save': saveScores,
  'cricket-referral': referral,
};
