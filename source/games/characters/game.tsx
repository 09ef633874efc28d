import type { CharactersState } from '../../../machines/characters/game.ts';
import {
  type CharactersSetup,
  latestWorking,
  madeCharacters,
  type Workshop,
  workings,
} from '../../../machines/characters/machine.ts';
import { allWays, attributeOdds } from '../../../machines/characters/odds.ts';
import { d4, d12 } from '../../../machines/dice/numbered.ts';
import { encounter } from '../../../machines/encounter/game.ts';
import { useApp } from '../../app/hooks.ts';
import { bind } from '../../components/bindings.ts';
import { Histogram } from '../../components/chart.tsx';
import { headings, Table, toned } from '../../components/table.tsx';
import { Paragraph, sideTones } from '../../components/text.tsx';
import { padEnd } from '../../drawing/columns.ts';
import { DicePanel } from '../../screens/game/dice-panel.tsx';
import { GameScreen } from '../../screens/game/game-screen.tsx';
import { type GameView, latestPair } from '../../screens/game/game-view.ts';
import { useFaceEntry } from '../../screens/game/use-face-entry.ts';
import { useStoring } from '../../screens/game/use-recorder.ts';
import { useRoster } from '../../screens/use-roster.tsx';
import { describeCharacter } from '../../text/roster.ts';
import { charactersHelp } from './help.ts';
import { charactersText, rarityOf, workingOf } from './text.ts';

function Workings(workshop: Workshop) {
  const rows = workings(workshop).map((working) => {
    const { side, attribute, d12, value } = working;
    return [
      toned(sideTones[side], attribute === 'strength' ? workshop.names[side] : ''),
      attribute,
      toned(d12 ? 'plain' : 'faint', padEnd(workingOf(working), 17)),
      value ? rarityOf(value) : '',
    ];
  });
  return <Table rows={[headings('', '', '', 'or more'), ...rows]} align="lllr" />;
}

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
  const { entry, keys } = useFaceEntry(view);
  const { session, pending, play } = view;
  const workshop = session.state.context;
  const isDone = session.state.matches('made') && play !== undefined;
  const next = workings(workshop).find(({ value }) => value === undefined);
  const whose = next && `${workshop.names[next.side]}'s ${next.attribute}`;
  const notStored = `Not stored. ${storing.problem ? 'Mend the file, then press w.' : 'Press w to store them.'}`;
  const news = isDone && !storing.isStoring ? storing.news || notStored : '';
  return (
    <GameScreen
      view={view}
      text={charactersText}
      help={charactersHelp}
      title={whose ? `Next: ${whose}` : 'Two new characters'}
      sidebar={sidebar}
      notices={storing.problem ? [storing.problem] : notices}
      keys={[
        ...keys,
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
        entry={entry}
        whose={whose}
        wordRows={6}
        chart={({ height }) => height >= 6 && <AttributeOdds latest={latestWorking(workshop).value} />}
      >
        <Workings {...workshop} />
        {news && <Paragraph tone="strong">{news}</Paragraph>}
      </DicePanel>
    </GameScreen>
  );
}
