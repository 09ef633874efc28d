import { fromPromise } from 'xstate';
import {
  type ListedSave,
  savesMachine,
  type UnsavedScores,
  unsavedMachine,
} from '../../machines/app/files.ts';
import { asFileProblem } from '../../machines/file-problem.ts';
import type { GameToPlay, SavedGame } from '../../machines/play/save.ts';
import type { OnNews } from '../storage/change-table.ts';
import { deleteSave, restoreSave } from '../storage/delete-save.ts';
import { attempt, FileBusy, FileError } from '../storage/file-error.ts';
import { finishGame, finishLeftovers } from '../storage/finish.ts';
import type { Paths } from '../storage/paths.ts';
import type { Invocation } from '../storage/recorder-work.ts';
import { everySave, findSave, savesIn, sessionOf, sortSaves } from '../storage/saves.ts';
import { betweenKeys, showFileNews, showMessage, waitVisibly } from './waiting.ts';

function inListOrder(items: readonly ListedSave[]): ListedSave[] {
  const { games, damaged } = sortSaves(items);
  return [...games.sort((one, other) => Number(one.save.over) - Number(other.save.over)), ...damaged];
}

export const savesActor = ({ games }: Paths) =>
  savesMachine.provide({
    actors: {
      read: fromPromise(async ({ input, signal }) => ({
        ...input.contents,
        listed: inListOrder(await betweenKeys(everySave(games), signal)),
      })),
      write: fromPromise(async ({ input: { contents, change }, system, signal }) => {
        const { listed, deleted } = contents;
        const isDeleting = change.type === 'delete';
        const items = isDeleting ? listed.filter(({ path }) => path === change.path) : deleted.slice(-1);
        const move = isDeleting ? deleteSave : restoreSave;
        for (const { path } of items) await waitVisibly(() => move(path), { system, signal });
        const text = isDeleting ? 'The game is deleted. Press u to take that back.' : 'The game is back.';
        showMessage({ system }, { text, isGoodNews: true });
        // Deleting or restoring a finished game can change which scores are waiting to be written.
        if (items.some((item) => 'save' in item && item.save.over))
          system.get('unsaved')?.send({ type: 'READ' });
        return isDeleting
          ? { listed: listed.filter((item) => !items.includes(item)), deleted: [...deleted, ...items] }
          : { listed: inListOrder([...listed, ...items]), deleted: deleted.slice(0, -1) };
      }),
    },
  });

export const findUnfinished = ({ games }: Paths) =>
  fromPromise<readonly SavedGame[], undefined>(async ({ signal }) =>
    sortSaves(await betweenKeys(savesIn(games), signal)).games.filter(({ save }) => !save.over),
  );

export const openSave = fromPromise<GameToPlay, string>(async ({ input: path }) => {
  const resumed = findSave(path);
  if (!resumed) throw new FileError(path, 'is no longer there');
  if (resumed.save.over) throw new FileError(path, 'has been finished meanwhile');
  return { session: sessionOf(resumed), resumed };
});

/** Each waiting score is tried once, and those that fail again are returned. */
function tryUnsaved(paths: Paths, earlier: readonly UnsavedScores[], onNews: OnNews): UnsavedScores[] {
  const held = earlier.flatMap((each) => {
    const problem = each.held && attempt(() => each.held && finishGame(paths, each.held, onNews));
    return problem instanceof FileError ? { ...each, problem } : [];
  });
  const kept = finishLeftovers(paths, onNews).map(({ game, error }) => ({
    session: sessionOf(game),
    problem: error,
    path: game.path,
  }));
  // A game that was held in memory may have been saved by now, and must not be listed twice.
  return [...kept, ...held.filter(({ held }) => !kept.some(({ path }) => path === held?.file?.path))];
}

async function enterUnsaved(paths: Paths, earlier: readonly UnsavedScores[], invocation: Invocation) {
  let unsaved = earlier;
  const tryAll = () => {
    unsaved = tryUnsaved(paths, unsaved, (news) => showFileNews(invocation, news));
    const busy = unsaved.find(({ problem }) => problem instanceof FileBusy);
    if (busy) throw busy.problem;
  };
  // Each waiting score already reports its own problem, so a timeout here needs no message.
  await waitVisibly(tryAll, invocation).catch(asFileProblem);
  invocation.system.get('scores')?.send({ type: 'READ' });
  return unsaved;
}

export const unsavedActor = (paths: Paths) =>
  unsavedMachine.provide({
    actors: {
      read: fromPromise(({ input, ...invocation }) => enterUnsaved(paths, input.contents, invocation)),
      write: fromPromise(async ({ input }) => [...input.contents, input.change]),
    },
  });
