import { type Die, distinctSides, type Roll } from '../dice/die.ts';
import { InputError } from '../input.ts';
import type { Kind } from './games.ts';
import { diceOnOffer, feed, type Session } from './session.ts';

// Rolls as text, for `--rolls` and for saved games alike: 4,out,not-out,slog:6

const faceWord = ({ face }: Roll) => String(face).toLowerCase().replace(' ', '-');

/** A bare face is Bat, so a classic game's rolls need no shots. */
const rollWord = (roll: Roll) =>
  roll.type === 'BALL' && roll.shot !== 'bat' ? `${roll.shot}:${faceWord(roll)}` : faceWord(roll);

export const makeRollWords = (log: readonly Roll[]) => log.map(rollWord);

export function splitRolls(list: string): string[] {
  const words = list.toLowerCase().replace(/\bnot[\s_]*out\b/g, 'not-out');
  return words.split(/[\s,]+/).filter(Boolean);
}

export function describeFaces(die: Die): string {
  const words = distinctSides(die).map(faceWord);
  const counts = die.sides.every(({ face }, index) => face === index + 1);
  return `${die.name} has ${counts ? `1 to ${words.length}` : words.join(', ')}`;
}

function parseRoll(word: string, offered: readonly Die[]): Roll {
  const wanted = offered.length > 1 ? word.replace(/^bat:/, '') : word;
  const roll = offered.flatMap(({ sides }) => sides).find((side) => rollWord(side) === wanted);
  if (roll) return roll;
  if (offered.length === 0)
    throw new InputError(`"${word}" is left over: the game had ended. Remove it and the rest.`);
  const shotHint = offered.length > 1 ? ' Write a shot as slog:6; a bare face is Bat.' : '';
  throw new InputError(
    `"${word}" is not a face here. The ${offered.map(describeFaces).join('; ')}.${shotHint}`,
  );
}

export function feedWords<K extends Kind>(session: Session<K>, words: readonly string[]): Session<K> {
  return words.reduce((now, word, index) => {
    try {
      return feed(now, parseRoll(word, diceOnOffer(now)));
    } catch (error) {
      throw error instanceof InputError ? new InputError(`Roll ${index + 1}: ${error.message}`) : error;
    }
  }, session);
}
