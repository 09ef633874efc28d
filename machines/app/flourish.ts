import { type ActorRefFrom, assign, setup } from 'xstate';
import { type Bests, noBests } from '../play/bests.ts';
import type { Session } from '../play/session.ts';
import { personalBest } from '../records/book.ts';
import type { recordsMachine } from '../records/machine.ts';
import { bestFirst } from '../scores/top-scores.ts';
import type { scoresMachine } from './files.ts';

interface FlourishInput {
  readonly session: Session;
  readonly animated: boolean;
  readonly scores: ActorRefFrom<typeof scoresMachine>;
  readonly records: ActorRefFrom<typeof recordsMachine>;
}

interface FlourishContext extends FlourishInput {
  /** Bests are taken at each move, so that a result which then enters the tables need not beat itself. */
  readonly bests: Bests;
  /** The flourish keeps the moment that it celebrates, since play may go on while it is shown. */
  readonly celebrated?: Session;
  readonly frame: number;
}

export const flourishFrames = 12;

function bestsFor({ scores, records }: FlourishContext, { game, setup }: Session): Bests {
  const [top] = game.topScores ? bestFirst(scores.getSnapshot().context.contents.slots) : [];
  const read = records.getSnapshot();
  // While the records are being read again, the old book may lack the last game, so it is not used.
  const book = read.matches('ready') ? read.context.book : undefined;
  const personal = game.contest?.sides(setup).map((name) => book && personalBest(book, game, name));
  return { topScore: top?.score, personal: personal ?? [] };
}

/** A flourish is the banner that celebrates a big moment. This actor times it, so that play never waits for it. */
export const flourishMachine = setup({
  types: {} as {
    context: FlourishContext;
    events: { type: 'MOVE_SHOWN'; session: Session };
    input: FlourishInput;
  },
  delays: { frame: 110 },
  guards: {
    isNoAdvance: ({ context, event }) => event.session.log.length <= context.session.log.length,
    isBigMoment: ({ context, event: { session } }) =>
      context.animated && session.game.moments?.isBig(session.state, bestsFor(context, session)) === true,
    isOver: ({ context }) => context.frame === flourishFrames,
  },
  actions: {
    follow: assign(({ context, event: { session } }) => ({ session, bests: bestsFor(context, session) })),
    begin: assign({ celebrated: ({ context }) => context.session, frame: 0 }),
    advance: assign({ frame: ({ context }) => context.frame + 1 }),
    end: assign({ celebrated: undefined }),
  },
}).createMachine({
  id: 'flourish',
  context: ({ input }) => ({ ...input, bests: noBests, frame: 0 }),
  on: {
    MOVE_SHOWN: [
      { guard: 'isNoAdvance', target: '.quiet', actions: 'follow' },
      { guard: 'isBigMoment', target: '.celebrating', actions: ['follow', 'begin'] },
      { actions: 'follow' },
    ],
  },
  initial: 'quiet',
  states: {
    quiet: { entry: 'end' },
    celebrating: {
      always: { guard: 'isOver', target: 'quiet' },
      after: { frame: { target: 'celebrating', reenter: true, actions: 'advance' } },
    },
  },
});
