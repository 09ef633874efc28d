import type { Character } from './character.ts';
import { findCharacter, holds, namesakes, withCharacters, without } from './roster.ts';

type Roster = readonly Character[];

/** What one game did to the roster at one moment. */
export interface RosterEdit {
  /** How many moves the game had then. Undoing one of them takes the edit back. */
  readonly moves: number;
  readonly stored: Roster;
  readonly replaced: Roster;
}

export interface CharactersToStore {
  readonly characters: Roster;
  /** Stored characters that may be replaced without asking. */
  readonly replaceable: Roster;
}

export interface StoreOutcome extends Omit<RosterEdit, 'moves'> {
  /** Namesakes that were left as they were, because replacing them needs a yes. */
  readonly needConfirming: Roster;
}

export function planStoring(roster: Roster, { characters, replaceable }: CharactersToStore): StoreOutcome {
  const needConfirming = namesakes(roster, characters).filter(
    (each) => !holds([...characters, ...replaceable], each),
  );
  const stored = characters.filter(({ name }) => !findCharacter(needConfirming, name));
  return { stored, replaced: namesakes(roster, stored), needConfirming };
}

/** A character that someone else has changed since the edit is left alone. */
export function withoutEdit(roster: Roster, { stored, replaced }: RosterEdit): Roster {
  return stored
    .filter((each) => holds(roster, each))
    .reduce((now, { name }) => {
      const earlier = findCharacter(replaced, name);
      return earlier ? withCharacters(now, [earlier]) : without(now, name);
    }, roster);
}
