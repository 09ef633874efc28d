import * as v from 'valibot';
import { gameNamed } from '../../machines/games.ts';
import { InputError, withCommas } from '../../machines/input.ts';
import { type Save, saveSchema } from '../../machines/play/save.ts';
import { isFinished, needsSeed, type Session } from '../../machines/play/session.ts';
import { countWords, mostMoves, playWords, splitWords } from '../../machines/play/words.ts';
import { FileError } from './file-error.ts';
import { checked, damaged, jsonText, parseVersioned } from './json.ts';

/** Format 2 only adds optional fields and new kinds of event, so a format 1 file needs no migration. */
const usualVersion = 2;
/** A game is saved in a later format only if an earlier release would misread its set-up. */
const latestVersion = 4;

const fields = v.object({ version: v.picklist([1, usualVersion, 3, latestVersion]), ...saveSchema.entries });
const namesGame = v.object({ game: v.string() });

export function saveText({ game, setup, dice, seed, events, rosterEdits, ...rest }: Save): string {
  const edits = rosterEdits.length > 0 ? rosterEdits : undefined;
  const version = game.saveVersion?.(setup) ?? usualVersion;
  return jsonText({ version, game: game.kind, setup, dice, seed, events, rosterEdits: edits, ...rest });
}

export function parseSave(path: string, text: string): Save {
  const json = parseVersioned(path, text, latestVersion);
  const game = v.is(namesGame, json) ? gameNamed(json.game) : undefined;
  if (!game?.setupSchema) throw damaged(path, '"game" is missing or wrong');
  const { version: _, ...save } = checked(path, fields, json);
  const { setup } = checked(path, v.object({ setup: game.setupSchema }), json);
  return { ...save, game, setup };
}

export function requireWithinLimit(path: string, moves: number): void {
  if (moves > mostMoves)
    throw new FileError(path, `has more than the limit of ${withCommas(mostMoves)} rolls`);
}

/** Replaying the events checks each of them against the rules and the seed. */
export function restoreSession(path: string, save: Save): Session {
  const { game, seed, events, over } = save;
  requireWithinLimit(path, countWords(events));
  if (needsSeed(save) && seed === null) throw damaged(path, 'it has no seed');
  try {
    const session = playWords(save, seed, splitWords(events));
    if (over && !game.canStopEarly && !isFinished(session)) throw damaged(path, 'its last rolls are missing');
    return session;
  } catch (error) {
    throw error instanceof InputError ? damaged(path, error.message) : error;
  }
}
