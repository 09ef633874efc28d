import { openingChance } from '../../../machines/match/odds.ts';
import type { Format } from '../../../machines/match/rules.ts';
import type { Report } from '../../commands/report.ts';
import { table } from '../../drawing/columns.ts';
import type { Options } from '../../options.ts';
import { exactly } from '../../text/phrases.ts';
import { formatName } from './text.ts';

export function oddsOfMatch(_: readonly string[], { overs, wickets }: Options & Format): Report {
  const first = openingChance({ overs, wickets });
  const rows = [
    ['Batting first', exactly(first)],
    ['Batting second', exactly(1 - first)],
  ];
  return {
    json: { overs, wickets, first },
    text: () => [
      `${formatName({ overs, wickets })}, both playing perfectly. A tie counts as half a win.`,
      '',
      ...table(rows, 'lr'),
    ],
  };
}
