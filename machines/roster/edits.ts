import type { Character } from './character.ts';
import { findCharacter, holds, namesakes, withCharacters, without } from './roster.ts';

type Roster = readonly Character[];

/** An edit records one change that a game made to the roster, so that an undo can revert it. */
export interface RosterEdit {
  /** The game had made this many moves. Undoing any of them reverts the edit. */
  readonly moves: number;
  readonly stored: Roster;
  readonly replaced: Roster;
}

export interface CharactersToStore {
  readonly characters: Roster;
  /** These stored characters may be replaced without asking the player. */
  readonly replaceable: Roster;
}

export interface StoreOutcome extends Omit<RosterEdit, 'moves'> {
  /** These stored characters have the same names as new ones, and stay until the player agrees to replace them. */
  readonly needConfirming: Roster;
}

export function planStoring(roster: Roster, { characters, replaceable }: CharactersToStore): StoreOutcome {
  const needConfirming = namesakes(roster, characters).filter(
    (each) => !holds([...characters, ...replaceable], each),
  );
  const stored = characters.filter(({ name }) => !findCharacter(needConfirming, name));
  return { stored, replaced: namesakes(roster, stored), needConfirming };
}

/** A character that someone else has changed since the edit is left alone, so that their change is kept. */
export function withoutEdit(roster: Roster, { stored, replaced }: RosterEdit): Roster {
  return stored
    .filter((each) => holds(roster, each))
    .reduce((now, { name }) => {
      const earlier = findCharacter(replaced, name);
      return earlier ? withCharacters(now, [earlier]) : without(now, name);
    }, roster);
}
