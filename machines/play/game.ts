import type { GenericSchema } from 'valibot';
import type { AnyMachineSnapshot } from 'xstate';
import type { Die, Roll } from '../dice/die.ts';
import type { History } from '../history.ts';
import type { Tally } from '../records/tally.ts';
import type { Character } from '../roster/character.ts';
import type { Score } from '../scores/top-scores.ts';
import type { Bests } from './bests.ts';

/** A choice is a player's decision, sent as an event to the game's statechart. */
export interface Choice {
  readonly type: string;
  /** This word stands for the choice in a saved game. It must be in lower case, with no spaces or commas. */
  readonly word: string;
}

/** A game's statechart receives only moves, so its log of moves is enough to replay it. */
export type Move = Roll | Choice;

/** A choice whose word ends in a colon names the die that is rolled next, and is written as one word with that roll. */
export const leadsRoll = ({ word }: Move) => word.endsWith(':');

/** Each player's secret part of a choice is kept under the name of their role. */
export type Sealed = Readonly<Record<string, string>>;

export const isRoll = (move: Move): move is Roll => 'face' in move;

/**
 * This definition is all that shared code knows of a game, apart from its statechart. A move is on offer when the chart
 * can take it, and four tags set the pace: `midTurn` rolls the next die along with the last, `routine` lets the next
 * roll make the first choice on offer, `pause` is a break between innings, and `finished` means that there is a result.
 * A game leaves out the optional parts that it has no use for.
 */
export interface Game<Setup = unknown, State extends AnyMachineSnapshot = AnyMachineSnapshot> {
  /** The kind names the game in saved games and in JSON, and is its key in each list of games. */
  readonly kind: string;
  /** The statechart must never roll or use timers, so that replaying its moves always gives the same game. */
  start(setup: Setup, seed: number): { getSnapshot(): State; send(move: Move): void };
  readonly dice: readonly Die[];
  readonly choices: readonly Choice[];
  /** The schema checks the set-up in a saved game. A game without a schema is never saved. */
  readonly setupSchema: GenericSchema<unknown, Setup> | undefined;
  /** A game needs this only if some of its set-ups would be misread by a release that knows only save format 2. */
  saveVersion?(setup: Setup): number | undefined;
  /** A game with a daily challenge says here what a play has given away. The settings keep the note. */
  seenIn?(play: { setup: Setup; seed: number | null; log: History<Move> }): string | undefined;
  /** If this is true, a command may save the game as over before it has a result. */
  readonly canStopEarly?: boolean;
  /** Choosing the game on Home opens this screen. */
  readonly opensOn: 'menu' | 'setUp' | 'playing';
  /** The game's screens show these files, so they are read again whenever those screens open. */
  readonly shows: readonly ('scores' | 'roster' | 'saves' | 'records')[];
  readonly picking?: Picking<State>;
  readonly computer?: Computer<Setup, State>;
  readonly solver?: Solving<State>;
  readonly contest?: Contest<Setup, State>;
  readonly moments?: Moments<State>;
  readonly topScores?: TopScoresEntry<State>;
  readonly roster?: RosterEntry<State>;
  readonly records?: Tally<State>;
}

/** A game needs this part if the player can choose among several dice. */
interface Picking<State> {
  /** This die is rolled unless the player picks another. */
  usualDie(state: State): Die;
  /** The hint tells the user how to name the picked die in `--rolls`. */
  readonly hint: string;
  /** Players may pick a die together and in secret. The choice is `undefined` until it has all its parts. */
  choiceFrom?(state: State, sealed: Sealed, seed: number): Choice | undefined;
}

interface Computer<Setup, State> {
  takesPart(setup: Setup): boolean;
  hasTurn(state: State): boolean;
  pickDie(state: State): Die;
}

interface Solving<State> {
  /** Each step of working out the odds must be short, since keys are handled only between steps. */
  steps(state: State): Iterable<unknown>;
}

/** A game needs this part if its sides win and lose, so that rematches can be counted as a series. */
interface Contest<Setup, State> {
  sides(setup: Setup): readonly string[];
  /** This is asked only of a finished game, and is `undefined` for a draw. */
  winner(state: State): string | undefined;
}

interface Moments<State> {
  /** A big moment is a move that earns a flourish, the banner that celebrates it. */
  isBig(state: State, bests: Bests): boolean;
}

interface TopScoresEntry<State> {
  /** A finished game offers these scores to the top scores, in this order. */
  offers(state: State): readonly Score[];
}

interface RosterEntry<State> {
  /** The list is empty whenever the game has no character ready to store. */
  characters(state: State): readonly Character[];
  /** If this is true, the characters are stored without the player asking. */
  readonly storesItself: boolean;
}
