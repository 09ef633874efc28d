import type { GenericSchema } from 'valibot';
import type { AnyMachineSnapshot } from 'xstate';
import type { Die, Roll } from '../dice/die.ts';
import type { Tally } from '../records/tally.ts';
import type { Character } from '../roster/character.ts';
import type { Score } from '../scores/top-scores.ts';
import type { Bests } from './bests.ts';

/** A player's decision, as an event for the game's statechart. */
export interface Choice {
  readonly type: string;
  /** How it is written in a saved game. It is in lower case, with no spaces or commas. */
  readonly word: string;
}

/** The only kind of event that a game's statechart receives. */
export type Move = Roll | Choice;

export const isRoll = (move: Move): move is Roll => 'face' in move;

/**
 * All that shared code knows of a game. The rest it reads from the statechart: a move is on offer when the
 * chart can take it, and three tags set the pace. `midTurn` rolls the next die with the last, `pause` stops
 * automatic rolling, and `finished` means that there is a result.
 *
 * A part that a game lacks is written as `undefined`, so that leaving one out by mistake is a type error.
 */
export interface Game<Setup = unknown, State extends AnyMachineSnapshot = AnyMachineSnapshot> {
  /** Its name in saved games and in JSON, and its key in each list of games. */
  readonly kind: string;
  /** Starts its statechart, which never rolls and has no timers. */
  start(setup: Setup, seed: number): { getSnapshot(): State; send(move: Move): void };
  readonly dice: readonly Die[];
  readonly choices: readonly Choice[];
  /** Checks the set-up in a saved game. A game without one is never saved. */
  readonly setupSchema: GenericSchema<unknown, Setup> | undefined;
  /** Whether a command may end it, and save it as over, before it has a result. */
  readonly canStopEarly: boolean;
  /** The first screen after Home. */
  readonly opensOn: 'menu' | 'setUp' | 'playing';
  /** The files that its screens show. They are read again as those screens open. */
  readonly shows: readonly ('scores' | 'roster' | 'saves' | 'records')[];
  readonly picking: Picking<State> | undefined;
  readonly computer: Computer<Setup, State> | undefined;
  readonly solver: Solving<State> | undefined;
  readonly contest: Contest<Setup, State> | undefined;
  readonly moments: Moments<State> | undefined;
  readonly topScores: TopScoresEntry<State> | undefined;
  readonly roster: RosterEntry<State> | undefined;
  readonly records: Tally<State> | undefined;
}

/** For a game that offers more than one die at a time. */
interface Picking<State> {
  /** The die in hand until the player picks another. */
  usualDie(state: State): Die;
  /** How to say in `--rolls` which die was picked. */
  readonly hint: string;
}

interface Computer<Setup, State> {
  takesPart(setup: Setup): boolean;
  hasTurn(state: State): boolean;
  pickDie(state: State): Die;
}

interface Solving<State> {
  /** Works out the game's odds in steps that are short enough to run between two keys. */
  steps(state: State): Iterable<unknown>;
}

/** For a game that sides win and lose, so that rematches make a series. */
interface Contest<Setup, State> {
  sides(setup: Setup): readonly string[];
  /** Of a finished game. Nothing for a draw. */
  winner(state: State): string | undefined;
}

interface Moments<State> {
  /** Whether the last move has earned a flourish. */
  isBig(state: State, bests: Bests): boolean;
}

interface TopScoresEntry<State> {
  /** The scores of a finished game, in the order in which they are offered to the table. */
  offers(state: State): readonly Score[];
}

interface RosterEntry<State> {
  /** The characters that can be stored now. Often there are none. */
  characters(state: State): readonly Character[];
  /** Whether they are stored without the player asking. */
  readonly storesItself: boolean;
}
