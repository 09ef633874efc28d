import { encounterOdds, noEndings } from '../../../machines/encounter/odds.ts';
import { simulateEncounters } from '../../../machines/encounter/simulation.ts';
import type { Report } from '../../commands/report.ts';
import {
  barWidth,
  compare,
  comparisonLines,
  playMany,
  type SimulateOptions,
} from '../../commands/simulate.ts';
import { filled } from '../../drawing/columns.ts';
import { type FighterOptions, parseEncounter } from './fighters.ts';
import { describeEncounter, endingNames } from './text.ts';

/** Batches are small, since one encounter in sudden death can last hundreds of rounds. */
const gamesPerBatch = 5000;

export async function simulateEncounterGames(
  words: readonly string[],
  options: SimulateOptions & FighterOptions,
): Promise<Report> {
  const setup = parseEncounter(words, options);
  const tally = noEndings();
  const { games, seed, heading } = await playMany(options, gamesPerBatch, (batch, stream) =>
    simulateEncounters(setup, batch, stream, tally),
  );
  const seen = {
    first: tally.first / games,
    second: tally.second / games,
    stalemate: tally.stalemate / games,
  };
  return {
    json: { games, seed, ...seen },
    text() {
      const exact = encounterOdds(setup);
      const rows = endingNames(setup.fighters).map(([ending, name]) => [
        name,
        ...compare(seen[ending], exact?.[ending], games),
        filled(seen[ending], barWidth),
      ]);
      return comparisonLines(`${describeEncounter(setup)}: ${heading}`, rows);
    },
  };
}
