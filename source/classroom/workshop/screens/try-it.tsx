import { basename } from 'node:path';
import { useSelector } from '@xstate/react';
import { useState } from 'react';
import type { ActorRefFrom } from 'xstate';
import type { Source } from '../../../../machines/classroom/source.ts';
import { type Trial, type TrialDice, testTablePath } from '../../../../machines/classroom/workshop/trial.ts';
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
import { printable } from '../../../storage/file-error.ts';
import { KeepTest } from './keep-test.tsx';
import { spokenTrial, TrialPanel } from './trial-panel.tsx';

const help = [
  'The program runs here, and you type its input. It works on a copy of its files, so it cannot change any of them.',
  'A line in square brackets, such as [d6: 4], shows a throw. It is not part of what the program prints.',
  'With chosen dice, the program stops at each throw and you say how the die lands. Face 1 is the lowest number that the throw can give, so if it can give 0 to 5, face 1 is 0.',
  'In the Workshop, k keeps a run that has ended as a row of your test table.',
  'Take as long as you like to answer. A program that runs for 2 seconds of its own is stopped, as a loop that never ends.',
];

const banner = diceBanner({ die: d6, face: 3 }, { die: d6, face: 3 });

interface TryItProps extends Pick<ScreenParts, 'crumbs' | 'corner'> {
  readonly actor: ActorRefFrom<typeof tryItMachine>;
  /** This is the program as it was last saved. It is `undefined` if the file has since gone. */
  readonly latest: Source | undefined;
  readonly sidebar?: Sidebar;
}

interface StepProps extends Omit<TryItProps, 'latest'> {
  start(dice: TrialDice): void;
}

function ChooseDice({ actor, start, ...screen }: StepProps) {
  const { menu, keys } = useMenu(
    numbered([
      {
        label: 'Run it with random dice',
        about: 'The program runs here, and you type its input.',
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
      <MenuPanel menu={menu} banner={banner} />
    </Screen>
  );
}

const stopped = (trial: Trial): Trial =>
  trial.pause.type === 'end'
    ? trial
    : { ...trial, pause: { type: 'end', text: 'You stopped it.', isFault: false } };

function Running({ actor, start, sidebar, isOld, ...screen }: StepProps & { isOld: boolean }) {
  const state = useSelector(actor, (now) => now);
  const { trial, moves, linesBefore, problem, path, keptAs, isExample, source } = state.context;
  const isLive = state.matches('live');
  const isRunning = state.matches({ live: 'running' });
  const [entered, setEntered] = useState(0);
  const { field, text, editing } = useField({ resetKey: `${entered} ${isLive}` });
  const { scroll, keys: scrollKeys } = useScroll(trial);
  function enter(): void {
    actor.send({ type: 'ENTER', text });
    setEntered(entered + 1);
  }
  const kept =
    keptAs && path
      ? `Kept as test ${keptAs} in ${printable(basename(testTablePath(path)))}, beside your file.`
      : '';
  const leave = () => actor.send({ type: state.can({ type: 'STOP' }) ? 'STOP' : 'BACK' });
  // Many examples throw no dice, so their title names the dice only once the pupil chooses them.
  const dice = isExample && moves.dice === 'random' ? '' : `: ${moves.dice} dice`;
  const swap = moves.dice === 'random' ? 'choose the dice' : 'random dice';
  return (
    <Screen
      {...screen}
      title={`${isExample ? 'The example' : 'Try it'}${dice}`}
      help={help}
      // A program's output is written for a whole window, so it needs the width more than the rules do.
      sidebar={sidebar && { ...sidebar, leastWindowWidth: 120 }}
      notices={problem ? [problem] : []}
      footnote={
        kept || (isOld ? 'You have saved since this run began. Run it again to try the change.' : undefined)
      }
      // Someone may still be typing when their program ends, and a q of theirs must not quit the app.
      isTyping
      back={bind('escape', isLive ? 'stop' : 'back', leave)}
      keys={[
        isLive && editing,
        // Someone who is pressing Enter through a long game should not lose its ending to one press too many.
        isLive ? bind('enter', 'answer', enter) : { keys: ['enter'] },
        !isLive && bind('r', 'run again', () => start(moves.dice)),
        state.can({ type: 'KEEP' }) && bind('k', 'keep as a test', () => actor.send({ type: 'KEEP' })),
        bind('tab', swap, () => actor.send({ type: 'SWAP_DICE' })),
        lowPriority(scrollKeys),
      ]}
    >
      <Announce lines={[kept]} />
      <TrialPanel
        code={isExample ? source.files[0]?.text.trimEnd() : undefined}
        trial={trial && !isLive ? stopped(trial) : trial}
        isRunning={isRunning}
        field={field}
        scroll={scroll}
      />
      {trial && <Announce key={linesBefore} lines={spokenTrial(trial, linesBefore)} />}
    </Screen>
  );
}

export function TryIt({ latest: saved, ...props }: TryItProps) {
  const { actor } = props;
  const state = useSelector(actor, (now) => now);
  const { source, isExample } = state.context;
  const latest = (!isExample && saved) || source;
  const start = (dice: TrialDice) => actor.send({ type: 'START', source: latest, dice });
  if (state.matches('choosingDice')) return <ChooseDice {...props} start={start} />;
  if (state.matches('keeping')) return <KeepTest {...props} />;
  return <Running {...props} start={start} isOld={latest !== source} />;
}
