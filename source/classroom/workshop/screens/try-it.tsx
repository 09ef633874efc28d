import { useSelector } from '@xstate/react';
import { useState } from 'react';
import type { ActorRefFrom } from 'xstate';
import type { Source } from '../../../../machines/classroom/source.ts';
import type { TrialDice } from '../../../../machines/classroom/workshop/trial.ts';
import type { tryItMachine } from '../../../../machines/classroom/workshop/try-it.ts';
import { d6 } from '../../../../machines/dice/numbered.ts';
import { Announce } from '../../../components/announce.tsx';
import { bind, lowPriority } from '../../../components/bindings.ts';
import type { Sidebar } from '../../../components/frame.tsx';
import { useScroll } from '../../../components/scroll.tsx';
import { useField } from '../../../components/use-field.ts';
import { numbered, useMenu } from '../../../components/use-menu.ts';
import { diceBanner } from '../../../screens/dice-banner.tsx';
import { MenuPanel } from '../../../screens/menu-screen.tsx';
import { Screen, type ScreenParts } from '../../../screens/screen.tsx';
import { spokenTrial, TrialPanel } from './trial-panel.tsx';

const help = [
  'Your program runs here, and you type its input. It works on a copy of your files, so it cannot change any of them.',
  'A line in square brackets, such as [d6: 4], shows a throw. It is not part of what your program prints.',
  'With chosen dice, the program stops at each throw and you say how the die lands. Face 1 is the lowest number that the throw can give, so if it can give 0 to 5, face 1 is 0.',
  'Take as long as you like to answer. A program that runs for 2 seconds of its own is stopped, as a loop that never ends.',
];

const banner = diceBanner({ die: d6, face: 3 }, { die: d6, face: 3 });

interface TryItProps extends Pick<ScreenParts, 'crumbs' | 'corner'> {
  readonly actor: ActorRefFrom<typeof tryItMachine>;
  /** This is the program as it was last saved. It is `undefined` if the file has since gone. */
  readonly latest: Source | undefined;
  readonly sidebar: Sidebar;
}

interface StepProps extends Omit<TryItProps, 'latest'> {
  start(dice: TrialDice): void;
}

function ChooseDice({ actor, start, ...screen }: StepProps) {
  const { menu, keys, marked } = useMenu(
    numbered([
      {
        label: 'Run it with random dice',
        about: 'Your program runs here, and you type its input.',
        choose: () => start('random'),
      },
      {
        label: 'Run it, and choose each throw',
        about: 'You say how each die lands, to test a tie or a rare score.',
        choose: () => start('chosen'),
      },
    ]),
  );
  const back = bind('escape', 'back', () => actor.send({ type: 'BACK' }));
  return (
    <Screen {...screen} title="Try it" help={help} keys={keys} back={back}>
      <MenuPanel menu={menu} about={marked?.about ?? ''} banner={banner} />
    </Screen>
  );
}

function Running({ actor, start, sidebar, isOld, ...screen }: StepProps & { isOld: boolean }) {
  const state = useSelector(actor, (now) => now);
  const { trial, moves, linesBefore, problem } = state.context;
  const isLive = state.matches('live');
  const isRunning = state.matches({ live: 'running' });
  const [entered, setEntered] = useState(0);
  const { field, text, editing } = useField({ resetKey: `${entered} ${isLive}` });
  const { scroll, keys: scrollKeys } = useScroll(trial);
  function enter(): void {
    actor.send({ type: 'ENTER', text });
    setEntered(entered + 1);
  }
  const swap = moves.dice === 'random' ? 'choose the dice' : 'random dice';
  return (
    <Screen
      {...screen}
      title={`Try it: ${moves.dice} dice`}
      help={help}
      // A program's output is written for a whole window, so it needs the width more than the rules do.
      sidebar={{ ...sidebar, leastWindowWidth: 120 }}
      notices={problem ? [problem] : []}
      footnote={isOld ? 'You have saved since this run began. Run it again to try the change.' : undefined}
      // Someone may still be typing when their program ends, and a q of theirs must not quit the app.
      isTyping
      back={bind('escape', isLive ? 'stop' : 'back', () => actor.send({ type: 'BACK' }))}
      keys={[
        isLive && editing,
        // Someone who is pressing Enter through a long game should not lose its ending to one press too many.
        isLive ? bind('enter', 'answer', enter) : { keys: ['enter'] },
        !isLive && bind('r', 'run again', () => start(moves.dice)),
        bind('tab', swap, () => actor.send({ type: 'SWAP_DICE' })),
        lowPriority(scrollKeys),
      ]}
    >
      <TrialPanel trial={trial} isRunning={isRunning} field={field} scroll={scroll} />
      {trial && <Announce key={linesBefore} lines={spokenTrial(trial, linesBefore)} />}
    </Screen>
  );
}

export function TryIt({ latest, ...props }: TryItProps) {
  const { actor } = props;
  const isChoosing = useSelector(actor, (now) => now.matches('choosingDice'));
  const source = useSelector(actor, ({ context }) => context.source);
  const start = (dice: TrialDice) => actor.send({ type: 'START', source: latest ?? source, dice });
  if (isChoosing) return <ChooseDice {...props} start={start} />;
  return <Running {...props} start={start} isOld={latest !== undefined && latest !== source} />;
}
