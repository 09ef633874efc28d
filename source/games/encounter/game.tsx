import { Box } from 'ink';
import { useMemo } from 'react';
import { d6 } from '../../../machines/dice/numbered.ts';
import { type EncounterState, isBetweenRounds } from '../../../machines/encounter/game.ts';
import { encounterOdds } from '../../../machines/encounter/odds.ts';
import type { Encounter, EncounterSetup } from '../../../machines/encounter/rules.ts';
import { roundWinner } from '../../../machines/encounter/steps.ts';
import { bothSides } from '../../../machines/lists.ts';
import { isFinished, isMidTurn } from '../../../machines/play/session.ts';
import { useApp } from '../../app/hooks.ts';
import { WithAside } from '../../components/areas.tsx';
import { bind, deliberate } from '../../components/bindings.ts';
import { withNotes } from '../../components/notes.tsx';
import { Paragraph } from '../../components/text.tsx';
import { DicePanel } from '../../screens/game/dice-panel.tsx';
import { GameScreen } from '../../screens/game/game-screen.tsx';
import { type GameView, latestPair } from '../../screens/game/game-view.ts';
import { useStoring } from '../../screens/game/use-recorder.ts';
import { useRoster } from '../../screens/use-roster.tsx';
import { RoundByRound, Rounds } from './rounds.tsx';
import { encounterSidebar } from './sidebar.tsx';
import { describeEncounter, endingOf } from './text.ts';
import { Working } from './working.tsx';

function Verdict({ encounter, advice }: { encounter: Encounter; advice: string }) {
  const ending = endingOf(encounter);
  const round = encounter.firstThrow === undefined ? encounter.rounds.last : undefined;
  const rule = 'The higher throw adds the modifiers, and the lower subtracts them.';
  return (
    <Box minHeight={2} flexDirection="column" flexShrink={0}>
      <Paragraph tone={ending ? 'marked' : 'plain'}>
        {ending || (round ? roundWinner(round) : rule)}
      </Paragraph>
      {advice && <Paragraph tone="faint">{advice}</Paragraph>}
    </Box>
  );
}

export function EncounterGame({ view }: { view: GameView<EncounterSetup, EncounterState> }) {
  const app = useApp();
  const storing = useStoring(view);
  const { notices } = useRoster();
  const { session, pending, play, entry } = view;
  const { state } = session;
  const { fighters, rounds, suddenDeath } = state.context;
  const odds = useMemo(
    () => encounterOdds({ fighters, suddenDeath }, rounds.length),
    [fighters, suddenDeath, rounds],
  );

  const canStore = isBetweenRounds(state);
  const isStalemate = state.matches('stalemate');
  const offersBout = canStore && isStalemate && play !== undefined;
  const round = `Round ${canStore ? rounds.length : rounds.length + 1}`;
  const bout = { ...session, setup: { fighters, suddenDeath: true } };
  return (
    <GameScreen
      view={view}
      title={[round, suddenDeath && 'sudden death', isStalemate && 'stalemate'].filter(Boolean).join(', ')}
      sidebar={withNotes(encounterSidebar(state, odds), view.help)}
      notices={storing.problem ? [storing.problem] : notices}
      keys={[
        ...(entry?.keys ?? []),
        offersBout && bind('d', 'sudden death', () => app.send({ type: 'PLAY', plan: bout })),
        canStore &&
          isFinished(session) &&
          bind('r', 'rematch', () => app.send({ type: 'REMATCH', plan: session })),
        canStore && deliberate(bind('w', 'store', storing.store)),
      ]}
      spoken={[`${describeEncounter(session.setup)}.`, storing.news]}
    >
      <WithAside aside={<RoundByRound {...state.context} />}>
        <DicePanel
          view={view}
          slots={bothSides.map((side) => ({
            label: fighters[side].name,
            die: d6,
            index: latestPair(pending) + side,
            pips: true,
          }))}
          whose={fighters[isMidTurn(session) ? 1 : 0].name}
          wordRows={8}
          leastChartRows={2}
          chart={<Rounds {...state.context} />}
        >
          <Verdict
            encounter={state.context}
            advice={storing.news || (offersBout ? 'Press d to settle it by sudden death.' : '')}
          />
          <Working {...state.context} />
        </DicePanel>
      </WithAside>
    </GameScreen>
  );
}
