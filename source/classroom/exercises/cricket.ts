import { shippedSlots } from '../../../machines/scores/top-scores.ts';
import { scoreFileName, scoreFileText } from '../../marker/judges/cricket/score-file.ts';
import keep from './cricket/keep.md';
import skeleton from './cricket/skeleton.py';
import drawAnswer from './cricket-draw/answer.py';
import drawBrief from './cricket-draw/brief.md';
import facesAnswer from './cricket-faces/answer.py';
import facesBrief from './cricket-faces/brief.md';
import loadAnswer from './cricket-load/answer.py';
import loadBrief from './cricket-load/brief.md';
import menuAnswer from './cricket-menu/answer.py';
import menuBrief from './cricket-menu/brief.md';
import orderAnswer from './cricket-order/answer.py';
import orderBrief from './cricket-order/brief.md';
import referralAnswer from './cricket-referral/answer.py';
import referralBrief from './cricket-referral/brief.md';
import resetAnswer from './cricket-reset/answer.py';
import resetBrief from './cricket-reset/brief.md';
import runOutAnswer from './cricket-run-out/answer.py';
import runOutBrief from './cricket-run-out/brief.md';
import saveAnswer from './cricket-save/answer.py';
import saveBrief from './cricket-save/brief.md';

/** Every exercise starts from the one skeleton, and every brief ends with what the checks rely on. */
const change = (brief: string, answer: string) => ({
  fileName: 'cricket.py',
  brief: `${brief}\n${keep}`,
  starter: skeleton,
  answer,
  data: [{ name: scoreFileName, text: scoreFileText(shippedSlots) }],
});

export const cricketFiles = {
  'cricket-menu': change(menuBrief, menuAnswer),
  'cricket-faces': change(facesBrief, facesAnswer),
  'cricket-draw': change(drawBrief, drawAnswer),
  'cricket-load': change(loadBrief, loadAnswer),
  'cricket-reset': change(resetBrief, resetAnswer),
  'cricket-run-out': change(runOutBrief, runOutAnswer),
  'cricket-order': change(orderBrief, orderAnswer),
  'cricket-save': change(saveBrief, saveAnswer),
  'cricket-referral': change(referralBrief, referralAnswer),
};
