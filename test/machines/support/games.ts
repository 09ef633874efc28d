import type { Die } from '../../../machines/dice/die.ts';
import { games } from '../../../machines/games.ts';
import { toArray } from '../../../machines/history.ts';
import { at, type Pair, sum } from '../../../machines/lists.ts';
import type { Format, Strategy } from '../../../machines/match/rules.ts';
import {
  type DiceSource,
  diceOnOffer,
  feed,
  isFinished,
  type Plan,
  rollTurn,
  type Session,
  startSession,
} from '../../../machines/play/session.ts';
import { playWords, splitWords, wordsOf } from '../../../machines/play/words.ts';
import type { Character } from '../../../machines/roster/character.ts';

export const names: Pair<string> = ['Asha', 'Ben'];

export const cricketPlan = { game: games.cricket, setup: { names }, dice: 'real' };
export const charactersPlan = { game: games.characters, setup: { names }, dice: 'real' };
export const rollerPlan = { game: games.roller, setup: undefined, dice: 'real' };

export function matchPlan(format: Format, first?: Strategy, second?: Strategy) {
  const players = [
    { name: names[0], strategy: first },
    { name: names[1], strategy: second },
  ] as const;
  return { game: games.match, setup: { ...format, players }, dice: 'real' };
}

/** Attributes are written as the rules write them: strength/skill. */
export function character(name: string, attributes: string): Character {
  const values = attributes.split('/').map(Number);
  return { name, strength: at(values, 0), skill: at(values, 1) };
}

export function encounterPlan(first: string, second: string, suddenDeath = false) {
  const fighters = [character(names[0], first), character(names[1], second)] as const;
  return { game: games.encounter, setup: { fighters, suddenDeath }, dice: 'real' };
}

export const start = (plan: Plan, dice: DiceSource, seed = 1) => startSession({ ...plan, dice }, seed);

/** The game after these rolls of real dice. */
export const played = (plan: Plan, rolls = '') => playWords({ ...plan, dice: 'real' }, 1, splitWords(rolls));

export const cardAfter = (rolls: string) => played(cricketPlan, rolls).state.context;

export const matchAfter = (overs: number, wickets: number, rolls = '') =>
  played(matchPlan({ overs, wickets }), rolls).state.context;

export const repeated = (rolls: string, times: number) => `${rolls} `.repeat(times);

/** A game of real dice after each roll. Each number picks one of the sides that are on offer. */
export function stagesOf(plan: Plan, picks: readonly number[]): Session[] {
  let now = start(plan, 'real');
  const stages = [now];
  for (const pick of picks) {
    const sides = diceOnOffer(now).flatMap((die) => die.sides);
    if (sides.length === 0) break;
    now = feed(now, at(sides, pick % sides.length));
    stages.push(now);
  }
  return stages;
}

export function playedOut(session: Session): Session {
  return isFinished(session) ? session : playedOut(rollTurn(session));
}

/** The mean of a figure over every side of the die that is rolled next. */
export function meanAfter(session: Session, { sides }: Die, figure: (next: Session) => number): number {
  return sum(sides.map((side) => figure(feed(session, side)))) / sides.length;
}

/** Everything about a session that can be compared. */
export const standing = ({ log, state, seed, stream }: Session) => ({
  log: toArray(log),
  value: state.value,
  context: state.context,
  stream: seed === null ? undefined : stream.getState(),
});

/** A game's moves, as words with spaces between. */
export const movesIn = (session: Session) => wordsOf(session).replaceAll(',', ' ');
