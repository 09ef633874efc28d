import { ballsPerOver, type MatchSetup } from '../../../machines/match/rules.ts';
import { diceOnOffer, dieInHand, isComputersTurn } from '../../../machines/play/session.ts';
import { useApp, useSettings } from '../../app/hooks.ts';
import { bind } from '../../components/bindings.ts';
import { Paragraph } from '../../components/text.tsx';
import { DicePanel } from '../../screens/game/dice-panel.tsx';
import { GameScreen } from '../../screens/game/game-screen.tsx';
import { pickKeys } from '../../screens/game/pick-keys.ts';
import { seriesScore } from '../../screens/game/series-text.ts';
import { useFaceEntry } from '../../screens/game/use-face-entry.ts';
import { ballSlots, Commentary, panelTitle, WormChart } from '../cricket/pitch.tsx';
import { matchHelp } from './help.ts';
import { ChanceChart, FinalScores, reviewInWords, ShotReview } from './review.tsx';
import { adviceInWords, facesOf, Shots } from './shots.tsx';
import { type MatchView, matchSidebar } from './sidebar.tsx';
import { formatName, matchResult, matchText } from './text.ts';

const battingOrder = ({ players, byToss }: MatchSetup) =>
  `${players[0].name} ${byToss ? 'won the toss and ' : ''}bats first.`;

export function MatchGame({ view }: { view: MatchView }) {
  const app = useApp();
  const { settings, change } = useSettings();
  const { entry, keys } = useFaceEntry(view);
  const { session, picked, play, isSolved } = view;
  const { state } = session;
  const match = state.context;
  const { overs, wickets, players } = session.setup;

  const isOver = state.matches('result');
  const isChoosing = diceOnOffer(session).length > 1;
  const inHand = play && isChoosing && !isComputersTurn(session) ? dieInHand(session, picked) : undefined;
  const coached = settings.coach && isSolved && isChoosing ? match : undefined;
  const isFirstOver = state.matches('firstInnings') && match.innings[0].balls.length < ballsPerOver;
  const rematch = {
    ...session,
    setup: { overs, wickets, players: [players[1], players[0]] } satisfies MatchSetup,
  };
  const shot = picked ?? session.game.picking?.usualDie(state);

  return (
    <GameScreen
      view={view}
      text={matchText}
      help={matchHelp}
      title={panelTitle(session, match, 'Innings break')}
      sidebar={matchSidebar(view)}
      keys={[
        ...keys,
        inHand && pickKeys(view, diceOnOffer(session), inHand, 'shot'),
        isOver
          ? bind('r', 'rematch', () => app.send({ type: 'REMATCH', plan: rematch }))
          : bind('h', 'coach', () => change({ coach: !settings.coach })),
      ]}
      spoken={[
        `${formatName(match)}. ${battingOrder(match)}`,
        play && shot && !isOver && !isComputersTurn(session)
          ? `Your shot is ${shot.name}: ${facesOf(shot)}.`
          : '',
        coached && inHand ? adviceInWords(coached) : '',
        ...(isOver && isSolved ? [...reviewInWords(match), seriesScore(view)] : []),
      ]}
    >
      <DicePanel
        view={view}
        slots={ballSlots(view)}
        entry={entry}
        wordRows={isOver ? 9 : settings.coach ? 5 : 4}
        chart={() =>
          isOver && isSolved ? (
            <ChanceChart {...match} />
          ) : (
            <WormChart card={match} balls={overs * ballsPerOver} />
          )
        }
      >
        {isOver ? (
          <Paragraph tone="marked">{matchResult(match)}</Paragraph>
        ) : (
          <Shots
            inHand={inHand}
            coached={coached}
            keepsCoachRow={settings.coach}
            hasLegend={entry !== undefined}
          />
        )}
        {isOver ? (
          <FinalScores {...match} />
        ) : (
          <Commentary session={session} card={match} aside={isFirstOver ? battingOrder(match) : undefined} />
        )}
        {isOver && isSolved && <ShotReview {...match} />}
      </DicePanel>
    </GameScreen>
  );
}
