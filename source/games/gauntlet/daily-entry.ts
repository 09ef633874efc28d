import * as v from 'valibot';
import { gauntlet } from '../../../machines/gauntlet/game.ts';
import { type Hero, heroTable, streakOn } from '../../../machines/gauntlet/heroes.ts';
import { sameName } from '../../../machines/names.ts';
import type { PlayedSoFar } from '../../screens/game/game-view.ts';
import type { Destination } from '../../screens/menu-screen.tsx';
import { today } from '../../text/dates.ts';
import { counted } from '../../text/phrases.ts';
import { firstAttempts } from './form.ts';

export const todaysRun = {
  label: "Today's run",
  about: 'The same road for everyone. Your first attempt counts, and has no coach.',
  event: { type: 'SET_UP', game: gauntlet, answers: { road: 'daily' } },
} as const;

const lastDay = ({ lastDaily }: Hero) => lastDaily?.day ?? '';

/** Home speaks of a hero who is part of the way through today's run, or else of the last to finish a daily run. */
function standingOn(day: string, { unfinished, book }: PlayedSoFar) {
  const table = book?.all.tables[gauntlet.kind];
  const heroes = v.is(heroTable, table) ? table.heroes.filter(lastDay) : [];
  const name = firstAttempts(unfinished, day)[0]?.setup.name;
  if (name !== undefined) {
    const hero = heroes.find((each) => sameName(each.name, name));
    return { status: 'begun', news: `${name} can go on`, streak: hero ? streakOn(day, hero) : 0 };
  }
  const [hero] = heroes.toSorted(
    (one, other) => lastDay(other).localeCompare(lastDay(one)) || streakOn(day, other) - streakOn(day, one),
  );
  if (!hero) return undefined;
  const streak = streakOn(day, hero);
  if (lastDay(hero) !== day) return { status: 'new', news: `${hero.name} has not tried it yet`, streak };
  return streak > 0
    ? { status: 'won', news: `${hero.name} got through`, streak }
    : { status: 'lost', news: `${hero.name} fell`, streak };
}

export function dailyEntry(played: PlayedSoFar): Destination {
  const standing = standingOn(today(), played);
  if (!standing) return { ...todaysRun, key: 't' };
  const { status, news, streak } = standing;
  return {
    ...todaysRun,
    key: 't',
    label: `${todaysRun.label}: ${status}${streak > 0 ? `, streak ${streak}` : ''}`,
    about: `${news}${streak > 0 ? `, and has a streak of ${counted(streak, 'day')}` : ''}.`,
  };
}
