import { rules } from '../../../../machines/classroom/tasks/encounter/rules.ts';
import type { MarkScheme } from '../../runs/mark.ts';
import { ocrValues } from '../ocr/values.ts';
import { judgeEncounter } from './judge.ts';

export const encounterScheme: MarkScheme = { rules, values: ocrValues, judge: judgeEncounter };
