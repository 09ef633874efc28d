import type { MarkScheme } from '../runs/mark.ts';
import { charactersExerciseScheme } from './characters/exercises.ts';
import { charactersScheme } from './characters/judge.ts';
import { draw, referral, runOutFace } from './cricket/exercises/play.ts';
import { confirmLoad, inOrder, resetScores, saveScores } from './cricket/exercises/table.ts';
import { faces, menu } from './cricket/exercises/typing.ts';
import { diceExerciseScheme } from './dice/exercises.ts';
import { diceScheme } from './dice/judge.ts';
import { encounterExerciseScheme } from './encounter/exercises.ts';
import { encounterScheme } from './encounter/judge.ts';

/** A task's judge has the task's name. An exercise gives its judge's name in `exercise.yaml`. */
export const judges: ReadonlyMap<string, MarkScheme> = new Map(
  Object.entries({
    dice: diceScheme,
    characters: charactersScheme,
    encounter: encounterScheme,
    'dice-exercise': diceExerciseScheme,
    'characters-exercise': charactersExerciseScheme,
    'encounter-exercise': encounterExerciseScheme,
    'cricket-menu': menu,
    'cricket-faces': faces,
    'cricket-draw': draw,
    'cricket-load': confirmLoad,
    'cricket-reset': resetScores,
    'cricket-run-out': runOutFace,
    'cricket-order': inOrder,
    'cricket-save': saveScores,
    'cricket-referral': referral,
  }),
);

export function schemeFor(name: string): MarkScheme {
  const scheme = judges.get(name);
  if (!scheme) throw new Error(`There is no judge named ${name}.`);
  return scheme;
}
