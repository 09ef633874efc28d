import { madeCharacters } from '../../machines/characters/machine.ts';
import { InputError } from '../../machines/input.ts';
import type { Session } from '../../machines/play/session.ts';
import { withNewCharacters } from '../../machines/roster/roster.ts';
import { findPaths } from '../storage/paths.ts';
import { readRoster } from '../storage/roster.ts';
import { describeRoster } from '../text/files.ts';
import { gameTitles } from '../text/phrases.ts';
import { characterRows } from '../text/tables.ts';
import { type GameOptions, parseNames, playOut, saveIfAsked } from './play-out.ts';
import { type Report, reportGame } from './report.ts';

export function reportCharacters(session: Session<'characters'>): Report {
  const made = madeCharacters(session.state.context);
  return reportGame(session, {
    heading: `${gameTitles.characters}: ${session.setup.names.join(' and ')}`,
    json: { characters: made },
    summary: characterRows(made),
  });
}

function listRoster(options: GameOptions): Report {
  if (options.save || options.rolls !== undefined) {
    throw new InputError('Name the two characters to roll, as in: pavilion characters Asha Ben');
  }
  const dataFile = findPaths(options).characters;
  const { characters } = readRoster(dataFile);
  return {
    json: { characters },
    text: () => [describeRoster(dataFile, characters), ...characterRows(characters)],
  };
}

export async function characters(words: readonly string[], options: GameOptions): Promise<Report> {
  if (words.length === 0) return listRoster(options);
  const session = playOut('characters', { names: parseNames(words) }, options);
  await saveIfAsked(session, options, (stored) =>
    withNewCharacters(stored, madeCharacters(session.state.context)),
  );
  return reportCharacters(session);
}
