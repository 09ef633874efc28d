import { useSelector } from '@xstate/react';
import { useEffectEvent, useLayoutEffect } from 'react';
import { isTooSmall } from '../../machines/app/context.ts';
import { useAppContext, useAppServices, useDialog } from '../app/hooks.ts';
import {
  type Binding,
  type Bindings,
  bind,
  bindingFor,
  lowPriority,
  present,
} from '../components/bindings.ts';
import type { Key } from '../terminal/keys.ts';

export interface ScreenKeys {
  readonly keys: Bindings;
  /** What Esc does. By default it goes back. */
  readonly back?: Binding;
  /** Whether a field is taking letters, so that `q` is one. */
  readonly isTyping?: boolean;
}

const advice = { closed: 'Press ? for the keys.', help: 'Esc closes the help.', asking: 'Press y or n.' };

/** Handles every key. It gives the screen's own bindings, and those that work now, under any help or question. */
export function useScreenKeys({ keys, back, isTyping }: ScreenKeys, scrollHelp: Binding) {
  const { app, onKey } = useAppServices();
  const dialog = useAppContext('dialog');
  const window = useAppContext('window');
  const { warn } = useDialog();
  const cover = useSelector(dialog, ({ value }) => value);
  const close = () => dialog.send({ type: 'CLOSE' });
  const quit = lowPriority(bind('q', 'quit', () => app.send({ type: 'QUIT' })));
  const help = bind('?', 'help', () => dialog.send({ type: 'HELP' }));

  const given = present(keys);
  const own = present([
    ...given,
    // Once a field takes `?` as a letter, the footer no longer offers it.
    !bindingFor(given, { name: '?', text: '?' }) && help,
    back ?? bind('escape', 'back', () => app.send({ type: 'BACK' })),
    isTyping ? { keys: () => true } : quit,
  ]);
  const under: Record<typeof cover, readonly Binding[]> = {
    closed: own,
    help: [scrollHelp, { keys: ['escape', '?', 'enter'], shows: ['Esc', 'close'], run: close }, quit],
    asking: [
      bind('y', 'yes', () => dialog.send({ type: 'YES' })),
      { keys: ['n', 'escape'], shows: ['n', 'no'], run: close },
      quit,
    ],
  };
  const live = under[cover];

  const handle = useEffectEvent((key: Key) => {
    const binding = bindingFor(live, key);
    if (isTooSmall(window) && binding !== quit) return;
    if (binding) binding.run?.(key);
    else if (key.name === 'paste') warn('Pasted text only goes into a field.');
    else warn(`That key does nothing here. ${advice[cover]}`);
  });
  useLayoutEffect(() => onKey((key) => handle(key)), [onKey]);
  return { own, live };
}
