import { type Cup, decidedIn, knockoutOf, queueOf } from '../../machines/cup/cup.ts';
import { tableOf } from '../../machines/cup/table.ts';
import { at } from '../../machines/lists.ts';
import { counted } from '../text/phrases.ts';
import { fixtureInWords, resultInWords, signed, stageOf, tieBreaksIn } from './text.ts';

// A screen reader hears these lines in place of the table, the bracket and the list of fixtures.

export const fixturesInWords = (cup: Cup) => [
  ...decidedIn(cup).map(resultInWords),
  ...queueOf(cup).map((fixture) => `${stageOf(fixture)}, to play: ${fixtureInWords(fixture)}.`),
];

export function standingsInWords(cup: Cup): string[] {
  const results = decidedIn(cup).slice(-1).map(resultInWords);
  if (cup.plan.format === 'knockout') {
    const lines = at(knockoutOf(cup).bracket, 0);
    const byes = lines.flatMap((player, line) =>
      player && line % 2 === 0 && !lines[line + 1] ? player.name : [],
    );
    return results.length === 0 && byes.length > 0 ? [`Byes: ${byes.join(', ')}.`] : results;
  }
  const table = tableOf(cup.plan, cup.fixtures);
  const rows = table.map(
    ({ player, points, played, runDifference }, place) =>
      `${place + 1}. ${player.name}: ${counted(points, 'point')} from ${counted(played, 'game')}, run difference ${signed(runDifference)}.`,
  );
  return results.length > 0 ? [...results, ...rows, ...tieBreaksIn(table)] : [];
}
