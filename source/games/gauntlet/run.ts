import { type GauntletSession, gauntlet } from '../../../machines/gauntlet/game.ts';
import { playPerfectly } from '../../../machines/gauntlet/perfect.ts';
import { reviewOf } from '../../../machines/gauntlet/review.ts';
import { defaultHero, gatesPassed, heroOf, isComplete } from '../../../machines/gauntlet/rules.ts';
import { parseName } from '../../../machines/names.ts';
import { isFinished, startSession } from '../../../machines/play/session.ts';
import { type GameOptions, saveIfAsked } from '../../commands/play-out.ts';
import { type Report, reportGame } from '../../commands/report.ts';
import { chosenRoad, type RoadOptions } from './options.ts';
import { reviewInWords, shareLine } from './review-text.ts';
import { gauntletText } from './text.ts';

function summaryOf(session: GauntletSession): string[] {
  if (!isFinished(session)) return ['The run is unfinished.'];
  const review = reviewOf(session);
  const share = shareLine(session.state.context, review);
  return [...reviewInWords(session.state.context, review), ...(share ? ['', share] : [])];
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
