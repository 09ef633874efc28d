import * as v from 'valibot';
import { winningSide } from '../cricket/innings.ts';
import { otherSide, type Pair, type Side } from '../lists.ts';
import { pair, storedName, whole } from '../schemas.ts';
import type { Entrant } from './plan.ts';

/** A cup is its plan and a log of these events, as a game is its set-up and a log of moves. */
export const eventSchema = v.variant('type', [
  v.object({ type: v.literal('RESULT'), number: whole(1), replay: whole(0), runs: pair(whole(0)) }),
  v.object({ type: v.literal('FORFEIT'), number: whole(1), name: storedName }),
  v.object({ type: v.literal('PUT_OFF'), name: storedName }),
  v.object({ type: v.literal('LIFT') }),
]);

export type CupEvent = v.InferOutput<typeof eventSchema>;

/** The final is fixture 1. In a knockout, the winners of fixtures 2n and 2n + 1 meet in fixture n. */
export const finalNumber = 1;

export type Fixture = Readonly<ReturnType<typeof fixtureFrom>>;

export const sideOf = ({ players }: { players: Pair<Entrant> }, name: string): Side =>
  players[0].name === name ? 0 : 1;

export function fixtureFrom(
  log: readonly CupEvent[],
  number: number,
  players: Pair<Entrant>,
  isLeague = false,
) {
  const events = log.filter((event) => 'number' in event && event.number === number);
  const games = events.flatMap((event) => (event.type === 'RESULT' ? [event.runs] : []));
  const last = events.at(-1);
  const isForfeit = last?.type === 'FORFEIT';
  const side = isForfeit
    ? otherSide(sideOf({ players }, last.name))
    : last?.type === 'RESULT'
      ? winningSide(...last.runs)
      : undefined;
  const winner = side === undefined ? undefined : players[side];
  const isDecided = winner !== undefined || (isLeague && games.length > 0);
  return {
    number,
    isLeague,
    players,
    /** Each game's runs are in the order of `players`. Every game but the last was a tie. */
    games,
    isForfeit,
    isDecided,
    /** A league fixture can be decided and have no winner, since its tie stands. */
    winner,
    /** This is the place in the log of the fixture's last game or its forfeit, or -1 if it has had neither. */
    lastEvent: last ? log.indexOf(last) : -1,
  };
}
