import { useState } from 'react';
import { diceOnOffer } from '../../../machines/play/session.ts';
import { useObserved } from '../../app/observed.ts';
import { useServices } from '../../app/services.ts';
import { type Bindings, bind, extra, spare } from '../../components/bindings.ts';
import type { Sidebar } from '../../components/frame.tsx';
import { Screen } from '../../components/screen.tsx';
import type { Block } from '../../drawing/fit.ts';
import { gameTitles } from '../../text/phrases.ts';
import { helpText } from '../help-text.ts';
import { GamePanel, type PanelParts } from './game-panel.tsx';
import { Voice } from './voice.tsx';

interface GameScreenProps extends PanelParts {
  readonly title: string;
  readonly sidebar: Sidebar;
  /** The game's own keys. A replay has no use for them. */
  readonly keys: Bindings;
  readonly notices?: Block;
  /** What a screen reader should hear beyond the rolls. A line is said when it changes. */
  readonly spoken?: Block;
}

/** What every game's screen has in common. */
export function GameScreen({ title, sidebar, keys, notices = [], spoken = [], ...panel }: GameScreenProps) {
  const { navigation, recorder, speak } = useServices();
  const saveError = useObserved(recorder.saveError);
  const [showsStatechart, setShowsStatechart] = useState(false);
  const { session, replayed } = panel.stage;
  const { kind, dice, seed, log } = session;
  const leave = () => navigation.send({ type: 'BACK' });
  const where = replayed
    ? `replay${speak ? '' : `, roll ${log.length} of ${replayed.log.length}`}`
    : `${dice} dice`;
  return (
    <Screen
      crumbs={[gameTitles[kind], where]}
      corner={seed === null ? '' : `seed ${seed}`}
      title={title}
      help={helpText[kind]}
      sidebar={sidebar}
      notices={
        replayed
          ? []
          : [...(saveError ? [`The game is not being saved. ${saveError.message}`] : []), ...notices]
      }
      back={bind('escape', replayed ? 'back' : 'menu', leave)}
      keys={[
        ...panel.stage.keys,
        ...(replayed
          ? []
          : [...keys, diceOnOffer(session).length === 0 && spare(bind('return', 'done', leave))]),
        extra(
          bind('s', showsStatechart ? 'chart' : 'statechart', () => setShowsStatechart(!showsStatechart)),
        ),
      ]}
    >
      {speak && <Voice stage={panel.stage} spoken={spoken} readsStatechart={showsStatechart} />}
      <GamePanel {...panel} showsStatechart={showsStatechart && !speak} />
    </Screen>
  );
}
