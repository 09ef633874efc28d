import { isFinished, type Session } from './session.ts';

/** A series lists the winners of consecutive rematches, with `undefined` for each draw. */
export type Series = readonly (string | undefined)[];

/** A game without a result leaves the series unchanged. */
export function withResult(series: Series, session: Session): Series {
  const { contest } = session.game;
  return contest && isFinished(session) ? [...series, contest.winner(session.state)] : series;
}
