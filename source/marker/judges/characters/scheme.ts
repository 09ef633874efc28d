import { rules } from '../../../../machines/classroom/tasks/characters/rules.ts';
import type { MarkScheme } from '../../runs/mark.ts';
import { ocrValues } from '../ocr/values.ts';
import { judgeCharacters } from './judge.ts';

export const charactersScheme: MarkScheme = { rules, values: ocrValues, judge: judgeCharacters };
