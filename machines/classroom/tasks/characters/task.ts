import type { MarkedTask } from '../../task.ts';
import { clearSignsOfCharacters, signsOfCharacters } from '../ocr-signs.ts';
import { ocrValues } from '../ocr-values.ts';
import { judgeCharacters } from './judging/judge.ts';
import { practice } from './practice.ts';
import { rules } from './rules.ts';
import { mentionsAttributes, mentionsFighting } from './values.ts';
import { worksheet } from './worksheet.ts';

export const characters: MarkedTask = {
  name: 'characters',
  title: 'Characters',
  about: "OCR's second task: make two characters, and store them in a file.",
  markScheme: {
    rules,
    values: ocrValues,
    judge: judgeCharacters,
    number: 2,
    fileWords: [
      'character',
      'characters',
      'char',
      'chars',
      'attribute',
      'attributes',
      'create',
      'creator',
      'creation',
    ],
    showsSigns: signsOfCharacters,
    showsClearSigns: clearSignsOfCharacters,
    isAttemptedBy: (code) => mentionsAttributes(code) && !mentionsFighting(code),
  },
  worksheet,
  practice,
};
