import { lastSideToBat, lastToBat, type Scorecard } from '../../../machines/cricket/innings.ts';
import { type BigMoment, type Moment, topScoreFor } from '../../../machines/cricket/moments.ts';
import type { Bests } from '../../../machines/play/bests.ts';

const milestoneOf = (runs: number) => 50 * Math.floor(runs / 50);

function sentenceFor(moment: Moment, card: Scorecard, bests: Bests): string {
  const side = lastSideToBat(card);
  const { name, runs, balls, wickets } = card.innings[side];
  // In a match a side has many batters, so the wording must give the duck to only the latest one.
  const duck = (kind: string, how: string) =>
    wickets > 1 ? `The new batter is out for a ${kind}.` : `A ${kind} for ${name}: ${how}.`;
  const milestone = (words: string) =>
    `${runs < 150 ? words : `${milestoneOf(runs)} up`} for ${name}, from ${balls.length} balls!`;
  const sentences: Record<Moment, string> = {
    winningRun: `${name} hits the winning run!`,
    hundred: milestone('A hundred'),
    fifty: milestone('Fifty'),
    topScore: `A new top score for ${name}, beating ${topScoreFor(card, side, bests)}!`,
    personalBest: `A personal best for ${name}, beating ${bests.personal[side]}!`,
    lead: `${name} takes the lead, and cannot be caught!`,
    level: 'The scores are level!',
    goldenDuck: duck('golden duck', 'out first ball'),
    duck: duck('duck', 'out without scoring'),
  };
  return sentences[moment];
}

export const momentsInWords = (moments: readonly Moment[], card: Scorecard, bests: Bests) =>
  moments.map((moment) => sentenceFor(moment, card, bests)).join(' ');

/** These moments depend on earlier games, which a command's trace does not know about. */
export const isRecord = (moment: Moment) => moment === 'topScore' || moment === 'personalBest';

export function bannerFor(moment: BigMoment, card: Scorecard): string {
  const { runs } = lastToBat(card);
  const words: Record<BigMoment, string> = {
    winningRun: 'WINNER!',
    defended: 'WINNER!',
    hundred: `${milestoneOf(runs)} UP!`,
    fifty: runs < 100 ? 'FIFTY!' : `${milestoneOf(runs)} UP!`,
    topScore: 'TOP SCORE',
    personalBest: 'BEST YET!',
    lead: 'IN FRONT!',
  };
  return words[moment];
}
