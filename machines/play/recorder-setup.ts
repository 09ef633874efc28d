import { type AnyActorRef, assertEvent, assign, setup } from 'xstate';
import { at } from '../lists.ts';
import { provided } from '../provided.ts';
import type { Character } from '../roster/character.ts';
import type { CharactersToStore, RosterEdit, StoreOutcome } from '../roster/edits.ts';
import type { TableAfterGame } from '../scores/top-scores.ts';
import {
  canFinish,
  draftOf,
  type FinishedGame,
  isWrappingUp,
  mustStore,
  needsSaving,
  type Recording,
  type SaveDraft,
  storeRequest,
  undoneEdits,
} from './recording.ts';
import type { SavedGame, SaveFile } from './save.ts';
import type { Session } from './session.ts';

interface RecorderInput {
  readonly session: Session;
  readonly resumed?: SavedGame;
  readonly isFromCommand?: boolean;
}

interface RecorderContext extends Recording {
  /** This actor is waiting for `SAVED` before it shows its move. */
  readonly replyTo?: AnyActorRef;
  /** These edits are being reverted now. They are kept apart because more moves may be undone meanwhile. */
  readonly takingBack: readonly RosterEdit[];
}

export type RecorderEvent =
  | { type: 'RECORD'; session: Session; replyTo: AnyActorRef }
  | { type: 'STORE'; mayReplace: readonly Character[] }
  | { type: 'SHOWN' }
  | { type: 'LEAVE' };

const lessThose = <T>(all: readonly T[], those: readonly T[]) => all.filter((each) => !those.includes(each));

export const recorder = setup({
  types: {} as { context: RecorderContext; events: RecorderEvent; input: RecorderInput; output: Recording },
  actors: {
    writeSave: provided<SaveFile, { draft: SaveDraft; file?: SaveFile }>(),
    storeCharacters: provided<StoreOutcome, CharactersToStore>(),
    takeBackEdits: provided<void, readonly RosterEdit[]>(),
    finishGame: provided<TableAfterGame | undefined, FinishedGame>(),
  },
  guards: {
    // The app plays on after a file problem, but a command stops so that it can safely be run again.
    givesUp: ({ context }) => context.isFromCommand && Boolean(context.rosterProblem ?? context.saveProblem),
    hasEditsToTakeBack: ({ context }) => context.editsToTakeBack.length > 0,
    hasStoreRequest: ({ context }) => context.storeRequests.length > 0,
    needsSaving: ({ context }) => needsSaving(context),
    owesReply: ({ context }) => context.replyTo !== undefined,
    canFinish: ({ context }) => canFinish(context),
    isWrappingUp: ({ context }) => isWrappingUp(context),
  },
  actions: {
    noteMove: assign(({ event }) => {
      assertEvent(event, 'RECORD');
      return { session: event.session, replyTo: event.replyTo, isShown: false };
    }),
    noteUndone: assign({
      editsToTakeBack: ({ context }) => undoneEdits(context.rosterEdits, context.session),
    }),
    noteShown: assign(({ context }) => {
      const requests = !context.isShown && mustStore(context) ? [storeRequest(context.session)] : [];
      return { isShown: true, storeRequests: [...context.storeRequests, ...requests] };
    }),
    noteRequest: assign(({ context, event }) => {
      assertEvent(event, 'STORE');
      return { storeRequests: [...context.storeRequests, storeRequest(context.session, event.mayReplace)] };
    }),
    noteLeft: assign({ isLeft: true }),
    noteDraft: assign({ lastDraft: ({ context }) => draftOf(context) }),
    noteStored: assign(({ context }, { stored, replaced, needConfirming }: StoreOutcome) => ({
      rosterEdits: [...context.rosterEdits, { moves: at(context.storeRequests, 0).moves, stored, replaced }],
      couldNotAsk: context.isLeft && needConfirming.length > 0,
      rosterProblem: undefined,
    })),
    dropRequest: assign({ storeRequests: ({ context }) => context.storeRequests.slice(1) }),
    beginTakingBack: assign({ takingBack: ({ context }) => context.editsToTakeBack }),
    noteTakenBack: assign(({ context }) => ({
      rosterEdits: lessThose(context.rosterEdits, context.takingBack),
      rosterProblem: undefined,
    })),
    // Edits that could not be reverted are tried again after the next move, and when the game is left.
    endTakingBack: assign({
      editsToTakeBack: ({ context }) => lessThose(context.editsToTakeBack, context.takingBack),
    }),
    reply: ({ context }) => context.replyTo?.send({ type: 'SAVED' }),
    forgetReply: assign({ replyTo: undefined }),
    // The app provides these actions. A command has no screen, so by default they do nothing.
    askToReplace: (_, _namesakes: readonly Character[]) => {},
    reportRoster: () => {},
    reportFinish: () => {},
    reportClosed: () => {},
  },
});
