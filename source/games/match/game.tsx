import { isChoosingPair, type MatchState } from '../../../machines/match/game.ts';
import { bigMatchMoment, matchMoments } from '../../../machines/match/moments.ts';
import { type Match, rematchOf } from '../../../machines/match/rules.ts';
import { diceOnOffer, dieInHand, isComputersTurn } from '../../../machines/play/session.ts';
import { useApp, useSettings } from '../../app/hooks.ts';
import { bind, lowestPriority, lowPriority } from '../../components/bindings.ts';
import { breakPrompt } from '../../screens/game/break-keys.ts';
import { GameScreen } from '../../screens/game/game-screen.tsx';
import { pickKeys } from '../../screens/game/pick-keys.ts';
import { type Commentator, useCommentary } from '../cricket/commentator.ts';
import { panelTitle } from '../cricket/pitch.tsx';
import { bowlingKeys, swapInWords, useReady } from './bowling-keys.ts';
import { BowlingPanel } from './bowling-panel.tsx';
import { choosingInWords, habitsInWords, tableInWords } from './bowling-text.ts';
import { bowlingHelp, matchHelp } from './help.ts';
import { MatchPanel } from './panel.tsx';
import { battingOrder, matchPosition } from './position.ts';
import { defeatIn, reviewInWords } from './review.tsx';
import { adviceInWords, directShots, facesOf, shotKeys } from './shots.tsx';
import { type MatchView, matchSidebar, tonesOf } from './sidebar.tsx';
import { ballNumber, formatName } from './text.ts';

const commentator: Commentator<Match, MatchState> = {
  moments: matchMoments,
  bigMoment: bigMatchMoment,
  position: matchPosition,
  ballNumber,
  tones: tonesOf,
};

export function MatchGame(props: { view: MatchView }) {
  const view = { ...props.view, help: props.view.session.setup.bowling ? bowlingHelp : matchHelp };
  const app = useApp();
  const { settings, change } = useSettings();
  const { session, picked, play, isSolved, entry } = view;
  const commentary = useCommentary(session, commentator);
  const { state } = session;
  const match = state.context;
  const { bowling } = match;
  const ready = useReady(view);

  const isOver = state.matches('result');
  const isChoosing = diceOnOffer(session).length > 1;
  const inHand = play && isChoosing && !isComputersTurn(session) ? dieInHand(session, picked) : undefined;
  const coached = settings.coach && isSolved && isChoosing ? match : undefined;
  const rematch = { ...session, setup: rematchOf(session.setup) };
  const showsMix = settings.coach && isSolved;
  const shot = bowling ? undefined : (picked ?? session.game.picking?.usualDie(state));

  return (
    <GameScreen
      view={view}
      title={panelTitle(session, match, bowling && play ? 'Innings break: swap keys' : 'Innings break')}
      sidebar={matchSidebar(view)}
      keys={[
        ...(bowling ? bowlingKeys(view) : []),
        ...(entry?.keys ?? []),
        inHand && directShots(view),
        // Like Space, the shot keys also roll for an appeal, and a player is often still holding one at the result.
        session.dice === 'virtual' &&
          !bowling &&
          !isChoosing && { keys: Object.values(shotKeys), run: () => play?.send({ type: 'ROLL' }) },
        inHand && lowestPriority(pickKeys(view, diceOnOffer(session), inHand, 'pick')),
        isOver
          ? !session.fixture && bind('r', 'rematch', () => app.send({ type: 'REMATCH', plan: rematch }))
          : lowPriority(bind('h', 'coach', () => change({ coach: !settings.coach }))),
      ]}
      spoken={[
        `${formatName(match)}.`,
        battingOrder(match),
        bowling ? tableInWords : '',
        ...commentary.spoken,
        bowling && play && state.matches('interval') ? swapInWords(match) : '',
        ...(play && isChoosingPair(state) && !breakPrompt(view)
          ? choosingInWords(match, ready, showsMix)
          : []),
        play && shot && !isOver && !isComputersTurn(session)
          ? `Your shot is ${shot.name}: ${facesOf(shot).join(' ')}.`
          : '',
        coached && inHand ? adviceInWords(coached) : '',
        ...(isOver && isSolved ? [defeatIn(match), ...reviewInWords(match), ...habitsInWords(session)] : []),
      ]}
    >
      {bowling ? (
        <BowlingPanel view={view} commentary={commentary} ready={ready} isCoached={showsMix} />
      ) : (
        <MatchPanel
          view={view}
          commentary={commentary}
          inHand={inHand}
          coached={coached}
          hasCoach={settings.coach}
        />
      )}
    </GameScreen>
  );
}
