import { type Character, isAlive } from '../../machines/characters/rules.ts';
import { outcomeOf } from '../../machines/encounter/rules.ts';
import { InputError, type Limits, parseWhole } from '../../machines/input.ts';
import { isFinished, isMidTurn, type Session } from '../../machines/play/session.ts';
import { holds, withCharacters } from '../../machines/roster/roster.ts';
import { describeEncounter } from '../narration/encounter.ts';
import { gameTitles } from '../text/phrases.ts';
import { characterRows } from '../text/tables.ts';
import { type FighterOptions, isTyped, parseEncounter } from './fighters.ts';
import { type GameOptions, playOut, saveIfAsked } from './play-out.ts';
import { type Report, reportGame } from './report.ts';

interface EncounterOptions extends GameOptions, FighterOptions {
  readonly rounds?: string;
}

const roundsLimits: Limits = { what: '--rounds, unless it is "all",', min: 1, max: 10_000 };

function stoppingRule({ rounds, rolls }: EncounterOptions): (session: Session<'encounter'>) => boolean {
  if (rounds !== undefined && rolls !== undefined) {
    throw new InputError('--rolls plays one round for each pair of throws. Leave out --rounds.');
  }
  if (rounds?.toLowerCase() === 'all') return isFinished;
  const wanted = parseWhole(rounds ?? '1', roundsLimits);
  return (session) => !isMidTurn(session) && session.state.context.rounds.length >= wanted;
}

export function reportEncounter(session: Session<'encounter'>): Report {
  const encounter = session.state.context;
  const { fighters, rounds, suddenDeath } = encounter;
  const outcome = outcomeOf(encounter);
  return reportGame(session, {
    heading: `${gameTitles.encounter}: ${describeEncounter(session.setup)}`,
    json: {
      suddenDeath,
      characters: fighters.map((each) => ({ ...each, alive: isAlive(each) })),
      outcome,
      rounds: rounds.map(({ throws, modifiers }) => ({
        throws,
        strengthModifier: modifiers.strength,
        skillModifier: modifiers.skill,
      })),
    },
    summary: [...characterRows(fighters), `Outcome: ${outcome}`],
  });
}

/** The fighters were read before the lock was taken, and a classmate may have changed them since. */
function withOutcome(stored: readonly Character[], { setup, state }: Session<'encounter'>) {
  const changed = setup.fighters.find((each) => !holds(stored, each));
  if (changed)
    throw new InputError(`${changed.name} has just changed in the roster, so nothing was saved. Try again.`);
  return withCharacters(stored, state.context.fighters);
}

export async function encounter(words: readonly string[], options: EncounterOptions): Promise<Report> {
  const isComplete = stoppingRule(options);
  const setup = await parseEncounter(words, options);
  if (options.save && words.some(isTyped)) {
    throw new InputError('--save updates stored characters only. Give two stored names, or leave it out.');
  }
  const session = playOut('encounter', setup, options, isComplete);
  await saveIfAsked(session, options, (stored) => withOutcome(stored, session));
  return reportEncounter(session);
}
