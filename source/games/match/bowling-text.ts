import { at } from '../../../machines/lists.ts';
import { dieFor, effectOf, type Pairing, pairs } from '../../../machines/match/bowling.ts';
import type { MatchSession } from '../../../machines/match/game.ts';
import { bestMixes } from '../../../machines/match/odds.ts';
import {
  type Habit,
  habitOf,
  optionsFor,
  type Role,
  readableOf,
  roles,
  sideIn,
} from '../../../machines/match/opponents.ts';
import type { Match } from '../../../machines/match/rules.ts';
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

function mixInWords(match: Match, role: Role): string {
  const shares = bestMixes(match)[role].map(
    (share, nth) => `${capitalised(at(optionsFor[role], nth))} ${percent(share)}`,
  );
  return `Coach, the best mix: ${shares.join(', ')}.`;
}

/** A screen reader hears only who is ready, and never what they chose. */
export function choosingInWords(match: Match, ready: Record<Role, boolean>, isCoached: boolean): string[] {
  const people = roles.filter((role) => !match.players[sideIn(match, role)].strategy);
  return people.flatMap((role) => {
    const { name } = match.players[sideIn(match, role)];
    const status = ready[role] ? `${name} is ready.` : `${name} to ${role === 'shot' ? 'bat' : 'bowl'}.`;
    return [status, isCoached ? mixInWords(match, role) : ''];
  });
}

const habitWords: Readonly<Record<Habit, string>> = {
  repeats: 'repeats its last choice',
  movesRight: 'moves one key right from its last choice, going round',
  movesLeft: 'moves one key left from its last choice, going round',
  replies: "plays the best reply to the other side's last choice",
  copies: "copies the other side's last key: left, middle or right",
};

/** A habit is told only once the match is over. */
export const habitsInWords = ({ setup, seed }: MatchSession) =>
  [...new Set(setup.players.flatMap(({ strategy }) => readableOf(strategy) ?? []))].map(
    (name) => `The ${name}'s habit: about half the time, it ${habitWords[habitOf(name, seed ?? 0)]}.`,
  );
