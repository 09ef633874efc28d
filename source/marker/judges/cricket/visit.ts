import type { Draw, Program } from '../../runs/program.ts';
import type { Question } from '../../runs/prompts/questions.ts';
import type { Step } from '../../runs/prompts/steps.ts';
import { type DieThrow, type Game, isGame, type MenuAction, type Move, pipsFor } from './plan.ts';
import {
  asksForFace,
  asksForFile,
  asksForName,
  asksToConfirm,
  asksWhich,
  isClosedQuestion,
  mentionsDice,
  mentionsPlayer,
  mentionsReferral,
  offersAnotherGame,
  offersToSave,
  offersYesOrNo,
  yesOrNoFor,
} from './prompts.ts';
import { scoreFileName } from './score-file.ts';

// A visit is all that happens from one choice at the menu until the menu is back.

/** The ways in which a program can plainly leave its plan. The run is stopped there. */
export type Departure = 'plays on' | 'wrong die' | 'wants a face' | 'no referral' | 'starts a game';

export interface Visit {
  readonly action: MenuAction;
  /** The moves that have been made, each with all that was shown before the next. */
  readonly turns: { readonly move: Move; shown: string }[];
  /** The step that chose it at the menu, and then the step that made each move. */
  readonly steps: Step[];
  readonly namesLeft: string[];
  readonly movesLeft: Move[];
  /** The questions that the plan did not foresee, each with the number of moves that came before it. */
  readonly questions: { readonly question: Question; readonly after: number; readonly isReferral: boolean }[];
  shown: string;
  isBackAtMenu: boolean;
  departure?: Departure;
}

/** `undefined` in place of a reply stops the run. */
export interface Typed {
  readonly text: string;
  readonly isGuess?: boolean;
}

/** How one program's random numbers stand for the faces of its dice. */
export interface DiceKey {
  isDie(draw: Draw): boolean;
  /** The number that gives the throw which is due. It is `undefined` if the draw is of the other die. */
  numberFor(draw: Draw, due: DieThrow | undefined): number | undefined;
}

export const startVisit = (action: MenuAction): Visit => ({
  action,
  turns: [],
  steps: [],
  namesLeft: isGame(action) ? [...action.names] : [],
  movesLeft: isGame(action) ? action.moves.flat() : [],
  questions: [],
  shown: '',
  isBackAtMenu: false,
});

export const isMidGame = ({ movesLeft }: Visit) => movesLeft.length > 0;

function makeMove({ movesLeft, turns }: Visit): void {
  turns.push(...movesLeft.splice(0, 1).map((move) => ({ move, shown: '' })));
}

function depart(visit: Visit, departure: Departure): undefined {
  visit.departure = departure;
}

export function throwInVisit(visit: Visit, dice: DiceKey, draw: Draw): number | undefined {
  const [due] = visit.movesLeft;
  if (due?.type === 'referral' || due?.type === 'mistake') return depart(visit, 'no referral');
  const number = dice.numberFor(draw, due);
  if (number === undefined) return depart(visit, due ? 'wrong die' : 'plays on');
  makeMove(visit);
  return number;
}

function typeFace(visit: Visit, isGuess: boolean): Typed | undefined {
  const [due] = visit.movesLeft;
  // A prompt that is not understood may be the referral question itself, so it proves no fault.
  if (!due || due.type === 'referral')
    return isGuess ? undefined : depart(visit, due ? 'no referral' : 'plays on');
  makeMove(visit);
  return { text: due.type === 'mistake' ? due.text : String(pipsFor(due)), isGuess };
}

/** A referral that the plan does not ask for is declined, which leaves the classic game. */
function answerInGame(program: Program, visit: Visit, question: Question): Typed {
  const say = (isYes: boolean, isGuess: boolean) => ({ text: yesOrNoFor(program, question, isYes), isGuess });
  const { turns, questions, movesLeft } = visit;
  const [due] = movesLeft;
  const last = turns.at(-1)?.move;
  if (due?.type === 'referral') {
    makeMove(visit);
    return say(due.isTaken, !mentionsReferral(question));
  }
  const isOffer = !due && (offersAnotherGame(question) || offersToSave(question));
  const isReferral = !isOffer && last !== undefined && last.type !== 'referral' && mentionsReferral(question);
  const isRepeat = questions.some(
    (each) => each.after === turns.length && each.question.key === question.key,
  );
  questions.push({ question, after: turns.length, isReferral });
  if (isReferral || isOffer) return say(false, isRepeat);
  return say(last?.type === 'referral' ? last.isTaken : due !== undefined, true);
}

function replyInGame(program: Program, visit: Visit, game: Game, question: Question): Typed | undefined {
  const { namesLeft, turns } = visit;
  const wantsName = asksForName(question) && !offersYesOrNo(question);
  if (!wantsName && isClosedQuestion(question)) return answerInGame(program, visit, question);
  const isOpening = namesLeft.length > 0 && turns.length === 0;
  if (wantsName || (isOpening && !asksForFace(question) && !question.wantsNumber)) {
    const text = namesLeft.shift();
    return text === undefined ? undefined : { text, isGuess: !wantsName && !mentionsPlayer(question) };
  }
  const wantsFace =
    (question.wantsNumber || asksWhich(question)) && asksForFace(question) && mentionsDice(question);
  if (game.type === 'virtual' && wantsFace && turns.length > 0) return depart(visit, 'wants a face');
  if (game.type === 'virtual') return question.wantsNumber ? undefined : { text: '', isGuess: true };
  // The marker cannot know a number that the pupil asks for before the names, such as how many wickets.
  if (namesLeft.length === game.names.length) return undefined;
  return typeFace(visit, !asksForFace(question) && !mentionsDice(question));
}

export function replyInVisit(program: Program, visit: Visit, question: Question): Typed | undefined {
  const { action, questions } = visit;
  if (isGame(action)) return replyInGame(program, visit, action, question);
  const isClosed = offersYesOrNo(question);
  if (!isClosed && asksForFile(question)) return { text: scoreFileName, isGuess: true };
  if (!isClosed && action.type === 'mistake') return depart(visit, 'starts a game');
  if (!isClosed && (question.wantsNumber || (asksForName(question) && !asksToConfirm(question))))
    return undefined;
  const isAside = action.type === 'display' || (action.type !== 'save' && offersToSave(question));
  const isYes = !isAside && (action.type !== 'load' || action.isConfirmed);
  const isExpected = action.type === 'load' ? !isAside : isClosed;
  const isGuess = !isExpected || questions.length > 0;
  questions.push({ question, after: 0, isReferral: false });
  return { text: yesOrNoFor(program, question, isYes), isGuess };
}
