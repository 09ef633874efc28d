import { type EncounterSession, encounter } from '../../../machines/encounter/game.ts';
import { outcomeOf } from '../../../machines/encounter/rules.ts';
import { toArray } from '../../../machines/history.ts';
import { InputError, type Limits, parseWhole } from '../../../machines/input.ts';
import { isFinished, isMidTurn } from '../../../machines/play/session.ts';
import { type Character, isAlive } from '../../../machines/roster/character.ts';
import { holds, withCharacters } from '../../../machines/roster/roster.ts';
import { type GameOptions, playOut, saveIfAsked } from '../../commands/play-out.ts';
import { type Report, reportGame } from '../../commands/report.ts';
import { characterRows } from '../../text/tables.ts';
import { type FighterOptions, isTyped, parseEncounter } from './fighters.ts';
import { describeEncounter, encounterText } from './text.ts';

interface EncounterOptions extends GameOptions, FighterOptions {
  readonly rounds?: string;
}

const roundsLimits: Limits = { what: '--rounds, unless it is "all",', min: 1, max: 10_000 };

function stoppingRule({ rounds, rolls }: EncounterOptions): (session: EncounterSession) => boolean {
  if (rounds !== undefined && rolls !== undefined) {
    throw new InputError('--rolls plays one round for each pair of throws. Leave out --rounds.');
  }
  if (rounds?.toLowerCase() === 'all') return isFinished;
  const wanted = parseWhole(rounds ?? '1', roundsLimits);
  return (session) => !isMidTurn(session) && session.state.context.rounds.length >= wanted;
}

export function reportEncounter(session: EncounterSession): Report {
  const { fighters, rounds, suddenDeath } = session.state.context;
  const outcome = outcomeOf(session.state.context);
  return reportGame(encounterText, session, {
    heading: describeEncounter(session.setup),
    json: {
      suddenDeath,
      characters: fighters.map((each) => ({ ...each, alive: isAlive(each) })),
      outcome,
      rounds: toArray(rounds).map(({ throws, modifiers }) => ({
        throws,
        strengthModifier: modifiers.strength,
        skillModifier: modifiers.skill,
      })),
    },
    summary: [...characterRows(fighters), `Outcome: ${outcome}`],
  });
}

/** The fighters were read before the roster was locked, so a classmate may have changed them since. */
function withOutcome(stored: readonly Character[], { setup, state }: EncounterSession) {
  const changed = setup.fighters.find((each) => !holds(stored, each));
  if (changed)
    throw new InputError(`${changed.name} has just changed in the roster, so nothing was saved. Try again.`);
  return withCharacters(stored, state.context.fighters);
}

export async function runEncounter(words: readonly string[], options: EncounterOptions): Promise<Report> {
  const isComplete = stoppingRule(options);
  const setup = parseEncounter(words, options);
  if (options.save && words.some(isTyped)) {
    throw new InputError('--save updates stored characters only. Give two stored names, or leave it out.');
  }
  const session = playOut(encounter, setup, options, isComplete);
  await saveIfAsked(session, options, (stored) => withOutcome(stored, session));
  return reportEncounter(session);
}
