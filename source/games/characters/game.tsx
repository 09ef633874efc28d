import type { CharactersState } from '../../../machines/characters/game.ts';
import {
  type CharactersSetup,
  latestWorking,
  madeCharacters,
  workings,
} from '../../../machines/characters/machine.ts';
import { allWays, attributeOdds } from '../../../machines/characters/odds.ts';
import { d4, d12 } from '../../../machines/dice/numbered.ts';
import { encounter } from '../../../machines/encounter/game.ts';
import { useApp } from '../../app/hooks.ts';
import { bind } from '../../components/bindings.ts';
import { Histogram } from '../../components/chart.tsx';
import { Section } from '../../components/layout.tsx';
import { withNotes } from '../../components/notes.tsx';
import { Paragraph } from '../../components/text.tsx';
import { DicePanel } from '../../screens/game/dice-panel.tsx';
import { GameScreen } from '../../screens/game/game-screen.tsx';
import { type GameView, latestPair } from '../../screens/game/game-view.ts';
import { useStoring } from '../../screens/game/use-recorder.ts';
import { useRoster } from '../../screens/use-roster.tsx';
import { describeCharacter } from '../../text/roster.ts';
import { Workings } from './workings.tsx';

function AttributeOdds({ latest }: { latest?: number }) {
  const bars = attributeOdds.map(({ value, ways }) => ({
    label: `${value}`,
    value: ways,
    isMarked: value === latest,
  }));
  return <Histogram title={`Ways to roll each value, of ${allWays}`} bars={bars} />;
}

export function CharactersGame({ view }: { view: GameView<CharactersSetup, CharactersState> }) {
  const app = useApp();
  const { sidebar, notices } = useRoster();
  const storing = useStoring(view);
  const { session, pending, play, entry } = view;
  const workshop = session.state.context;
  const isDone = session.state.matches('made') && play !== undefined;
  const next = workings(workshop).find(({ value }) => value === undefined);
  const whose = next && `${workshop.names[next.side]}'s ${next.attribute}`;
  const notStored = `Not stored. ${storing.problem ? 'Fix the file, then press w.' : 'Press w to store them.'}`;
  const news = isDone && !storing.isStoring ? storing.news || notStored : '';
  return (
    <GameScreen
      view={view}
      title={whose ? `Next: ${whose}` : 'Two new characters'}
      sidebar={withNotes(sidebar, view.help)}
      notices={storing.problem ? [storing.problem] : notices}
      keys={[
        ...(entry?.keys ?? []),
        isDone &&
          bind('e', 'encounter', () =>
            app.send({ type: 'SET_UP', game: encounter, answers: { fighters: 'made' } }),
          ),
        isDone && !storing.isStored && bind('w', 'store', storing.store),
      ]}
      spoken={[...madeCharacters(workshop).map((each) => `${describeCharacter(each)}.`), storing.news]}
    >
      <DicePanel
        view={view}
        slots={[d12, d4].map((die, nth) => ({ label: die.name, die, index: latestPair(pending) + nth }))}
        whose={whose}
        wordRows={entry ? 6 : 7}
        chart={<AttributeOdds latest={latestWorking(workshop).value} />}
      >
        <Section>
          <Workings {...workshop} />
          {news && <Paragraph tone="strong">{news}</Paragraph>}
        </Section>
      </DicePanel>
    </GameScreen>
  );
}
