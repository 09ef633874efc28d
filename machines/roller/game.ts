import { createActor, type SnapshotFrom } from 'xstate';
import { d6, dieThatRolled, numberedDice } from '../dice/numbered.ts';
import type { Game } from '../play/game.ts';
import { rollerMachine } from './machine.ts';

export type RollerState = SnapshotFrom<typeof rollerMachine>;

export const roller: Game<undefined, RollerState> = {
  kind: 'roller',
  start: () => createActor(rollerMachine).start(),
  dice: numberedDice,
  choices: [],
  setupSchema: undefined,
  opensOn: 'playing',
  shows: [],
  picking: {
    usualDie: ({ context: { throws } }) => (throws.last ? dieThatRolled(throws.last) : d6),
    hint: 'Write a throw as d12:7.',
  },
};
