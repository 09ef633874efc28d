import { createStream, drawFrom, indexBelow } from '../../../../machines/dice/stream.ts';
import { at, mapPair, type Pair, range } from '../../../../machines/lists.ts';
import { emptySlots, type Slots } from '../../../../machines/scores/top-scores.ts';
import * as plans from './plan.ts';
import { type Habits, scoresAfter, scoresAtStart } from './scores.ts';

// Fixed cases miss states that nobody thought of, so every program is also given seeded random plans.

/** What one exercise's brief lets a user do, beyond the skeleton's game. */
export interface Extras {
  /** Each is a row of choices at the menu. */
  readonly choices?: readonly (readonly plans.MenuAction[])[];
  /** The wrong replies that may be typed for each real die. */
  readonly mistakes?: Readonly<Record<plans.DieThrow['type'], readonly string[]>>;
  readonly hasVirtual?: boolean;
  readonly hasRunOut?: boolean;
  readonly hasReferrals?: boolean;
}

/** There is a short plan for each way in which a file's slots can be filled or empty, and then some long ones. */
const shortPlans = 2 ** emptySlots.length;
export const planSeeds = range(shortPlans + 6);
/** The scores are few, so that ties are common. They have 1 to 3 figures, to catch a program that sorts them as text. */
const fileScores = [1, 2, 5, 9, 9, 12, 12, 13, 26, 100];
const fileNames = ['Ricky', 'Sachin', 'Asha', plans.nameWithSpace];
const mostRuns = 30;

export function randomPlan(seed: number, habits: Habits, extras: Extras): plans.SittingPlan {
  const stream = createStream(seed);
  const pick = <T>(items: readonly T[]) => at(items, indexBelow(items.length, stream));
  const oneIn = (chances: number) => indexBelow(chances, stream) === 0;
  const runOuts: plans.Appeal[] = extras.hasRunOut ? [plans.runOut, plans.runOut] : [];
  const dismissal = () => pick([...plans.classicAppeals.filter((face) => face !== 'NOT OUT'), ...runOuts]);

  function innings(type: plans.Game['type'], runs: number): plans.Move[] {
    const moves: plans.Innings[number][] = [];
    let canRefer = extras.hasReferrals;
    for (const face of [...plans.ballsFor(type, runs, pick), undefined]) {
      if (oneIn(8)) moves.push('NOT OUT');
      if (canRefer && oneIn(6)) {
        moves.push(dismissal(), ...plans.referred('NOT OUT'));
        canRefer = false;
      }
      moves.push(face ?? dismissal());
    }
    if (canRefer) moves.push(...pick([[plans.declined], plans.referred(dismissal())]));
    return plans.movesIn(moves).flatMap((move) => {
      const texts = type === 'real' && plans.isThrow(move) && oneIn(3) && extras.mistakes?.[move.type];
      return texts ? [...range(pick([1, 1, 2, 3])).map(() => plans.mistake(pick(texts))), move] : move;
    });
  }

  /** Runs are aimed at the edges: 0, a draw, a win by 1, and the scores in the table. */
  function game(table: Slots): plans.Game {
    const type = extras.hasVirtual && oneIn(4) ? 'virtual' : 'real';
    const edges = table.flatMap(({ score }) => [score, score + 1]).filter((runs) => runs < mostRuns);
    const anyRuns = () => pick([...edges, ...range(4).map(() => indexBelow(mostRuns / 2, stream))]);
    const first = anyRuns();
    const runs: Pair<number> = [first, pick([first, first + 1, anyRuns(), anyRuns()])];
    const names = drawFrom(plans.playerNames, 2, stream);
    const moves = mapPair(runs, (each) => innings(type, each));
    return { type, names: [at(names, 0), at(names, 1)], moves };
  }

  const isShort = seed < shortPlans;
  const isFilled = (slot: number) => (isShort ? (seed >> slot) % 2 === 1 : !oneIn(4));
  const file = emptySlots.map((empty, slot) =>
    isFilled(slot) ? { name: pick(fileNames), score: pick(fileScores) } : empty,
  );
  const actions = isShort ? [plans.load, ...pick(extras.choices ?? [[]]), plans.display] : [];
  let scores = actions.reduce(
    (each, action) => scoresAfter(habits, each, action),
    scoresAtStart(habits, file),
  );
  while (actions.length < (isShort ? 4 : 18)) {
    const own = extras.choices && oneIn(2) && pick(extras.choices);
    const next = !scores.table || oneIn(7) ? [plans.load] : own || [game(scores.table)];
    const after = next.reduce((each, action) => scoresAfter(habits, each, action), scores);
    // A game that would leave the table unknown is usually drawn again.
    if (!after.table && next.some(plans.isGame) && !oneIn(10)) continue;
    actions.push(...next, ...(oneIn(3) ? [] : [plans.display]));
    scores = after;
  }
  return { file, actions: [...actions, plans.display] };
}
