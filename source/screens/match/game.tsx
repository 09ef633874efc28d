import { useEffect, useState } from 'react';
import { ballsPerOver, type MatchSetup, shotDice } from '../../../machines/match/rules.ts';
import {
  diceOnOffer,
  dieInHand,
  isAtRest,
  isComputersTurn,
  isFinished,
} from '../../../machines/play/session.ts';
import { useServices } from '../../app/services.ts';
import { useHasKeys } from '../../components/attention.ts';
import { bind } from '../../components/bindings.ts';
import { atLeast, wrap } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import { formatName, matchResult } from '../../narration/match.ts';
import { ballSlots, commentary, panelTitle, wormChart } from '../cricket/pitch.ts';
import { GameScreen } from '../game/game-screen.tsx';
import { pickKeys } from '../game/pick-keys.ts';
import type { Stage } from '../game/stage.ts';
import { chanceChart, reviewRows, sayReview, scorecard } from './review.ts';
import { facesOf, sayAdvice, shotCards, shotLine } from './shots.ts';
import { matchSidebar } from './sidebar.ts';
import { useSolver } from './use-solver.ts';

const battingOrder = ({ players, byToss }: MatchSetup) =>
  `${players[0].name} ${byToss ? 'won the toss and ' : ''}bats first.`;

/** Through the first over, a spare line recalls the toss. */
function remarks(stage: Stage<'match'>, width: number): string[] {
  const match = stage.session.state.context;
  const lines = commentary(stage, width);
  const isFirstOver = match.batting === 0 && match.innings[0].balls.length < ballsPerOver;
  return isFirstOver && !lines[1] ? lines.with(1, paint.faint(battingOrder(match))) : lines;
}

export function MatchGame({ stage }: { stage: Stage<'match'> }) {
  const { navigation } = useServices();
  const { session, ahead, awaited, picked, play } = stage;
  const match = session.state.context;
  const { overs, wickets, players } = session.setup;
  const isSolved = useSolver(match);
  const [isCoached, setCoached] = useState(false);

  // At the innings break the computer waits for a key, so that its target can be read.
  const computerMayBat = useHasKeys() && isSolved && isComputersTurn(ahead) && !isAtRest(ahead);
  useEffect(() => {
    if (computerMayBat) play?.send({ type: 'WATCH' });
  }, [computerMayBat, play]);

  const isOver = isFinished(session);
  const isChoosing = diceOnOffer(session).length > 1;
  const inHand = play && isChoosing && !isComputersTurn(session) ? dieInHand(session, picked) : undefined;
  const coached = isCoached && isSolved && isChoosing ? match : undefined;
  const shot = picked ?? shotDice.bat;
  const rematch = { ...session, setup: { overs, wickets, players: [players[1], players[0]] as const } };

  const playBlocks = (width: number, isTall: boolean) => [
    isTall || !awaited
      ? atLeast(isCoached ? 3 : 2, shotCards(inHand, width, coached))
      : [shotLine(inHand, coached)],
    remarks(stage, width),
  ];
  const resultBlocks = (width: number) => [
    wrap(paint.marked(matchResult(match)), width),
    scorecard(match, width),
    isSolved ? reviewRows(match, width) : [],
  ];

  return (
    <GameScreen
      stage={stage}
      title={panelTitle(stage, 'Innings break')}
      sidebar={matchSidebar(stage, isSolved)}
      keys={[
        inHand && pickKeys(stage, diceOnOffer(session), inHand, 'shot'),
        isOver
          ? bind('r', 'rematch', () => navigation.send({ type: 'PLAY', plan: rematch }))
          : bind('h', 'coach', () => setCoached(!isCoached)),
      ]}
      slots={ballSlots(stage)}
      blocks={isOver ? resultBlocks : playBlocks}
      chart={(room) =>
        isOver && isSolved ? chanceChart(match, room) : wormChart(match, room, overs * ballsPerOver)
      }
      spoken={[
        `${formatName(match)}. ${battingOrder(match)}`,
        play && !isOver ? `Your shot is ${shot.name}: ${facesOf(shot)}.` : '',
        coached && inHand ? sayAdvice(coached) : '',
        ...(isOver && isSolved ? sayReview(match) : []),
      ]}
    />
  );
}
