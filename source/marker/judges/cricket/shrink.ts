import { bothSides, withSide } from '../../../../machines/lists.ts';
import { emptySlots, shippedSlots } from '../../../../machines/scores/top-scores.ts';
import { ballsFor, declined, type Game, isGame, movesIn, runsIn, type SittingPlan } from './plan.ts';
import type { Finding } from './sitting.ts';

// A failing plan is cut down for as long as it still fails, so that a pupil can type it in and see the cause.

const mostTries = 60;

function simplerGames(game: Game): Game[] {
  const { type, moves } = game;
  const ending = moves.flat().some((move) => move.type === 'referral') ? [declined] : [];
  const plain = (runs: number) => movesIn([...ballsFor(type, runs), 'LBW', ...ending]);
  const inOneInnings = bothSides.flatMap((side) => {
    const withOneLess = moves[side].flatMap((move, nth) => {
      const isSpare =
        move.type === 'mistake' || (type === 'real' && move.type === 'ball' && move.face !== 'OUT');
      return isSpare ? [moves[side].toSpliced(nth, 1)] : [];
    });
    return [plain(0), plain(runsIn(game)[side]), ...withOneLess.reverse()]
      .filter(({ length }) => length < moves[side].length)
      .map((innings) => ({ ...game, moves: withSide(moves, side, innings) }));
  });
  const scoreless: Game = { ...game, moves: [plain(0), plain(0)] };
  return [{ ...game, type: 'real' }, scoreless, ...inOneInnings];
}

function simplerPlans({ file, actions }: SittingPlan): SittingPlan[] {
  // The plan itself comes first, since it was cut from a longer one whose run may have changed the file later.
  const shorter = [
    actions,
    actions.slice(actions.length / 2),
    ...actions.map((_, nth) => actions.toSpliced(nth, 1)),
    ...actions.flatMap((each, nth) =>
      (isGame(each) ? simplerGames(each) : []).map((game) => actions.with(nth, game)),
    ),
  ];
  // The pupil already has the shipped file, so no other is simpler.
  const files =
    file === shippedSlots ? [] : [shippedSlots, ...emptySlots.map((empty, slot) => file.with(slot, empty))];
  return [
    ...shorter.map((each) => ({ file, actions: each })),
    ...files.map((each) => ({ file: each, actions })),
  ];
}

/** `findIn` plays a plan. A run that meets a limit is slow, so the first such run ends the search. */
export function shrink(first: Finding, findIn: (plan: SittingPlan) => Finding | undefined): Finding {
  if (first.fault.verdict !== 'fail') return first;
  let smallest = first;
  let last: Finding | undefined = first;
  const tried = new Set<string>();
  while (tried.size < mostTries && last?.run.ending.type !== 'limit') {
    const plan = simplerPlans(smallest.plan).find((each) => !tried.has(JSON.stringify(each)));
    if (!plan) break;
    last = findIn(plan);
    if (last?.fault.verdict === 'fail') smallest = last;
    tried.add(JSON.stringify(plan));
  }
  return smallest;
}
