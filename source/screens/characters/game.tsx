import { useEffect, useEffectEvent } from 'react';
import {
  latestWorking,
  madeCharacters,
  type Workshop,
  workings,
} from '../../../machines/characters/machine.ts';
import { attributeOdds } from '../../../machines/characters/odds.ts';
import { d4, d12 } from '../../../machines/dice/numbered.ts';
import { range } from '../../../machines/lists.ts';
import { isFinished } from '../../../machines/play/session.ts';
import { useServices } from '../../app/services.ts';
import { bind } from '../../components/bindings.ts';
import { padEnd, padStart, spaces, table, widest } from '../../drawing/columns.ts';
import { cutName, type Size, wrap } from '../../drawing/fit.ts';
import { paint, sidePaints } from '../../drawing/paint.ts';
import { describeCharacter, rarityOf, workingOf } from '../../narration/characters.ts';
import { GameScreen } from '../game/game-screen.tsx';
import { latestPair, type Stage } from '../game/stage.ts';
import { useRoster } from './use-roster.ts';
import { useStoring } from './use-storing.ts';

function workingRows(workshop: Workshop, width: number): string[] {
  const rows = workings(workshop).map((working) => {
    const { side, attribute, d12, value } = working;
    const name = attribute === 'strength' ? sidePaints[side](cutName(workshop.names[side], width - 35)) : '';
    return [
      name,
      attribute,
      padEnd((d12 ? String : paint.faint)(workingOf(working)), 17),
      padStart(value ? rarityOf(value) : '', 7),
    ];
  });
  const lines = table(rows, 'lllr', 1);
  return [
    paint.faint(padStart('chance of this or more', Math.min(width, widest(workshop.names) + 35))),
    ...lines,
  ];
}

/** A column for each value, as tall as it is likely. */
function oddsChart(latest: number | undefined, { width, height }: Size): string[] {
  const rows = Math.min(height - 2, 10);
  const step = Math.min(5, Math.floor(width / attributeOdds.length));
  const most = Math.max(...attributeOdds.map(({ ways }) => ways));
  const line = (cell: (value: number, ways: number) => string) =>
    attributeOdds
      .map(({ value, ways }) =>
        (value === latest ? paint.marked : paint.faint)(padEnd(cell(value, ways), step)),
      )
      .join('');
  return [
    paint.faint('How likely each value is'),
    ...range(rows).map((row) =>
      line((value, ways) =>
        Math.ceil((ways * rows) / most) >= rows - row ? (value === latest ? '██' : '░░') : '',
      ),
    ),
    line((value) => `${value}`),
  ].map((each) => spaces((width - step * attributeOdds.length) >> 1) + each);
}

export function CharactersGame({ stage }: { stage: Stage<'characters'> }) {
  const { navigation } = useServices();
  const { session, ahead, replayed } = stage;
  const workshop = session.state.context;
  const made = madeCharacters(workshop);
  const { sidebar, notices } = useRoster();
  const storing = useStoring(made);
  const isDone = isFinished(session) && !replayed;

  const onMade = useEffectEvent(() => {
    const [first, second] = made;
    if (first && second) navigation.send({ type: 'MADE', characters: [first, second] });
    storing.store();
  });
  useEffect(() => {
    if (isDone) onMade();
  }, [isDone]);

  const next = workings(workshop).find(({ value }) => value === undefined);
  const whose = next && `${workshop.names[next.side]}'s ${next.attribute}`;
  const news = isDone
    ? storing.news ||
      `Not stored. ${notices.length > 0 ? 'Mend the file, then press w.' : 'Press w to store them.'}`
    : '';
  return (
    <GameScreen
      stage={stage}
      title={whose ? `Next: ${whose}` : 'Two new characters'}
      sidebar={sidebar}
      notices={notices}
      keys={[
        isDone && bind('e', 'encounter', () => navigation.send({ type: 'MUSTER', fighters: 'made' })),
        isDone && !storing.isStored && bind('w', 'store', storing.store),
      ]}
      slots={[d12, d4].map((die, nth) => ({ label: die.name, die, index: latestPair(ahead) + nth }))}
      whose={whose}
      blocks={(width) => [workingRows(workshop, width), news ? wrap(paint.strong(news), width) : []]}
      chart={(room) => oddsChart(latestWorking(workshop).value, room)}
      spoken={[...made.map((each) => `${describeCharacter(each)}.`), storing.news && news]}
    />
  );
}
