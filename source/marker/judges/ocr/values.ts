import type { AskedValues } from '../../runs/prompts/values.ts';
import { characterFields, twoCharacters } from './character-fields.ts';
import { dieSize } from './die-size.ts';

/** Pupils often put all three of OCR's tasks in one program, so each task must know the prompts of the others. */
export const ocrValues: AskedValues = { fields: characterFields, subjects: twoCharacters, choice: dieSize };
