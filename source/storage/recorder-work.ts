import { type AnyActorRef, fromPromise } from 'xstate';
import type { Draft, FinishedGame } from '../../machines/play/record.ts';
import type { SaveFile } from '../../machines/play/save.ts';
import {
  planStoring,
  type RosterEdit,
  type Stored,
  type Storing,
  withoutEdit,
} from '../../machines/roster/edits.ts';
import { withCharacters } from '../../machines/roster/roster.ts';
import { changeRoster } from './change-roster.ts';
import { finishGame } from './finish.ts';
import type { Paths } from './paths.ts';
import { patiently } from './patiently.ts';
import { writeSave } from './write-save.ts';

/** Runs a storage call, and waits for as long as its file is busy. */
type Wait = <T>(
  work: () => T,
  invocation: { signal: AbortSignal; system: AnyActorRef['system'] },
) => Promise<T>;

function storeCharacters({ characters }: Paths, storing: Storing): Stored {
  let outcome: Stored = { stored: [], replaced: [], inTheWay: [] };
  changeRoster(characters, (roster) => {
    outcome = planStoring(roster, storing);
    return withCharacters(roster, outcome.stored);
  });
  return outcome;
}

/** The file work that the recorder's statechart invokes. */
export function recorderWork(paths: Paths, wait: Wait = patiently) {
  const actor = <Output, Input>(work: (input: Input) => Output) =>
    fromPromise<Output, Input>((invocation) => wait(() => work(invocation.input), invocation));
  return {
    writeSave: actor(({ draft, file }: { draft: Draft; file?: SaveFile }) => writeSave(paths, draft, file)),
    storeCharacters: actor((storing: Storing) => storeCharacters(paths, storing)),
    takeBackEdits: actor((edits: readonly RosterEdit[]) => {
      changeRoster(paths.characters, (roster) => edits.reduce(withoutEdit, roster));
    }),
    finishGame: actor((game: FinishedGame) => finishGame(paths, game)),
  };
}
