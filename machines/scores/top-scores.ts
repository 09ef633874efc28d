import { range } from '../lists.ts';

export interface Score {
  readonly name: string;
  readonly score: number;
}

/** The four slots keep the order of the file, which is not the order of the scores. */
export type Slots = readonly Score[];

export const slotCount = 4;
const emptySlot: Score = { name: '-', score: 0 };
export const emptySlots: Slots = range(slotCount).map(() => emptySlot);

export const shippedSlots: Slots = [
  { name: 'Ricky', score: 12 },
  { name: 'Sachin', score: 45 },
  { name: 'Brian', score: 2 },
  { name: 'Monty', score: 1 },
];

const isEmptySlot = ({ name, score }: Score) => name === emptySlot.name && score === emptySlot.score;

export const bestFirst = (scores: readonly Score[]) =>
  scores.filter((score) => !isEmptySlot(score)).sort((one, other) => other.score - one.score);

/** Missing scores become empty slots. If there are too many, the best four are kept in their original order. */
export function fillSlots(scores: readonly Score[]): Slots {
  const best = bestFirst(scores).slice(0, slotCount);
  const kept = scores.length > slotCount ? scores.filter((score) => best.includes(score)) : scores;
  return [...kept, ...emptySlots].slice(0, slotCount);
}

/** An offer replaces the first of the lowest slots, but only if it is strictly higher. */
export function offerScore(slots: Slots, offer: Score): Slots {
  const scores = slots.map(({ score }) => score);
  const lowest = Math.min(...scores);
  return offer.score > lowest ? slots.with(scores.indexOf(lowest), offer) : slots;
}

export interface TableAfterGame {
  readonly slots: Slots;
  /** These are the game's scores that made it into the table. */
  readonly entered: readonly Score[];
}

export function offerScores(before: Slots, offers: readonly Score[]): TableAfterGame {
  const slots = offers.reduce(offerScore, before);
  return { slots, entered: offers.filter((offer) => slots.includes(offer)) };
}
