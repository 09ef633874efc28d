import { isFinished, type Session } from './session.ts';

/** A series counts the results of consecutive rematches. */
export interface Series {
  /** A side is listed only once it has won a game. */
  readonly wins: readonly { readonly name: string; readonly games: number }[];
  readonly draws: number;
}

export const newSeries: Series = { wins: [], draws: 0 };

export const winsOf = ({ wins }: Series, side: string) => wins.find(({ name }) => name === side)?.games ?? 0;

/** A game without a result leaves the series unchanged. */
export function withResult(series: Series, session: Session): Series {
  const { contest } = session.game;
  if (!contest || !isFinished(session)) return series;
  const name = contest.winner(session.state);
  if (name === undefined) return { ...series, draws: series.draws + 1 };
  const others = series.wins.filter((each) => each.name !== name);
  return { ...series, wins: [...others, { name, games: winsOf(series, name) + 1 }] };
}
