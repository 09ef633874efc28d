import type { Character } from '../../../machines/characters/rules.ts';
import type { Die } from '../../../machines/dice/die.ts';
import { at, type Pair, sum } from '../../../machines/lists.ts';
import type { Format, Strategy } from '../../../machines/match/rules.ts';
import type { Kind } from '../../../machines/play/games.ts';
import { feedWords, splitRolls } from '../../../machines/play/rolls.ts';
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

export const names: Pair<string> = ['Asha', 'Ben'];

export const cricketPlan: Plan<'cricket'> = { kind: 'cricket', setup: { names }, dice: 'real' };
export const charactersPlan: Plan<'characters'> = { kind: 'characters', setup: { names }, dice: 'real' };
export const rollerPlan: Plan<'roller'> = { kind: 'roller', setup: undefined, dice: 'real' };

export function matchPlan(format: Format, first?: Strategy, second?: Strategy): Plan<'match'> {
  const players = [
    { name: names[0], strategy: first },
    { name: names[1], strategy: second },
  ] as const;
  return { kind: 'match', setup: { ...format, players }, dice: 'real' };
}

/** Attributes are written as the rules write them: strength/skill. */
export function character(name: string, attributes: string): Character {
  const values = attributes.split('/').map(Number);
  return { name, strength: at(values, 0), skill: at(values, 1) };
}

export function encounterPlan(first: string, second: string, suddenDeath = false): Plan<'encounter'> {
  const fighters = [character(names[0], first), character(names[1], second)] as const;
  return { kind: 'encounter', setup: { fighters, suddenDeath }, dice: 'real' };
}

export const start = <K extends Kind>(plan: Plan<K>, dice: DiceSource, seed = 1) =>
  startSession({ ...plan, dice }, seed);

/** The game after these rolls of real dice. */
export const played = <K extends Kind>(plan: Plan<K>, rolls = '') =>
  feedWords(start(plan, 'real'), splitRolls(rolls));

export const cardAfter = (rolls: string) => played(cricketPlan, rolls).state.context;

export const matchAfter = (overs: number, wickets: number, rolls = '') =>
  played(matchPlan({ overs, wickets }), rolls).state.context;

export const repeated = (rolls: string, times: number) => `${rolls} `.repeat(times);

/** A game of real dice after each roll. Each number picks one of the sides that are on offer. */
export function stagesOf<K extends Kind>(plan: Plan<K>, picks: readonly number[]): Session<K>[] {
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

export function playedOut<K extends Kind>(session: Session<K>): Session<K> {
  return isFinished(session) ? session : playedOut(rollTurn(session));
}

/** The mean of a figure over every side of the die that is rolled next. */
export function meanAfter<K extends Kind>(
  session: Session<K>,
  { sides }: Die,
  figure: (next: Session<K>) => number,
): number {
  return sum(sides.map((side) => figure(feed(session, side)))) / sides.length;
}

/** Everything about a session that can be compared. */
export const standing = ({ log, state, seed, stream }: Session) => ({
  log,
  value: state.value,
  context: state.context,
  stream: seed === null ? undefined : stream.getState(),
});
