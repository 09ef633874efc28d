import * as v from 'valibot';
import { createActor, type SnapshotFrom } from 'xstate';
import { d6 } from '../dice/numbered.ts';
import type { Game } from '../play/game.ts';
import type { Session } from '../play/session.ts';
import { isAlive } from '../roster/character.ts';
import { character, pair } from '../schemas.ts';
import { encounterMachine } from './machine.ts';
import type { EncounterSetup } from './rules.ts';

export type EncounterState = SnapshotFrom<typeof encounterMachine>;
export type EncounterSession = Session<EncounterSetup, EncounterState>;

export const isBetweenRounds = (state: EncounterState) =>
  state.context.rounds.length > 0 && !state.hasTag('midTurn');

export const encounter: Game<EncounterSetup, EncounterState> = {
  kind: 'encounter',
  start: (setup) => createActor(encounterMachine, { input: setup }).start(),
  dice: [d6],
  choices: [],
  setupSchema: v.object({ fighters: pair(character(1)), suddenDeath: v.boolean() }),
  canStopEarly: true,
  opensOn: 'menu',
  shows: ['roster'],
  contest: {
    sides: ({ fighters }) => fighters.map(({ name }) => name),
    winner: (state) => (state.matches('death') ? state.context.fighters.find(isAlive)?.name : undefined),
  },
  roster: {
    characters: (state) => (isBetweenRounds(state) ? state.context.fighters : []),
    storesItself: false,
  },
};
