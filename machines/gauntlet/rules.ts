import { d6 } from '../dice/numbered.ts';
import { fifthOf, moved, strengthModifier, swingOf } from '../encounter/rules.ts';
import { at, type Pair, type Side, withSide } from '../lists.ts';
import { type Character, isDeadAt } from '../roster/character.ts';
import type { Foe, Road } from './road.ts';

/** In every pair of dice or strengths, the hero's comes first. */
export const heroSide = 0;
export const foeSide = 1;

/** The skill that it costs to throw a die again against this foe. */
export const priceOf = (foe: Character) => fifthOf(foe.skill);
/** The skill that beating this foe pays. */
export const prizeOf = (foe: Character) => fifthOf(foe.strength);

export interface Standing {
  /** Counting from 1. */
  readonly round: number;
  readonly strengths: Pair<number>;
}

export const stakeOf = ({ round, strengths }: Standing) =>
  strengthModifier(strengths[heroSide], strengths[foeSide], true, round);

/** Where a fight stands after a round with this swing: 1 to the hero, -1 to the foe, 0 for a tie. */
export function standingAfter(standing: Standing, swing: number): Standing {
  const { round, strengths } = standing;
  const change = swing * stakeOf(standing);
  return {
    round: round + 1,
    strengths: [moved(strengths[heroSide], change), moved(strengths[foeSide], -change)],
  };
}

export const isLost = ({ strengths }: Standing) => isDeadAt(strengths[heroSide]);
export const isWon = ({ strengths }: Standing) => isDeadAt(strengths[foeSide]);

export interface Round extends Standing {
  readonly dice: Pair<number>;
}

export interface Fight extends Standing {
  readonly foe: Foe;
  /** A die is missing until it lands, and again once it has been paid for. */
  readonly dice: Pair<number | undefined>;
  /** How many times a die has been thrown again in this fight. */
  readonly rethrows: number;
  /** The latest round to stand, with the strengths that it began with. */
  readonly last?: Round;
}

export interface GauntletSetup {
  /** The hero's. */
  readonly name: string;
  /** The date, for a daily run. */
  readonly day?: string;
  /** Set on a daily run if this hero had begun it before. */
  readonly practice?: boolean;
  /** Set if the program made every choice. */
  readonly perfect?: boolean;
}

export const defaultHero = 'Hero';

export interface RunInput extends GauntletSetup {
  readonly road: Road;
}

export interface Run extends RunInput {
  /** As rolled. The hero starts every fight with this strength. */
  readonly recruit?: Character;
  /** The skill that the hero has left to spend. */
  readonly purse: number;
  /** The fights that are over and won, one for each gate passed. */
  readonly wins: readonly Fight[];
  readonly fight?: Fight;
}

export const startRun = (input: RunInput): Run => ({ ...input, purse: 0, wins: [] });
export const gatesPassed = ({ wins }: Run) => wins.length;
export const isComplete = (run: Run) => gatesPassed(run) === run.road.gates.length;
export const hasFallen = ({ fight }: Run) => fight !== undefined && isLost(fight);

export function recruitOf({ recruit }: Run): Character {
  if (!recruit) throw new RangeError('no recruit has been kept');
  return recruit;
}

/** The hero between fights: as strong as when recruited, with the skill that is left. */
export const heroOf = (run: Run): Character => ({
  name: run.name,
  strength: recruitOf(run).strength,
  skill: run.purse,
});

export function fightOf({ fight }: Run): Fight {
  if (!fight) throw new RangeError('no fight is on');
  return fight;
}

/** The fight that is on, or else the last to be won. */
export const latestFight = ({ fight, wins }: Run) => fight ?? at(wins, wins.length - 1);

/** The two foes at the next gate. */
export const foesAhead = (run: Run) => at(run.road.gates, gatesPassed(run));

/** Both dice, if both have landed. */
export function landed({ dice: [mine, theirs] }: Fight): Pair<number> | undefined {
  return mine === undefined || theirs === undefined ? undefined : [mine, theirs];
}

function roundOf(fight: Fight): Round {
  const dice = landed(fight);
  if (!dice) throw new RangeError('a die has not landed');
  return { round: fight.round, strengths: fight.strengths, dice };
}

/** Where the fight would stand if the dice were left as they lie. */
export const ifItStands = (fight: Fight) => standingAfter(fight, swingOf(...roundOf(fight).dice));

export function mayThrowAgain(run: Run): boolean {
  const fight = fightOf(run);
  return swingOf(...roundOf(fight).dice) <= 0 && run.purse >= priceOf(fight.foe);
}

/** How many faces would put the hero ahead, if this side's die were thrown again. */
export function winningFaces(fight: Fight, side: Side): number {
  const { dice } = roundOf(fight);
  return d6.sides.filter(({ face }) => swingOf(...withSide(dice, side, face)) > 0).length;
}

export function keepRecruit(run: Run, index: number): Run {
  const recruit = at(run.road.recruits, index);
  return { ...run, recruit, purse: recruit.skill };
}

const inHand = [undefined, undefined] as const;

export function challenge(run: Run, side: Side): Run {
  const foe = foesAhead(run)[side];
  const strengths = [recruitOf(run).strength, foe.strength] as const;
  return { ...run, fight: { foe, round: 1, strengths, dice: inHand, rethrows: 0 } };
}

/** The hero's die lands first. */
export function landDie(run: Run, face: number): Run {
  const fight = fightOf(run);
  const side = fight.dice[heroSide] === undefined ? heroSide : foeSide;
  return { ...run, fight: { ...fight, dice: withSide(fight.dice, side, face) } };
}

export function payToThrowAgain(run: Run, side: Side): Run {
  const fight = fightOf(run);
  return {
    ...run,
    purse: run.purse - priceOf(fight.foe),
    fight: { ...fight, dice: withSide(fight.dice, side, undefined), rethrows: fight.rethrows + 1 },
  };
}

/** Moves the stake. If that kills the foe, the gate is passed and the prize is paid. */
export function letStand(run: Run): Run {
  const before = fightOf(run);
  const fight = { ...before, ...ifItStands(before), dice: inHand, last: roundOf(before) };
  if (!isWon(fight)) return { ...run, fight };
  return { ...run, purse: run.purse + prizeOf(fight.foe), wins: [...run.wins, fight], fight: undefined };
}
