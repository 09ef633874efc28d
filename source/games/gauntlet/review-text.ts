import { isFirstAttempt } from '../../../machines/gauntlet/daily.ts';
import type { GauntletChoice } from '../../../machines/gauntlet/moves.ts';
import {
  bestChoices,
  type CostlyChoice,
  openingChance,
  type Review,
} from '../../../machines/gauntlet/review.ts';
import { gateCount } from '../../../machines/gauntlet/road.ts';
import {
  foesAhead,
  gatesPassed,
  hasFallen,
  heroSide,
  isComplete,
  type Run,
} from '../../../machines/gauntlet/rules.ts';
import { at, range } from '../../../machines/lists.ts';
import { counted, luckInWords, percent } from '../../text/phrases.ts';
import { gateNumber } from './text.ts';

// These sentences review a finished run, so that the player can tell bad luck from bad play.

export function choiceName(run: Run, choice: GauntletChoice): string {
  switch (choice.type) {
    case 'KEEP':
      return `keep the ${at(run.road.recruits, choice.recruit).name}`;
    case 'CHALLENGE':
      return `fight ${foesAhead(run)[choice.side].name}`;
    case 'THROW_AGAIN':
      return choice.side === heroSide ? 'throw mine again' : 'throw theirs again';
    case 'STAND':
      return 'let it stand';
    case 'WALK_ON':
      return 'walk on';
  }
}

/** The three cells say where the choice was made, what was chosen, and what would have been better. */
export function costlyCells({ run, played, best }: CostlyChoice): [string, string, string] {
  const place = run.recruit ? `Gate ${gateNumber(run)}` : 'The start';
  const round = run.fight ? `, round ${run.fight.round}` : '';
  return [place + round, choiceName(run, played), choiceName(run, best.choice)];
}

function roadInWords(review: Review): string {
  const times = Math.round(10 * openingChance(review));
  const often =
    times === 0 ? 'hardly ever' : times === 10 ? 'nearly always' : `${counted(times, 'time')} in 10`;
  return `The best play gets through ${often}.`;
}

/** These three sentences are about the road, the dice and the choices. */
export const summaryOf = (review: Review) => [
  roadInWords(review),
  `Your dice were ${luckInWords(review.luck)}.`,
  `${bestChoices(review)} of your ${review.decisions} choices were the best.`,
];

/** If the choices gave away no more chance than this, the review does not blame them. */
const slight = 0.05;

export function verdictOf(run: Run, { cost, luck, costly }: Review): string {
  if (isComplete(run)) {
    if (costly.length === 0) return 'Flawless: nobody could have played it better.';
    return cost <= slight ? 'Well played, and well earned.' : 'The dice made up for some costly choices.';
  }
  if (costly.length === 0) return 'Perfect play. Only the dice are to blame.';
  if (cost <= slight) return 'Well played. The dice were against you.';
  return cost > -luck ? 'The choices cost more than the dice did.' : 'Bad luck, though choices cost you too.';
}

function lessonFrom({ played, best }: CostlyChoice): string {
  if (played.type === 'KEEP') return "Look at a recruit's skill, not just strength.";
  if (played.type === 'CHALLENGE') return "Look at a foe's cost, prize and strength.";
  if (played.type === 'STAND') return 'Pay to throw again when it really matters.';
  return best.choice.type === 'STAND'
    ? 'Save your skill for throws that would kill.'
    : 'Throw again the die that wins more often.';
}

/** The lesson is about the kind of choice that cost the most in total, if that cost was enough to matter. */
export function lessonOf({ costly }: Review): string {
  const costs = new Map<string, number>();
  for (const each of costly) costs.set(lessonFrom(each), (costs.get(lessonFrom(each)) ?? 0) + each.cost);
  const [lesson = '', cost = 0] = [...costs].sort((one, other) => other[1] - one[1])[0] ?? [];
  return cost > slight ? lesson : '';
}

export function reviewInWords(run: Run, review: Review, hidesChoices: boolean): string[] {
  const choices = review.costly
    .slice(0, 3)
    .map(costlyCells)
    .map(([place, played, best]) => `${place}: you chose to ${played}, and it was better to ${best}.`);
  const lessons = hidesChoices ? [spoilerPrompt] : [...choices, lessonOf(review)];
  return [verdictOf(run, review), ...summaryOf(review), ...(choices.length > 0 ? lessons : [])].filter(
    Boolean,
  );
}

export const spoilerPrompt = 'Has everyone played? v shows better choices.';

/** Each gate's mark shows whether the hero passed it, fell at it, or never reached it. */
export const gateMarks = (run: Run) =>
  range(gateCount).map((gate) =>
    gate < gatesPassed(run) ? '●' : gate === gatesPassed(run) && hasFallen(run) ? '×' : '·',
  );

/**
 * A first attempt at a daily run gets a line to share. It names no recruit, foe or die, so that it spoils nothing, and
 * it must fit on one line of the smallest window so that it can be copied whole.
 */
export function shareLine(run: Run, review: Review): string | undefined {
  if (!isFirstAttempt(run)) return undefined;
  const best = percent(bestChoices(review) / review.decisions);
  return `Gauntlet ${run.day} ${gateMarks(run).join('')} ${gatesPassed(run)}/${gateCount}, ${best} best picks`;
}
