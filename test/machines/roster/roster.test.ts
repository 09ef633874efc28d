import { describe, expect, it } from 'vitest';
import {
  findCharacter,
  NameTaken,
  withCharacters,
  withNewCharacters,
  without,
} from '../../../machines/roster/roster.ts';
import { character } from '../support/games.ts';

const [asha, ben, cleo] = [character('Asha', '12/13'), character('Ben', '0/4'), character('Cleo', '20/10')];
const roster = [asha, ben];

describe('the roster', () => {
  it('finds a name in any case', () => {
    expect([findCharacter(roster, 'BEN'), findCharacter(roster, 'Be')]).toEqual([ben, undefined]);
  });

  it('drops only the character named', () => {
    expect(without(roster, 'asha')).toEqual([ben]);
  });

  it('replaces a namesake in place, and adds a newcomer at the end', () => {
    const stronger = character('ASHA', '15/13');
    expect(withCharacters(roster, [cleo, stronger])).toEqual([stronger, ben, cleo]);
  });

  it('takes new characters whose names are free', () => {
    expect(withNewCharacters(roster, [cleo])).toEqual([asha, ben, cleo]);
  });

  it.each([
    [['Cleo', 'ben'], 'Ben is already in the roster'],
    [['asha', 'ben'], 'Asha and Ben are already in the roster'],
  ])('refuses %j as new characters', (names, message) => {
    const characters = names.map((name) => character(name, '10/10'));
    expect(() => withNewCharacters(roster, characters)).toThrow(NameTaken);
    expect(() => withNewCharacters(roster, characters)).toThrow(message);
  });
});
