import * as v from 'valibot';
import { createActor, type SnapshotFrom } from 'xstate';
import { d4, d12 } from '../dice/numbered.ts';
import type { Game } from '../play/game.ts';
import type { Session } from '../play/session.ts';
import { pair, storedName } from '../schemas.ts';
import { type CharactersSetup, charactersMachine, madeCharacters } from './machine.ts';

export type CharactersState = SnapshotFrom<typeof charactersMachine>;
export type CharactersSession = Session<CharactersSetup, CharactersState>;

export const characters: Game<CharactersSetup, CharactersState> = {
  kind: 'characters',
  start: (setup) => createActor(charactersMachine, { input: setup }).start(),
  dice: [d12, d4],
  choices: [],
  setupSchema: v.object({ names: pair(storedName) }),
  opensOn: 'menu',
  shows: ['roster'],
  roster: {
    characters: (state) => (state.matches('made') ? madeCharacters(state.context) : []),
    storesItself: true,
  },
};
