import { winningSide } from '../../../../../machines/cricket/innings.ts';
import { at } from '../../../../../machines/lists.ts';
import { cricketExercise, inTurn } from '../exercise.ts';
import {
  type Appeal,
  appeal,
  classicAppeals,
  display,
  everyScore,
  type Game,
  isGame,
  load,
  type Move,
  pipsFor,
  realGame,
  runOut,
  runsIn,
  secondPair,
  virtualGame,
} from '../plan.ts';
import { lastLineOf } from '../prompts.ts';
import { verdictsIn } from '../screen.ts';
import { type Demand, fault } from '../sitting.ts';
import { judgeAppealFaces } from '../virtual-dice.ts';
import { isMidGame } from '../visit.ts';

// The three exercises that change how a game is played or ends.

const saysDraw = (line: string) =>
  /\bdrawn?\b/i.test(line) && !/(?:\bno|not|n't)(?: a)? drawn?\b/i.test(line);
/** A tally such as "Drawn: 0" announces nothing. */
const isTally = (line: string) => /\b0 drawn?\b|\bdrawn?\W+0\b/i.test(line);

const announcesDraws: Demand = (seen) => {
  const { action, lastLines, isBackAtMenu } = seen;
  if (!isGame(action) || !isBackAtMenu || isMidGame(seen)) return undefined;
  const runs = runsIn(action);
  const winner = winningSide(...runs);
  const said = lastLines.filter(saysDraw);
  if (winner === undefined)
    return said.length > 0
      ? undefined
      : fault('A line with the word "draw".', `It does not say "draw" when both have ${runs[0]}.`);
  const name = action.names[winner];
  return said.every(isTally)
    ? undefined
    : fault(`${name} wins, and it is no draw.`, `It shows "${said[0]}" when ${name} has won.`);
};

export const draw = cricketExercise({
  rules: {
    draw: 'Level scores are announced as a draw',
    wins: 'A win for either player, even by 1 run, is not called a draw',
  },
  judge: ({ judge }) => ({
    draw: judge(
      [realGame([4, 'LBW'], [2, 2, 'CAUGHT']), realGame(['BOWLED'], [0, 'LBW'], secondPair)],
      announcesDraws,
    ),
    wins: judge(
      [realGame([2, 'LBW'], [1, 'LBW']), realGame(['LBW'], [1, 'LBW'], secondPair)],
      announcesDraws,
    ),
  }),
});

const showsEachVerdict: Demand = ({ turns, isBackAtMenu }) => {
  const appeals = turns.flatMap(({ move, shown }) => (move.type === 'appeal' ? { move, shown } : []));
  const read = verdictsIn(appeals.map(({ shown }) => shown));
  // A crash leaves the last verdict unshown, and is better reported as itself.
  const wrong = appeals.findIndex(
    ({ move }, nth) => read[nth] !== move.face && (isBackAtMenu || nth < appeals.length - 1),
  );
  if (wrong < 0 || appeals.length < 2) return undefined;
  const { move } = at(appeals, wrong);
  const found = fault(
    `${pipsFor(move)} is ${move.face}.`,
    `Typing ${pipsFor(move)} for the Appeal Die ${read[wrong] ? `shows ${read[wrong]}` : `does not show ${move.face}`}.`,
  );
  return { ...found, onset: { move: turns.findIndex((turn) => turn.move === move) } };
};

export const runOutFace = cricketExercise({
  rules: {
    'every face': 'The virtual Appeal Die has five faces, each as likely as the rest',
    virtual: 'RUN OUT on the virtual die ends the innings',
    real: 'With real dice 5 is RUN OUT and ends the innings, and 1 to 4 are as they were',
  },
  judge({ dice, judge, judgeVirtual }) {
    const everyFace = dice && judgeAppealFaces(dice, [...classicAppeals, runOut]);
    const virtual = virtualGame([...everyScore, runOut], [...everyScore, ...everyScore, runOut]);
    const games = [
      realGame([6, 'NOT OUT', 4, runOut], [6, 6, 1, 'CAUGHT']),
      realGame([2, 'LBW'], [1, 'BOWLED'], secondPair),
    ];
    return {
      'every face': everyFace,
      virtual: everyFace?.verdict === 'pass' ? judgeVirtual([load, virtual, display]) : undefined,
      real: judge([load, ...games, display], showsEachVerdict),
    };
  },
});

const declined: Move = { type: 'referral', isTaken: false };
const referred = (verdict: Appeal): Move[] => [{ type: 'referral', isTaken: true }, appeal(verdict)];

const asksOnlyWhenDue: Demand = ({ questions, turns }) => {
  const unwanted = questions.find(({ isReferral }) => isReferral);
  if (!unwanted) return undefined;
  const last = at(turns, unwanted.after - 1).move;
  const isOut = last.type === 'appeal' && last.face !== 'NOT OUT';
  const when = isOut ? 'who has already used their referral' : 'who has not been given out';
  const found = fault(
    'No referral is offered here.',
    `It asks "${lastLineOf(unwanted.question)}" of a batter ${when}.`,
    `It offers a referral to a batter ${when}.`,
  );
  return { ...found, onset: { move: unwanted.after - 1 } };
};

export const referral = cricketExercise({
  rules: {
    offered: 'A batter who is given out is offered a referral, and N leaves them out',
    'thrown again': 'Y throws the Appeal Die again, real or virtual, and its new verdict stands',
    'once each': 'Each player has one referral in each game, whether or not it succeeds',
  },
  judge({ judge, judgeVirtual }) {
    const play = (...games: readonly Game[]) => judge([load, ...games, display], asksOnlyWhenDue);
    const offered = play(realGame([6, 'NOT OUT', 4, 'CAUGHT', declined], [6, 6, 1, 'LBW', declined]));
    if (offered.verdict !== 'pass') return { offered };
    const thrownAgain = inTurn(
      () =>
        judge([
          load,
          realGame([6, 4, 'BOWLED', declined], [6, 6, 'CAUGHT', ...referred('NOT OUT'), 1, 'LBW']),
          display,
        ]),
      () =>
        judge([load, realGame([6, 4, 'BOWLED', declined], [6, 6, 1, 'CAUGHT', ...referred('LBW')]), display]),
      () =>
        judgeVirtual([
          load,
          virtualGame(
            [...everyScore, 'LBW', declined],
            ['BOWLED', ...referred('NOT OUT'), ...everyScore, ...everyScore, 'CAUGHT'],
          ),
          display,
        ]),
    );
    const reprieved = ['LBW', ...referred('NOT OUT')] as const;
    return {
      offered,
      'thrown again': thrownAgain,
      'once each':
        thrownAgain?.verdict === 'fail'
          ? undefined
          : play(
              realGame([6, ...reprieved, 4, 'CAUGHT'], [6, ...reprieved, 6, 1, 'BOWLED']),
              realGame([1, 'LBW', ...referred('CAUGHT')], [2, 'BOWLED', ...referred('BOWLED')], secondPair),
            ),
    };
  },
});
