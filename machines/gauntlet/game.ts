import { createActor } from 'xstate';
import { d6 } from '../dice/numbered.ts';
import type { Game } from '../play/game.ts';
import type { Save } from '../play/save.ts';
import type { Session } from '../play/session.ts';
import { seenIn } from './daily.ts';
import { heroTally } from './heroes.ts';
import { type GauntletState, gauntletMachine } from './machine.ts';
import { choices } from './moves.ts';
import { rollRoad } from './road.ts';
import { type GauntletSetup, heroOf, setupSchema } from './rules.ts';
import { stepSolver } from './solver.ts';

export type GauntletSession = Session<GauntletSetup, GauntletState>;

export const gauntlet: Game<GauntletSetup, GauntletState> = {
  kind: 'gauntlet',
  start: (setup, seed) => createActor(gauntletMachine, { input: { ...setup, road: rollRoad(seed) } }).start(),
  dice: [d6],
  choices,
  setupSchema,
  seenIn,
  opensOn: 'menu',
  shows: ['saves', 'roster'],
  solver: {
    *steps({ context }) {
      while (!stepSolver(context.road)) yield;
    },
  },
  roster: {
    characters: (state) =>
      state.matches('through') && !state.context.perfect ? [heroOf(state.context)] : [],
    storesItself: false,
  },
  records: heroTally,
};

export const isGauntletSave = (save: Save): save is Save & { readonly setup: GauntletSetup } =>
  save.game === gauntlet;
