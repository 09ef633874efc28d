import { type GauntletSession, gauntlet } from '../../../machines/gauntlet/game.ts';
import { playPerfectly } from '../../../machines/gauntlet/perfect.ts';
import { openingChance, type Review, reviewOf } from '../../../machines/gauntlet/review.ts';
import { defaultHero, gatesPassed, heroOf, isComplete } from '../../../machines/gauntlet/rules.ts';
import { parseName } from '../../../machines/names.ts';
import { isFinished, startSession } from '../../../machines/play/session.ts';
import { type GameOptions, saveIfAsked } from '../../commands/play-out.ts';
import { type Report, reportGame } from '../../commands/report.ts';
import { percent } from '../../text/phrases.ts';
import { chosenRoad, type RoadOptions } from './options.ts';
import { reviewInWords, shareLine } from './review-text.ts';
import { gauntletText } from './text.ts';

/** A change in chance is given in percentage points. */
function points(change: number): string {
  const size = Math.abs(100 * change).toFixed(1);
  return `${Number(size) === 0 ? '' : change < 0 ? '−' : '+'}${size}`;
}

const inFigures = (review: Review) =>
  `The chance at the start was ${percent(openingChance(review), 1)}. In points, luck was ${points(review.luck)} and play ${points(-review.cost)}.`;

function summaryOf(session: GauntletSession): string[] {
  if (!isFinished(session)) return ['The run is unfinished.'];
  const review = reviewOf(session);
  const share = shareLine(session.state.context, review);
  return [
    ...reviewInWords(session.state.context, review, false),
    inFigures(review),
    ...(share ? ['', share] : []),
  ];
}

export function reportGauntlet(session: GauntletSession): Report {
  const run = session.state.context;
  return reportGame(gauntletText, session, {
    json: {
      won: isComplete(run),
      gatesPassed: gatesPassed(run),
      day: run.day ?? null,
      hero: run.recruit ? heroOf(run) : null,
    },
    summary: summaryOf(session),
  });
}

export async function runGauntlet(
  [name = defaultHero]: readonly string[],
  options: GameOptions & RoadOptions,
) {
  const { seed, day } = chosenRoad(options);
  const setup = { name: parseName(name), day, perfect: true };
  const session = playPerfectly(startSession({ game: gauntlet, setup, dice: 'virtual' }, seed));
  await saveIfAsked(session, options);
  return reportGauntlet(session);
}
