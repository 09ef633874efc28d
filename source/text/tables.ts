import { type Character, isAlive } from '../../machines/roster/character.ts';
import { bestFirst, type Slots } from '../../machines/scores/top-scores.ts';
import { table } from '../drawing/columns.ts';

export const scoreRows = (slots: Slots) =>
  table(
    bestFirst(slots).map(({ name, score }, index) => [index + 1, name, score]),
    'rlr',
  );

export function characterRows(characters: readonly Character[]): string[] {
  const rows = characters.map((each) => [each.name, each.strength, each.skill, isAlive(each) ? '' : 'dead']);
  return rows.length === 0 ? [] : table([['Name', 'Strength', 'Skill'], ...rows], 'lrr');
}
