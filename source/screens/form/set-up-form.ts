import type { Answers } from '../../../machines/app/form.ts';
import type { Game } from '../../../machines/play/game.ts';
import type { GamePlan, Session } from '../../../machines/play/session.ts';
import type { Character } from '../../../machines/roster/character.ts';
import type { Question } from './questions.ts';

/** A set-up can use these facts from earlier games in its questions and its plan. */
export interface SetUpContext {
  /** These are the names of the people who played last. */
  readonly names: readonly string[];
  readonly roster: readonly Character[];
  readonly lastPlayed: Readonly<Record<string, Session>>;
}

/** A set-up is pure functions of its answers, so that remembered answers can start a game without the form. */
export interface SetUpForm {
  readonly game: Game;
  /** Later questions may depend on earlier answers. */
  questions(answers: Answers, context: SetUpContext): readonly Question[];
  /** This is called only once every question has an answer. */
  plan(answers: Answers, context: SetUpContext, seed: number): GamePlan;
  /** Returns the names to offer in the next set-up of any game. */
  people(answers: Answers): readonly string[];
  /** Sums up the answers in a few words, such as "Asha v Ben". */
  summary(answers: Answers): string;
}
