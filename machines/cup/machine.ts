import { assertEvent, assign, createActor, type SnapshotFrom, setup } from 'xstate';
import { InputError } from '../input.ts';
import { type Cup, championOf, cupFrom, finalOf } from './cup.ts';
import type { CupEvent } from './fixture.ts';
import { type CupPlan, checkPlayers } from './plan.ts';

const undecided = ({ fixtures }: Cup, number: number) =>
  fixtures.find((fixture) => fixture.number === number && !fixture.isDecided);

/** The statechart refuses a result that it has already had, so offering one again can never count it twice. */
export const cupMachine = setup({
  types: {} as { context: Cup; events: CupEvent | { type: 'DRAW' }; input: CupPlan },
  guards: {
    isLeague: ({ context }) => context.plan.format === 'league',
    isDue: ({ context, event }) =>
      event.type === 'RESULT' && undecided(context, event.number)?.games.length === event.replay,
    isTheirs: ({ context, event }) =>
      event.type === 'FORFEIT' &&
      undecided(context, event.number)?.players.some(({ name }) => name === event.name) === true,
    hasFinalists: ({ context }) => finalOf(context) !== undefined,
    hasChampion: ({ context }) => championOf(context) !== undefined,
  },
  actions: {
    enter: assign(({ context: { plan, log }, event }) => {
      assertEvent(event, ['RESULT', 'FORFEIT', 'PUT_OFF', 'LIFT']);
      return cupFrom(plan, [...log, event]);
    }),
  },
}).createMachine({
  id: 'cup',
  context: ({ input }) => cupFrom(input, []),
  initial: 'draw',
  states: {
    draw: { on: { DRAW: [{ guard: 'isLeague', target: 'playing.league' }, { target: 'playing.knockout' }] } },
    playing: {
      on: {
        RESULT: { guard: 'isDue', actions: 'enter' },
        FORFEIT: { guard: 'isTheirs', actions: 'enter' },
        PUT_OFF: { actions: 'enter' },
      },
      initial: 'league',
      states: {
        league: { always: { guard: 'hasFinalists', target: 'final' } },
        knockout: { always: { guard: 'hasFinalists', target: 'final' } },
        final: { always: { guard: 'hasChampion', target: '#cup.won' } },
      },
    },
    won: { on: { LIFT: { target: 'lifted', actions: 'enter' } } },
    lifted: { type: 'final' },
  },
});

export type CupState = SnapshotFrom<typeof cupMachine>;

/** Replaying the log checks each of its events against the rules. */
export function startCup(plan: CupPlan, log: readonly CupEvent[] = []) {
  checkPlayers(plan.format, plan.players);
  const chart = createActor(cupMachine, { input: plan }).start();
  chart.send({ type: 'DRAW' });
  for (const [nth, event] of log.entries()) {
    if (!chart.getSnapshot().can(event))
      throw new InputError(`event ${nth + 1} cannot follow those before it`);
    chart.send(event);
  }
  return chart;
}
