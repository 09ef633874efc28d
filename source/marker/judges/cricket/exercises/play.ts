import { winningSide } from '../../../../../machines/cricket/innings.ts';
import { at } from '../../../../../machines/lists.ts';
import { cricketExercise, planOf } from '../exercise.ts';
import * as plans from '../plan.ts';
import { lastLineOf } from '../prompts.ts';
import { verdictsNamedIn } from '../screen.ts';
import { fault } from '../shown.ts';
import type { Demand } from '../sitting.ts';
import { judgeAppealFaces } from '../virtual-dice.ts';
import { isMidGame } from '../visit.ts';

// These are the three exercises that change how a game is played or ends.

const { declined, display, everyScore, isGame, load, realGame, referred, runOut, secondPair } = plans;
const playing = (...games: readonly plans.Game[]) => planOf(load, ...games, display);

const saysDraw = (line: string) =>
  /\bdrawn?\b/i.test(line) && !/(?:\bno|not|n't)(?: a)? drawn?\b/i.test(line);
const isDraw = (action: plans.MenuAction) =>
  isGame(action) && winningSide(...plans.runsIn(action)) === undefined;

const announcesDraws: Demand = (seen, visits) => {
  const { action, lastLines, isBackAtMenu } = seen;
  if (!isGame(action) || !isBackAtMenu || isMidGame(seen)) return undefined;
  const runs = plans.runsIn(action);
  const winner = winningSide(...runs);
  const said = lastLines.filter(saysDraw);
  if (winner === undefined)
    return said.length > 0
      ? undefined
      : fault('A line with the word "draw".', `It does not say "draw" when both have ${runs[0]}.`);
  const name = action.names[winner];
  // A count of the draws so far, such as "Drawn: 2", announces nothing.
  const draws = visits.filter((each) => isDraw(each.action)).length;
  const tally = new RegExp(`\\b${draws} drawn?\\b|\\bdrawn?\\W+${draws}\\b`, 'i');
  return said.every((line) => tally.test(line))
    ? undefined
    : fault(`${name} wins, and it is not a draw.`, `It shows "${said[0]}" when ${name} has won.`);
};

export const draw = cricketExercise({
  rules: {
    draw: 'Level scores are announced as a draw',
    wins: 'A win for either player, even by 1 run, is not called a draw',
  },
  demand: announcesDraws,
  cases: () => ({
    draw: [planOf(realGame([4, 'LBW'], [2, 2, 'CAUGHT']), realGame(['BOWLED'], [0, 'LBW'], secondPair))],
    wins: [planOf(realGame([2, 'LBW'], [1, 'LBW']), realGame(['LBW'], [1, 'LBW'], secondPair))],
  }),
  ruleFor({ plan, isOfBrief }) {
    if (!isOfBrief) return undefined;
    return plan.actions.slice(-1).some(isDraw) ? 'draw' : 'wins';
  },
});

/** If the game did not end, its last move is not checked, so that a crash there is reported as a crash. */
const showsEachVerdict: Demand = ({ action, turns, isBackAtMenu }) => {
  for (const { move, shown } of isBackAtMenu ? turns : turns.slice(0, -1)) {
    const named = verdictsNamedIn(shown);
    if (action.type !== 'real' || move.type !== 'appeal' || named.includes(move.face)) continue;
    const typed = plans.pipsFor(move);
    const what = named[0] ? `shows ${named[0]}` : `does not show ${move.face}`;
    return fault(`${typed} is ${move.face}.`, `Typing ${typed} for the Appeal Die ${what}.`);
  }
  return undefined;
};

export const runOutFace = cricketExercise({
  rules: {
    'every face': 'The virtual Appeal Die has five faces, each as likely as the rest',
    virtual: 'RUN OUT on the virtual die ends the innings',
    real: 'With real dice 5 is RUN OUT and ends the innings, and 1 to 4 are as they were',
  },
  judgesAppealDie: true,
  demand: showsEachVerdict,
  cases: ({ dice }) => ({
    'every face': [dice && judgeAppealFaces(dice, [...plans.classicAppeals, runOut])],
    virtual: [
      dice?.appeals.includes(runOut)
        ? playing(plans.virtualGame([runOut], [...everyScore, runOut]))
        : undefined,
    ],
    real: [playing(realGame([6, 'NOT OUT', 4, runOut], [6, 6, 1, 'CAUGHT']), realGame(['LBW'], ['BOWLED']))],
  }),
  extras: () => ({ hasRunOut: true }),
  ruleFor: ({ plan, isOfBrief }) =>
    isOfBrief
      ? 'real'
      : plan.actions.filter(isGame).findLast(({ moves }) => !moves.flat().every(plans.isSkeletons))?.type,
});

const asksOnlyWhenDue: Demand = ({ questions, turns }) => {
  const unwanted = questions.find(({ isReferral }) => isReferral);
  if (!unwanted) return undefined;
  const last = at(turns, unwanted.after - 1).move;
  const isOut = last.type === 'appeal' && last.face !== 'NOT OUT';
  const when = isOut ? 'who has already used their referral' : 'who has not been given out';
  return fault(
    'No referral is offered here.',
    `It asks "${lastLineOf(unwanted.question)}" when the batter is one ${when}.`,
    `It offers a referral to a batter ${when}.`,
  );
};

const reprieved = ['LBW', ...referred('NOT OUT')] as const;
const firstOut = [6, 4, 'BOWLED', declined] as const;

export const referral = cricketExercise({
  rules: {
    offered: 'A batter who is given out is offered a referral, and N leaves them out',
    'thrown again': 'Y throws the Appeal Die again, real or virtual, and its new verdict stands',
    'once each': 'Each player has one referral in each game, whether or not it succeeds',
  },
  demand: asksOnlyWhenDue,
  cases: ({ dice }) => ({
    offered: [playing(realGame([6, 'NOT OUT', 4, 'CAUGHT', declined], [6, 6, 1, 'LBW', declined]))],
    'thrown again': [
      playing(realGame(firstOut, [6, 6, ...reprieved, 1, 'LBW'])),
      playing(realGame(firstOut, [6, 6, 1, 'CAUGHT', ...referred('LBW')])),
      dice && playing(plans.virtualGame(['LBW', declined], [...reprieved, ...everyScore, 'CAUGHT'])),
    ],
    'once each': [
      playing(
        realGame([6, ...reprieved, 4, 'CAUGHT'], [6, ...reprieved, 6, 1, 'BOWLED']),
        realGame([1, 'LBW', ...referred('CAUGHT')], [2, 'BOWLED', ...referred('BOWLED')]),
      ),
    ],
  }),
  extras: () => ({ hasReferrals: true }),
  ruleFor({ visits, isOfBrief }) {
    const isAboutAsking = isOfBrief || visits.at(-1)?.departure === 'no referral';
    const moves = visits.flatMap(({ turns }) => turns.map(({ move }) => move));
    if (!moves.every(plans.isSkeletons)) return isAboutAsking ? 'once each' : 'thrown again';
    return isAboutAsking || visits.at(-1)?.turns.at(-1)?.move.type === 'referral' ? 'offered' : undefined;
  },
});
