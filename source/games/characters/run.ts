import { type CharactersSession, characters } from '../../../machines/characters/game.ts';
import { madeCharacters } from '../../../machines/characters/machine.ts';
import { InputError } from '../../../machines/input.ts';
import { withNewCharacters } from '../../../machines/roster/roster.ts';
import { type GameOptions, parseNames, playOut, saveIfAsked } from '../../commands/play-out.ts';
import { type Report, reportGame } from '../../commands/report.ts';
import { findPaths } from '../../storage/paths.ts';
import { readRoster } from '../../storage/roster.ts';
import { describeRoster } from '../../text/files.ts';
import { characterRows } from '../../text/tables.ts';
import { charactersText } from './text.ts';

export function reportCharacters(session: CharactersSession): Report {
  const made = madeCharacters(session.state.context);
  return reportGame(charactersText, session, {
    json: { characters: made },
    summary: characterRows(made),
  });
}

function listRoster(options: GameOptions): Report {
  if (options.save || options.rolls !== undefined) {
    throw new InputError('Name the two characters to roll, as in: pavilion characters Asha Ben');
  }
  const dataFile = findPaths(options).characters;
  const { characters, guessedEncoding } = readRoster(dataFile);
  return {
    json: { characters },
    text: () => [describeRoster(dataFile, characters, guessedEncoding), ...characterRows(characters)],
  };
}

export async function runCharacters(words: readonly string[], options: GameOptions): Promise<Report> {
  if (words.length === 0) return listRoster(options);
  const session = playOut(characters, { names: parseNames(words) }, options);
  await saveIfAsked(session, options, (stored) =>
    withNewCharacters(stored, madeCharacters(session.state.context)),
  );
  return reportCharacters(session);
}
