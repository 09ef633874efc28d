import { openingChance } from '../../../machines/match/odds.ts';
import type { Report } from '../../commands/report.ts';
import { table } from '../../drawing/columns.ts';
import type { Options } from '../../options.ts';
import { exactly } from '../../text/phrases.ts';
import { type FormatOptions, formatFields, parseFormat } from './options.ts';
import { formatName } from './text.ts';

export function oddsOfMatch(_: readonly string[], options: Options & FormatOptions): Report {
  const format = parseFormat(options);
  const first = openingChance(format);
  const rows = [
    ['Batting first', exactly(first)],
    ['Batting second', exactly(1 - first)],
  ];
  return {
    json: { ...formatFields(format), first },
    text: () => [
      `${formatName(format)}, both playing perfectly. A tie counts as half a win.`,
      '',
      ...table(rows, 'lr'),
    ],
  };
}
