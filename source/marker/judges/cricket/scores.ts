import { answerUpdate } from '../../../../machines/classroom/tasks/cricket/examples.ts';
import { bestFirst, emptySlots, type Slots } from '../../../../machines/scores/top-scores.ts';
import { type Game, isGame, type MenuAction, runsIn } from './plan.ts';

// Works out from the app's own rules what the table and the score file should hold after each action.

/** A program may do either of these and still be right. */
export interface Habits {
  readonly startsWithScores: boolean;
  readonly savesUnasked: boolean;
}

/** Either is `undefined` while right programs could differ about it, and it is then not checked. */
export interface Scores {
  readonly table: Slots | undefined;
  readonly file: Slots | undefined;
}

export const scoresAtStart = ({ startsWithScores }: Habits, file: Slots): Scores => ({
  table: startsWithScores ? undefined : emptySlots,
  file,
});

/** A program that sorts its table may replace either of two equally low scores. */
function tableAfter(table: Slots, game: Game): Slots | undefined {
  const { slots, entered } = answerUpdate({ table, runs: runsIn(game) }, game.names);
  const kept = slots.filter((each) => !entered.includes(each));
  const dropped = bestFirst(table).filter((each) => !kept.includes(each));
  return dropped.some(({ score }) => kept.some((each) => each.score === score)) ? undefined : slots;
}

export function scoresAfter({ savesUnasked }: Habits, { table, file }: Scores, action: MenuAction): Scores {
  const laterFile = savesUnasked ? undefined : file;
  if (isGame(action)) return { table: table && tableAfter(table, action), file: laterFile };
  if (action.type === 'display') return { table, file: laterFile };
  if (action.type === 'save') return { table, file: table };
  if (action.type === 'reset') return { table: emptySlots, file };
  return { table: action.type === 'load' && action.isConfirmed ? file : table, file };
}
