import { InputError, parseWhole } from '../../../machines/input.ts';
import { bothSides, type Pair, type Side } from '../../../machines/lists.ts';
import {
  bowlingOversLimits,
  type Format,
  formatOf,
  headStartLimits,
  mostExtraWickets,
  wicketsLimits,
} from '../../../machines/match/rules.ts';

export interface FormatOptions extends Omit<Format, 'handicap' | 'headStart'> {
  readonly handicap?: string;
  readonly headStart?: string;
}

const sideWords: Pair<string> = ['first', 'second'];

/** Splits an option's `SIDE:N`, where N counts `what`. */
function sideAndCount(option: string, what: string, text: string, format: Format): [Side, string] {
  if (!format.bowling) throw new InputError(`${option} is for a match with bowling. Add --bowling.`);
  const [, word, count = ''] = /^(\w+):(.+)$/.exec(text.trim().toLowerCase()) ?? [];
  const side = bothSides.find((each) => sideWords[each] === word);
  if (side === undefined)
    throw new InputError(`${option} takes first or second and the ${what}, as in second:2; not "${text}".`);
  return [side, count];
}

function parseHandicap(text: string, format: Format): Format['handicap'] {
  const [side, count] = sideAndCount('--handicap', 'extra wickets', text, format);
  const max = mostExtraWickets(format);
  if (max === 0)
    throw new InputError(
      `A side has at most ${wicketsLimits.max} wickets, so --handicap needs fewer --wickets.`,
    );
  return { side, wickets: parseWhole(count, { what: 'Extra wickets', min: 1, max }) };
}

function parseHeadStart(text: string, format: Format): Format['headStart'] {
  const [side, count] = sideAndCount('--head-start', 'runs', text, format);
  return { side, runs: parseWhole(count, headStartLimits) };
}

export function parseFormat({ overs, wickets, bowling, handicap, headStart }: FormatOptions): Format {
  const format = { overs: bowling ? parseWhole(`${overs}`, bowlingOversLimits) : overs, wickets, bowling };
  return formatOf({
    ...format,
    handicap: handicap === undefined ? undefined : parseHandicap(handicap, format),
    headStart: headStart === undefined ? undefined : parseHeadStart(headStart, format),
  });
}

/** A match has the later fields only if it uses them, so that the JSON of any other stays as it was released. */
export const formatFields = ({ overs, wickets, bowling, handicap, headStart }: Format) => ({
  overs,
  wickets,
  ...(bowling && { bowling, handicap: handicap ? { ...handicap, side: sideWords[handicap.side] } : null }),
  ...(headStart && { headStart: { ...headStart, side: sideWords[headStart.side] } }),
});
