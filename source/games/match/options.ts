import { InputError, parseWhole } from '../../../machines/input.ts';
import { bothSides, type Pair } from '../../../machines/lists.ts';
import {
  bowlingOversLimits,
  type Format,
  formatOf,
  type Handicap,
  mostExtraWickets,
  wicketsLimits,
} from '../../../machines/match/rules.ts';

export interface FormatOptions extends Omit<Format, 'handicap'> {
  readonly handicap?: string;
}

const sideWords: Pair<string> = ['first', 'second'];

function parseHandicap(text: string, format: Format): Handicap {
  if (!format.bowling) throw new InputError('--handicap is for a match with bowling. Add --bowling.');
  const [, word, count = ''] = /^(\w+):(.+)$/.exec(text.trim().toLowerCase()) ?? [];
  const side = bothSides.find((each) => sideWords[each] === word);
  if (side === undefined)
    throw new InputError(
      `--handicap takes first or second and the extra wickets, as in second:2; not "${text}".`,
    );
  const max = mostExtraWickets(format);
  if (max === 0)
    throw new InputError(
      `A side has at most ${wicketsLimits.max} wickets, so --handicap needs fewer --wickets.`,
    );
  return { side, wickets: parseWhole(count, { what: 'Extra wickets', min: 1, max }) };
}

export function parseFormat({ overs, wickets, bowling, handicap }: FormatOptions): Format {
  const format = { overs: bowling ? parseWhole(`${overs}`, bowlingOversLimits) : overs, wickets, bowling };
  return formatOf({
    ...format,
    handicap: handicap === undefined ? undefined : parseHandicap(handicap, format),
  });
}

/** Only a match with bowling has the last two fields, so that the JSON of any other stays as it was released. */
export const formatFields = ({ overs, wickets, bowling, handicap }: Format) => ({
  overs,
  wickets,
  ...(bowling && { bowling, handicap: handicap ? { ...handicap, side: sideWords[handicap.side] } : null }),
});
