import { at } from '../../../machines/lists.ts';
import { dieFor, effectOf, type Pairing, pairs } from '../../../machines/match/bowling.ts';
import { bestMixes } from '../../../machines/match/odds.ts';
import { optionsFor, type Role, readableOf } from '../../../machines/match/opponents.ts';
import type { Match, Readable } from '../../../machines/match/rules.ts';
import { capitalised } from '../../../machines/names.ts';
import { percent } from '../../text/phrases.ts';

/** The sentence reads like "Yorker beats Slog." */
export const pairInWords = (pair: Pairing) =>
  `${capitalised(pair.delivery)} ${effectOf(pair)} ${capitalised(pair.shot)}.`;

export const tableInWords = pairs
  .map(
    (pair) =>
      `${pairInWords(pair).slice(0, -1)}: ${dieFor(pair)
        .sides.map(({ face }) => face)
        .join(' ')}.`,
  )
  .join(' ');

export function mixInWords(match: Match, role: Role): string {
  const shares = bestMixes(match)[role].map(
    (share, nth) => `${capitalised(at(optionsFor[role], nth))} ${percent(share)}`,
  );
  return `Coach, the best mix: ${shares.join(', ')}.`;
}

const habitWords: Readonly<Record<Readable, string>> = {
  rookie: 'repeats its last choice',
  captain: 'moves on one key from its last choice, going round',
  veteran: "plays the best reply to the other side's last choice",
};

/** A habit is told only once the match is over. */
export const habitsInWords = ({ players }: Match) =>
  [...new Set(players.flatMap(({ strategy }) => readableOf(strategy) ?? []))].map(
    (name) => `The ${name}'s habit: about half the time, it ${habitWords[name]}.`,
  );
