import type { AskedValues } from '../marking/prompts/values.ts';
import { characterFields, twoCharacters } from './characters/values.ts';
import { dieSize } from './dice/values.ts';

/** Pupils often put all three of OCR's tasks in one program, so each task must know the prompts of the others. */
export const ocrValues: AskedValues = { fields: characterFields, subjects: twoCharacters, choice: dieSize };
