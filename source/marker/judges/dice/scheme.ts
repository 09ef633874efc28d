import { rules } from '../../../../machines/classroom/tasks/dice/rules.ts';
import type { MarkScheme } from '../../runs/mark.ts';
import { ocrValues } from '../ocr/values.ts';
import { judgeDice } from './judge.ts';

export const diceScheme: MarkScheme = { rules, values: ocrValues, judge: judgeDice };
