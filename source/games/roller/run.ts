import { parseSides, reportThrow } from '../../../machines/dice/numbered.ts';
import { createStream, rollDie } from '../../../machines/dice/stream.ts';
import { InputError, parseWhole } from '../../../machines/input.ts';
import { at } from '../../../machines/lists.ts';
import type { GameOptions } from '../../commands/play-out.ts';
import type { Report } from '../../commands/report.ts';
import { seedFrom } from '../../options.ts';
import { counted } from '../../text/phrases.ts';

interface RollOptions extends GameOptions {
  readonly times?: number;
}

async function enteredScores(sides: number, options: RollOptions): Promise<number[]> {
  const words = (await import('../../commands/play-out.ts')).realRolls(options) ?? [];
  const times = options.times ?? Math.max(1, words.length);
  if (words.length !== times)
    throw new InputError(`--rolls has ${counted(words.length, 'face')}. Give it ${times}.`);
  return words.map((word) => parseWhole(word, { what: `A face of the d${sides}`, min: 1, max: sides }));
}

/** This rolls the die directly, since a million events would keep the roller's statechart busy for seconds. */
export async function roll(words: readonly string[], options: RollOptions): Promise<Report> {
  const die = parseSides(at(words, 0));
  const sides = die.sides.length;
  const seed = options.rolls === undefined ? seedFrom(options) : null;
  const stream = createStream(seed ?? 0);
  const scores =
    seed === null
      ? await enteredScores(sides, options)
      : Array.from({ length: options.times ?? 1 }, () => rollDie(die, stream).face);
  const isFreshSeed = seed !== null && options.seed === undefined;
  return {
    json: { sides, scores, seed, rolls: scores.join(',') },
    text: () => scores.map((score) => reportThrow(sides, score)).concat(isFreshSeed ? `seed ${seed}` : []),
  };
}
