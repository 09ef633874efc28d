import * as v from 'valibot';
import { d6 } from '../dice/numbered.ts';
import { changedBy, fifthOf, strengthModifier, swingOf } from '../encounter/rules.ts';
import { at, type Pair, type Side, withSide } from '../lists.ts';
import { type Character, isDeadAt } from '../roster/character.ts';
import { storedName } from '../schemas.ts';
import type { Foe, Road } from './road.ts';

/** The hero comes first in every pair of dice or strengths. */
export const heroSide = 0;
export const foeSide = 1;

/** The price is the skill that the hero pays to throw a die again against this foe. */
export const priceOf = (foe: Character) => fifthOf(foe.skill);
/** The prize is the skill that the hero gains by beating this foe. */
export const prizeOf = (foe: Character) => fifthOf(foe.strength);

export interface Standing {
  /** Rounds count from 1. */
  readonly round: number;
  readonly strengths: Pair<number>;
}

export const stakeOf = ({ round, strengths }: Standing) =>
  strengthModifier(strengths[heroSide], strengths[foeSide], true, round);

/** The swing is 1 if the hero won the round, -1 if the foe won it, and 0 for a tie. */
export function standingAfter(standing: Standing, swing: number): Standing {
  const { round, strengths } = standing;
  const change = swing * stakeOf(standing);
  return {
    round: round + 1,
    strengths: [changedBy(strengths[heroSide], change), changedBy(strengths[foeSide], -change)],
  };
}

export const isLost = ({ strengths }: Standing) => isDeadAt(strengths[heroSide]);
export const isWon = ({ strengths }: Standing) => isDeadAt(strengths[foeSide]);

export interface Round extends Standing {
  readonly dice: Pair<number>;
}

export interface Fight extends Standing {
  readonly foe: Foe;
  /** A die is `undefined` until it lands, and again after the hero pays to throw it once more. */
  readonly dice: Pair<number | undefined>;
  readonly rethrows: number;
  /** This is the latest completed round, with the strengths that it began with. */
  readonly last?: Round;
}

export const setupSchema = v.object({
  name: storedName,
  /** Only a daily run has a date. */
  day: v.optional(v.pipe(v.string(), v.isoDate())),
  /** A daily run is practice if this hero had already begun it once. */
  practice: v.optional(v.boolean()),
  /** A run is perfect if the program made every choice. */
  perfect: v.optional(v.boolean()),
});
export type GauntletSetup = Readonly<v.InferOutput<typeof setupSchema>>;

export const defaultHero = 'Hero';

export interface RunInput extends GauntletSetup {
  readonly road: Road;
}

export interface Run extends RunInput {
  /** The recruit is kept as it was rolled, since the hero starts every fight with this strength. */
  readonly recruit?: Character;
  /** The purse is the skill that the hero has left to spend. */
  readonly purse: number;
  /** There is one won fight for each gate that the hero has passed. */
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

/** Between fights the hero has the recruit's full strength, and whatever skill is left in the purse. */
export const heroOf = (run: Run): Character => ({
  name: run.name,
  strength: recruitOf(run).strength,
  skill: run.purse,
});

export function fightOf({ fight }: Run): Fight {
  if (!fight) throw new RangeError('no fight is on');
  return fight;
}

/** Between fights, the latest fight is the last one that was won. */
export const latestFight = ({ fight, wins }: Run) => fight ?? at(wins, wins.length - 1);

export const foesAhead = (run: Run) => at(run.road.gates, gatesPassed(run));

/** The pair is `undefined` until both dice have landed. */
export function landedDice({ dice: [mine, theirs] }: Fight): Pair<number> | undefined {
  return mine === undefined || theirs === undefined ? undefined : [mine, theirs];
}

function roundOf(fight: Fight): Round {
  const dice = landedDice(fight);
  if (!dice) throw new RangeError('a die has not landed');
  return { round: fight.round, strengths: fight.strengths, dice };
}

/** This looks ahead to the result of the round if neither die is thrown again. */
export const ifItStands = (fight: Fight) => standingAfter(fight, swingOf(...roundOf(fight).dice));

export function mayThrowAgain(run: Run): boolean {
  const fight = fightOf(run);
  return swingOf(...roundOf(fight).dice) <= 0 && run.purse >= priceOf(fight.foe);
}

/** This counts the faces that would win the round for the hero, if this side's die were thrown again. */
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

/** Accepting the dice moves the stake to the winner. If the foe dies, the hero passes the gate and is paid. */
export function letStand(run: Run): Run {
  const before = fightOf(run);
  const fight = { ...before, ...ifItStands(before), dice: inHand, last: roundOf(before) };
  if (!isWon(fight)) return { ...run, fight };
  return { ...run, purse: run.purse + prizeOf(fight.foe), wins: [...run.wins, fight], fight: undefined };
}
