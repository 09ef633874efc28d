import type { MarkedTask } from '../../task.ts';
import { mentionsAttributes, mentionsFighting } from '../characters/values.ts';
import { clearSignsOfEncounter, signsOfEncounter } from '../ocr-signs.ts';
import { ocrValues } from '../ocr-values.ts';
import { judgeEncounter } from './judging/judge.ts';
import { practice } from './practice.ts';
import { rules } from './rules.ts';
import { worksheet } from './worksheet.ts';

export const encounter: MarkedTask = {
  name: 'encounter',
  title: 'Encounter',
  about: "OCR's third task: one round between two characters.",
  markScheme: {
    rules,
    values: ocrValues,
    judge: judgeEncounter,
    number: 3,
    fileWords: ['encounter', 'encounters', 'fight', 'fighting', 'battle', 'combat', 'duel'],
    showsSigns: signsOfEncounter,
    showsClearSigns: clearSignsOfEncounter,
    isAttemptedBy: (code) => mentionsAttributes(code) && mentionsFighting(code),
  },
  worksheet,
  practice,
};
