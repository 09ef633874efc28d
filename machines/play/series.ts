import { isFinished, type Session } from './session.ts';

/** The results of a run of rematches. */
export interface Series {
  /** For each side that has won, its name once. */
  readonly wins: readonly { readonly name: string; readonly games: number }[];
  readonly draws: number;
}

export const newSeries: Series = { wins: [], draws: 0 };

export const winsOf = ({ wins }: Series, side: string) => wins.find(({ name }) => name === side)?.games ?? 0;

/** The series with this game counted, if it has a result. */
export function withResult(series: Series, session: Session): Series {
  const { contest } = session.game;
  if (!contest || !isFinished(session)) return series;
  const name = contest.winner(session.state);
  if (name === undefined) return { ...series, draws: series.draws + 1 };
  const others = series.wins.filter((each) => each.name !== name);
  return { ...series, wins: [...others, { name, games: winsOf(series, name) + 1 }] };
}
