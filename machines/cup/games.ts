import { cricket } from '../cricket/game.ts';
import { followingSeed } from '../dice/stream.ts';
import { mapPair, type Pair } from '../lists.ts';
import { match } from '../match/game.ts';
import { type GamePlan, isFinished, isGame, rollUntil, type Session, startSession } from '../play/session.ts';
import { type CupEvent, type Fixture, sideOf } from './fixture.ts';
import type { CupPlan, Entrant } from './plan.ts';

/** When a tie is played again, the other player bats first. */
export const battingOrder = ({ players, games }: Fixture): Pair<Entrant> =>
  games.length % 2 === 0 ? players : [players[1], players[0]];

/** If both players have a head start, only the difference is given. */
export function headStartIn([first, second]: Pair<Entrant>) {
  const lead = (first.headStart ?? 0) - (second.headStart ?? 0);
  return lead === 0 ? undefined : ({ side: lead > 0 ? 0 : 1, runs: Math.abs(lead) } as const);
}

function gamePlan({ bowling, dice }: CupPlan, order: Pair<Entrant>): GamePlan {
  if (bowling) {
    const players = mapPair(order, ({ name, strategy }) => ({ name, strategy }));
    return {
      game: match,
      dice,
      setup: { ...bowling, bowling: true, headStart: headStartIn(order), players },
    };
  }
  const computers = mapPair(order, ({ strategy }) => strategy !== undefined);
  const names = mapPair(order, ({ name }) => name);
  return { game: cricket, dice, setup: { names, ...(computers.includes(true) && { computers }) } };
}

/** A game's seed depends on its fixture, so putting a player off changes nobody's dice. */
export const gameSeed = ({ seed }: CupPlan, number: number, replay: number) =>
  followingSeed(followingSeed(followingSeed(seed) + number) + replay);

/** This starts the fixture's next game. A game between two computers is played out at once and returned finished. */
export function startFixture(plan: CupPlan, fixture: Fixture, cup?: string): Session {
  const { number, games, players } = fixture;
  const replay = games.length;
  const hasPeople = players.some(({ strategy }) => !strategy);
  const game = gamePlan(hasPeople ? plan : { ...plan, dice: 'virtual' }, battingOrder(fixture));
  const session = startSession(
    { ...game, fixture: cup === undefined ? undefined : { cup, number, replay } },
    gameSeed(plan, number, replay),
  );
  return hasPeople ? session : rollUntil(session, isFinished);
}

/** The session must be the fixture's next game, and finished. */
export function resultOf(fixture: Fixture, session: Session): CupEvent {
  const runs: [number, number] = [0, 0];
  if (isGame(session, cricket) || isGame(session, match))
    for (const innings of session.state.context.innings) runs[sideOf(fixture, innings.name)] = innings.runs;
  return { type: 'RESULT', number: fixture.number, replay: fixture.games.length, runs };
}
