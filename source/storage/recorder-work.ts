import { type AnyActorRef, fromPromise } from 'xstate';
import type { FinishedGame, SaveDraft } from '../../machines/play/recording.ts';
import type { SaveFile } from '../../machines/play/save.ts';
import {
  type CharactersToStore,
  planStoring,
  type RosterEdit,
  type StoreOutcome,
  withoutEdit,
} from '../../machines/roster/edits.ts';
import { withCharacters } from '../../machines/roster/roster.ts';
import { changeRoster, type RosterChange } from './change-roster.ts';
import type { FileNews, OnNews } from './change-table.ts';
import { finishGame } from './finish.ts';
import type { Paths } from './paths.ts';
import { patiently } from './patiently.ts';
import { writeSave } from './write-save.ts';

/** These are the parts of an invoked actor's arguments that file work needs. */
export interface Invocation {
  readonly signal: AbortSignal;
  readonly system: AnyActorRef['system'];
}

/** Runs a storage call, and waits for as long as its file is busy. */
type Wait = <T>(work: () => T, invocation: Invocation) => Promise<T>;

function storeCharacters({ characters }: Paths, storing: CharactersToStore, onNews: OnNews): StoreOutcome {
  const store: RosterChange = (roster) => withCharacters(roster, planStoring(roster, storing).stored);
  return planStoring(changeRoster(characters, store, onNews), storing);
}

/** The recorder's statechart invokes these actors, since `machines/` cannot touch files itself. */
export function recorderWork(
  paths: Paths,
  show: (invocation: Invocation, news: FileNews) => void,
  wait: Wait = patiently,
) {
  const actor = <Output, Input>(work: (input: Input, onNews: OnNews) => Output) =>
    fromPromise<Output, Input>((invocation) =>
      wait(() => work(invocation.input, (news) => show(invocation, news)), invocation),
    );
  return {
    writeSave: actor(({ draft, file }: { draft: SaveDraft; file?: SaveFile }) =>
      writeSave(paths, draft, file),
    ),
    storeCharacters: actor((storing: CharactersToStore, onNews) => storeCharacters(paths, storing, onNews)),
    takeBackEdits: actor((edits: readonly RosterEdit[], onNews) => {
      changeRoster(paths.characters, (roster) => edits.reduce(withoutEdit, roster), onNews);
    }),
    finishGame: actor((game: FinishedGame, onNews) => finishGame(paths, game, onNews)),
  };
}
