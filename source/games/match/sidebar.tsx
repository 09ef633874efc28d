import { atTheCrease, leader, runsNeeded, runsOffTheBat } from '../../../machines/cricket/innings.ts';
import { bothSides, mapPair, type Pair, type Side } from '../../../machines/lists.ts';
import type { MatchState } from '../../../machines/match/game.ts';
import { outcomesOf } from '../../../machines/match/outcomes.ts';
import { homeSide } from '../../../machines/match/people.ts';
import {
  ballsLeft,
  fallOfWickets,
  isAllOut,
  type Match,
  type MatchSetup,
  thisOver,
} from '../../../machines/match/rules.ts';
import { Picture } from '../../components/picture.tsx';
import { useSize } from '../../components/size.ts';
import { paintOf, sideTones, type Tone } from '../../components/text.tsx';
import { cutName, wrap } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import type { GameView } from '../../screens/game/game-view.ts';
import { counted } from '../../text/phrases.ts';
import { ballMark } from '../cricket/pitch.tsx';
import { chancesFrom, scoreboardSidebar, sideScores } from '../cricket/scoreboard.tsx';
import { runsAnOver } from '../cricket/scorecard.tsx';
import { matchScore, totalOf } from './text.ts';

export type MatchView = GameView<MatchSetup, MatchState>;

/** Colours follow the players and not the batting order, which a rematch reverses. */
export const tonesOf = (setup: MatchSetup): Pair<Tone> =>
  mapPair(sideTones, (_, side) => sideTones[side === homeSide(setup) ? 0 : 1]);

function noteOn(match: Match): string {
  const left = ballsLeft(match, atTheCrease(match));
  if (left === 0) return 'appeal on the last ball';
  return match.batting === 1 ? `needs ${runsNeeded(match.innings)} from ${counted(left, 'ball')}` : '';
}

/** The figures are for the side at the crease, so at the innings break they are already the new side's. */
function figuresOf(match: Match) {
  const innings = atTheCrease(match);
  const ofChase = [
    ['Target', `${match.innings[0].runs + 1}`],
    ['Needed an over', runsAnOver(runsNeeded(match.innings), ballsLeft(match, innings))],
  ] as const;
  return [
    ...(match.batting === 1 ? ofChase : []),
    ['Runs an over', runsAnOver(runsOffTheBat(innings), innings.balls.length)],
    ['This over', thisOver(innings).map(ballMark).join(' ') || '-'],
  ] as const;
}

/** Each side's name is shown only if both sides are listed. */
function FallOfWickets({ match, sides }: { match: Match; sides: readonly Side[] }) {
  const { width } = useSize();
  const lines = sides.flatMap((side) => {
    const innings = match.innings[side];
    const fall = fallOfWickets(innings)
      .map(({ runs }) => runs)
      .join(', ');
    const name = paintOf(tonesOf(match)[side])(cutName(innings.name, width));
    return wrap(sides.length > 1 ? `${name} ${fall || 'none'}` : fall || 'none yet', width);
  });
  return <Picture lines={[paint.faint('Score at each wicket'), ...lines]} />;
}

export function matchSidebar(view: MatchView) {
  const { state } = view.session;
  const match = state.context;
  const isOver = state.matches('result');
  const scorecard = { card: match, tones: tonesOf(match), overs: match.overs };
  const inView = (isOver ? leader(match.innings) : undefined) ?? match.batting;
  const innings = match.innings[inView];
  const board = {
    headline: {
      text: isAllOut(match, innings) ? `${innings.runs}` : totalOf(match, innings),
      tone: scorecard.tones[inView],
    },
    sides: sideScores(scorecard, isOver, (each) =>
      (isAllOut(match, each) ? totalOf : matchScore)(match, each),
    ),
    note: '',
    children: <FallOfWickets match={match} sides={bothSides} />,
  };
  const inPlay = () => ({
    note: noteOn(match),
    figures: figuresOf(match),
    chances: view.isSolved ? chancesFrom(scorecard, outcomesOf(match), 'tie') : [],
    children: <FallOfWickets match={match} sides={[match.batting]} />,
  });
  return scoreboardSidebar(isOver ? board : { ...board, ...inPlay() }, scorecard);
}
