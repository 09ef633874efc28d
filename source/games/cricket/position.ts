import { bowlDie, mostRunsFrom } from '../../../machines/cricket/dice.ts';
import type { CricketState } from '../../../machines/cricket/game.ts';
import { atTheCrease, runsNeeded, type Scorecard } from '../../../machines/cricket/innings.ts';
import { topScoreFor } from '../../../machines/cricket/moments.ts';
import type { Bests } from '../../../machines/play/bests.ts';
import { chaseSet } from './text.ts';

const biggestHit = mostRunsFrom(bowlDie);

/** The text names the nearest milestone, but only if a single hit could reach it. */
export function withinOneHit(card: Scorecard, bests: Bests): string {
  const { name, runs } = atTheCrease(card);
  const milestone = 50 * Math.floor(runs / 50) + 50;
  const beating = (best?: number) => (best ? best + 1 : 0);
  const [nearest] = [
    { what: { 50: 'fifty', 100: 'a hundred' }[milestone] ?? milestone, at: milestone },
    { what: 'the top score', at: beating(topScoreFor(card, card.batting, bests)) },
    { what: 'a personal best', at: beating(bests.personal[card.batting]) },
  ]
    .filter(({ at }) => at > runs && at <= runs + biggestHit)
    .sort((one, other) => one.at - other.at);
  return nearest ? `${name} is ${nearest.at - runs} away from ${nearest.what}.` : '';
}

/** The text says what is at stake on the next ball, and is often empty. */
export function cricketPosition(state: CricketState, bests: Bests): string {
  const card = state.context;
  const [first, second] = card.innings;
  const needed = runsNeeded(card.innings);
  if (state.matches('result')) return '';
  if (state.matches('turnChange')) return `${first.name} made ${first.runs}. ${chaseSet(card)}`;
  if (state.matches('firstInnings') || needed <= 0) return withinOneHit(card, bests);
  if (state.matches({ secondInnings: 'appeal' }))
    return needed === 1 ? 'If this is out, it is a draw.' : `If this is out, ${first.name} wins.`;
  return needed <= biggestHit ? `${second.name} needs ${needed}: one hit could do it.` : chaseSet(card);
}
