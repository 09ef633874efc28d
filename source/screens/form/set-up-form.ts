import type { Answers } from '../../../machines/app/form.ts';
import type { Game } from '../../../machines/play/game.ts';
import type { GamePlan, Session } from '../../../machines/play/session.ts';
import type { Character } from '../../../machines/roster/character.ts';
import type { Question } from './questions.ts';

/** What the app knows that a set-up may draw on. */
export interface Known {
  /** The people who played last. */
  readonly names: readonly string[];
  readonly roster: readonly Character[];
  readonly lastPlayed: Readonly<Record<string, Session>>;
}

/** A game's set-up, as plain functions of the answers. So a remembered set-up can be played without asking. */
export interface SetUpForm {
  readonly game: Game;
  /** What is asked may depend on what has been answered. */
  questions(answers: Answers, known: Known): readonly Question[];
  /** For a full set of answers. */
  plan(answers: Answers, known: Known, seed: number): GamePlan;
  /** The names to offer in the next set-up of any game. */
  people(answers: Answers): readonly string[];
  /** A full set of answers in a few words, such as "Asha v Ben". */
  summary(answers: Answers): string;
}
