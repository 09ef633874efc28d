import { countOf } from '../../../machines/lists.ts';
import type { Series } from '../../../machines/play/series.ts';
import { isFinished, type Session } from '../../../machines/play/session.ts';
import { widthOf } from '../../drawing/columns.ts';
import { cutName } from '../../drawing/fit.ts';

/** Returns a line such as "Asha leads 2–1", or an empty string until a rematch has begun. It is shortened to `room`. */
export function seriesScore(series: Series, session: Session, room = Infinity): string {
  const draws = countOf(series, undefined);
  const sides = session.game.contest?.sides(session.setup) ?? [];
  const [ahead, behind] = sides
    .map((name) => ({ name, wins: countOf(series, name) }))
    .sort((one, other) => other.wins - one.wins);
  if (!ahead || !behind || series.length < (isFinished(session) ? 2 : 1)) return '';
  const score = `${ahead.wins}–${behind.wins}${draws > 0 ? `, ${draws} drawn` : ''}`;
  const isLevel = ahead.wins === behind.wins;
  const whole = isLevel ? `Series level at ${score}` : `${ahead.name} leads ${score}`;
  if (widthOf(whole) <= room) return whole;
  return `${cutName(isLevel ? 'Level' : ahead.name, room - widthOf(score) - 1)} ${score}`;
}
