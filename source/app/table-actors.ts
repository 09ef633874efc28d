import { basename } from 'node:path';
import { fromPromise } from 'xstate';
import type { Message } from '../../machines/app/dialog.ts';
import {
  type Roster,
  type RosterRequest,
  rosterMachine,
  type ScoreTable,
  scoresMachine,
  settingsMachine,
} from '../../machines/app/files.ts';
import { withChange } from '../../machines/app/settings.ts';
import { at } from '../../machines/lists.ts';
import { findCharacter, without } from '../../machines/roster/roster.ts';
import { changeRoster, type RosterChange } from '../storage/change-roster.ts';
import { resetScores } from '../storage/change-scores.ts';
import type { DataFile, Paths } from '../storage/paths.ts';
import { readRoster } from '../storage/roster.ts';
import { readScores } from '../storage/scores.ts';
import { changeSettings, openSettings, settingsPath } from '../storage/settings.ts';
import { describeNews } from '../text/files.ts';
import { characterSummary } from '../text/roster.ts';
import { showMessage, waitVisibly } from './waiting.ts';

export const scoresActor = (file: DataFile) =>
  scoresMachine.provide({
    actors: {
      read: fromPromise(async (): Promise<ScoreTable> => readScores(file)),
      write: fromPromise(async (invocation): Promise<ScoreTable> => {
        const backup = await waitVisibly(() => resetScores(file), invocation);
        const text = `The table is reset.${backup ? ` The old one is ${basename(backup)}.` : ''}`;
        showMessage(invocation, { text, isGoodNews: true });
        return readScores(file);
      }),
    },
  });

function editRoster(
  { characters, deleted }: Roster,
  change: RosterRequest,
): { roster: Roster; message: Message } {
  if (change.type === 'delete') {
    const character = findCharacter(characters, change.name);
    const gone = character ? [{ character, row: characters.indexOf(character) }] : [];
    return {
      roster: { characters: without(characters, change.name), deleted: [...deleted, ...gone] },
      message: { text: `${change.name} is deleted. Press u to take that back.`, isGoodNews: true },
    };
  }
  const { character, row } = at(deleted, deleted.length - 1);
  const isFree = !findCharacter(characters, character.name);
  return {
    roster: {
      characters: isFree ? characters.toSpliced(row, 0, character) : characters,
      deleted: deleted.slice(0, -1),
    },
    message: isFree
      ? { text: `${character.name} is back.`, isGoodNews: true }
      : {
          text: `${characterSummary(character)} cannot come back, since another character now has that name.`,
        },
  };
}

export const rosterActor = (file: DataFile) =>
  rosterMachine.provide({
    actors: {
      read: fromPromise(async ({ input }) => ({ ...input.contents, ...readRoster(file) })),
      write: fromPromise(async ({ input: { contents, change }, ...invocation }) => {
        // Undo may be pressed again before the first undo has restored the last deleted character.
        if (change.type === 'restore' && contents.deleted.length === 0) return contents;
        const edited = (characters: Roster['characters']) => editRoster({ ...contents, characters }, change);
        const apply: RosterChange = (characters) => edited(characters).roster.characters;
        const news: string[] = [];
        const write = () => changeRoster(file, apply, (each) => news.push(describeNews(each)));
        const { roster, message } = edited(await waitVisibly(write, invocation));
        showMessage(invocation, { ...message, text: [message.text, ...news].join(' ') });
        return roster;
      }),
    },
  });

export const settingsActor = (paths: Paths) =>
  settingsMachine.provide({
    actors: {
      read: fromPromise(async () => openSettings(settingsPath(paths))),
      write: fromPromise(async ({ input: { contents, change }, ...invocation }) => {
        await waitVisibly(() => changeSettings(settingsPath(paths), change), invocation);
        return withChange(contents, change);
      }),
    },
  });
