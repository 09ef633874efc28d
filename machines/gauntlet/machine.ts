import { assertEvent, assign, type SnapshotFrom, setup } from 'xstate';
import { afterChoice, type GauntletMove } from './moves.ts';
import {
  fightOf,
  hasFallen,
  ifItStands,
  isComplete,
  isLost,
  landDie,
  letStand,
  mayThrowAgain,
  type Run,
  type RunInput,
  startRun,
} from './rules.ts';

const wouldKill = (run: Run) => isLost(ifItStands(fightOf(run)));

const THROW_AGAIN = { target: 'lastDie', actions: 'choose' } as const;
const STAND = { target: 'firstDie', actions: 'choose' } as const;

export const gauntletMachine = setup({
  types: {} as { context: Run; events: GauntletMove; input: RunInput },
  guards: {
    mayEscape: ({ context }) => wouldKill(context) && mayThrowAgain(context),
    wouldKill: ({ context }) => wouldKill(context),
    noChoice: ({ context }) => !mayThrowAgain(context),
    hasFallen: ({ context }) => hasFallen(context),
    isComplete: ({ context }) => isComplete(context),
    foeIsDead: ({ context }) => context.fight === undefined,
  },
  actions: {
    choose: assign(({ context, event }) => {
      assertEvent(event, ['KEEP', 'CHALLENGE', 'THROW_AGAIN', 'STAND']);
      return afterChoice(context, event);
    }),
    landDie: assign(({ context, event }) => {
      assertEvent(event, 'D6');
      return landDie(context, event.face);
    }),
    letStand: assign(({ context }) => letStand(context)),
  },
}).createMachine({
  id: 'gauntlet',
  context: ({ input }) => startRun(input),
  initial: 'recruiting',
  states: {
    recruiting: { on: { KEEP: { target: 'atGate', actions: 'choose' } } },
    atGate: { on: { CHALLENGE: { target: 'fighting', actions: 'choose' } } },
    fighting: {
      always: [
        { guard: 'hasFallen', target: 'fallen' },
        { guard: 'isComplete', target: 'through' },
        { guard: 'foeIsDead', target: 'gateWon' },
      ],
      initial: 'firstDie',
      states: {
        firstDie: { on: { D6: { target: 'lastDie', actions: 'landDie' } } },
        lastDie: { tags: 'midTurn', on: { D6: { target: 'landed', actions: 'landDie' } } },
        landed: {
          tags: 'routine',
          always: [
            { guard: 'mayEscape', target: 'inPeril' },
            { guard: 'wouldKill', target: 'doomed' },
            { guard: 'noChoice', target: 'firstDie', actions: 'letStand' },
          ],
          on: { THROW_AGAIN, STAND },
        },
        inPeril: { tags: 'deadly', on: { THROW_AGAIN, STAND } },
        // The hero cannot be saved, but the run waits here so that the player sees the fatal throw.
        doomed: { tags: 'deadly', on: { STAND } },
      },
    },
    gateWon: { on: { WALK_ON: 'atGate' } },
    fallen: { type: 'final', tags: 'finished' },
    through: { type: 'final', tags: 'finished' },
  },
});

export type GauntletState = SnapshotFrom<typeof gauntletMachine>;
