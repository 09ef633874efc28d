import { latestWorking, type Working } from '../../machines/characters/machine.ts';
import { chanceOfAttributeAtLeast } from '../../machines/characters/odds.ts';
import { baseAttribute, type Character, isAlive } from '../../machines/characters/rules.ts';
import type { Session } from '../../machines/play/session.ts';
import { type Announcement, howOften } from '../text/phrases.ts';

export const workingOf = ({ d12, d4, value }: Working) =>
  `${baseAttribute} + ${d12 ?? 'd12'} ÷ ${d4 ?? 'd4'}${value ? ` → ${value}` : ''}`;

export const rarityOf = (value: number) => howOften(chanceOfAttributeAtLeast(value));

export const describeCharacter = (character: Character) =>
  `${character.name}: strength ${character.strength}, skill ${character.skill}${isAlive(character) ? '' : ', dead'}`;

export function narrateCharacters(
  { state: { context } }: Session<'characters'>,
  rolled: string,
): Announcement {
  const working = latestWorking(context);
  const { side, attribute, value } = working;
  const worked = value ? [`${workingOf(working)}.`, `Chance of ${value} or more: ${rarityOf(value)}.`] : [];
  return { cells: [`${context.names[side]}, ${attribute}:`, rolled, ...worked] };
}
