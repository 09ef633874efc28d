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
  /** This binding replaces the default for Esc, which goes back. */
  readonly back?: Binding;
  /** Whether a field is taking letters, in which case `q` does not quit. */
  readonly isTyping?: boolean;
}

const advice = { closed: 'Press ? for the keys.', help: 'Esc closes the help.', asking: 'Press y or n.' };

/**
 * Handles every key. `own` is the screen's bindings, and `live` is those in force, which an open help or
 * question replaces.
 */
export function useScreenKeys({ keys, back, isTyping }: ScreenKeys, scrollHelp: Binding) {
  const { app, onKey } = useAppServices();
  const dialog = useAppContext('dialog');
  const window = useAppContext('window');
  const { warn } = useDialog();
  const dialogState = useSelector(dialog, ({ value }) => value);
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
  const bindingsWhile: Record<typeof dialogState, readonly Binding[]> = {
    closed: own,
    help: [scrollHelp, { keys: ['escape', '?', 'enter'], shows: ['Esc', 'close'], run: close }, quit],
    asking: [
      bind('y', 'yes', () => dialog.send({ type: 'YES' })),
      { keys: ['n', 'escape'], shows: ['n', 'no'], run: close },
      quit,
    ],
  };
  const live = bindingsWhile[dialogState];

  const handle = useEffectEvent((key: Key) => {
    const binding = bindingFor(live, key);
    if (isTooSmall(window) && binding !== quit) return;
    if (binding) binding.run?.(key);
    else if (key.name === 'paste') warn('Pasted text only goes into a field.');
    else warn(`That key does nothing here. ${advice[dialogState]}`);
  });
  const handleUnlessHeld = useEffectEvent(async (key: Key) => {
    if (!(bindingFor(live, key)?.isDeliberate && (await key.isHeld?.()))) handle(key);
  });
  useLayoutEffect(() => onKey((key) => handleUnlessHeld(key)), [onKey]);
  return { own, live };
}
