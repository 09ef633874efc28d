import { allWays, attributeOdds } from '../../../machines/characters/odds.ts';
import type { Report } from '../../commands/report.ts';
import { filled, table } from '../../drawing/columns.ts';
import { exactly } from '../../text/phrases.ts';

export const oddsOfAttributes = (): Report => ({
  json: { values: attributeOdds.map(({ value, chance }) => ({ value, chance })) },
  text: () => [
    'Strength or skill, 10 + d12 ÷ d4 rounded down: exact odds',
    '',
    ...table(
      [
        ['Value', 'Ways', 'Chance'],
        ...attributeOdds.map(({ value, ways, chance }) => [
          value,
          `${ways}/${allWays}`,
          exactly(chance),
          filled(chance, 2 * allWays),
        ]),
      ],
      'rrr',
    ),
  ],
});
