import type { MarkedTask } from '../../task.ts';
import { mentionsAttributes } from '../characters/values.ts';
import { clearSignsOfDice, signsOfDice } from '../ocr-signs.ts';
import { ocrValues } from '../ocr-values.ts';
import { judgeDice } from './judging/judge.ts';
import { rules } from './rules.ts';

export const dice: MarkedTask = {
  name: 'dice',
  title: 'Dice roller',
  about: "OCR's first task: throw a d4, d6 or d12, as often as wanted.",
  markScheme: {
    rules,
    values: ocrValues,
    judge: judgeDice,
    number: 1,
    fileWords: ['dice', 'roll', 'rolls', 'roller', 'rolling', 'throw', 'thrower'],
    showsSigns: signsOfDice,
    showsClearSigns: clearSignsOfDice,
    isAttemptedBy: (code) => !mentionsAttributes(code),
  },
};
