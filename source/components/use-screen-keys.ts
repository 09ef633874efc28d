import { useSelector } from '@xstate/react';
import { useInput } from 'ink';
import { useServices } from '../app/services.ts';
import { isTooSmall } from './attention.ts';
import { type Binding, type Bindings, bind, bindingFor, extra, nameOf, present } from './bindings.ts';
import { scrollKeys } from './list.tsx';

export interface ScreenKeys {
  readonly keys: Bindings;
  /** What Esc does. By default it goes back. */
  readonly back?: Binding;
  /** Whether a field is taking letters, so that `q` is one. */
  readonly isTyping?: boolean;
}

const advice = { none: 'Press ? for the keys.', help: 'Esc closes the help.', asking: 'Press y or n.' };

/** Handles every key. It gives the screen's own bindings, and those that work now, under any help or question. */
export function useScreenKeys({ keys, back, isTyping }: ScreenKeys) {
  const { navigation, overlay, warn, window } = useServices();
  const cover = useSelector(overlay, ({ value }) => value);
  const close = () => overlay.send({ type: 'CLOSE' });
  const quit = extra(bind('q', 'quit', () => navigation.send({ type: 'QUIT' })));

  const own = present([
    ...keys,
    // A field opens the help itself, since a name may have a question mark in it.
    isTyping ? { keys: [], shows: ['?', 'help'] } : bind('?', 'help', () => overlay.send({ type: 'HELP' })),
    back ?? bind('escape', 'back', () => navigation.send({ type: 'BACK' })),
    isTyping ? { keys: () => true } : quit,
  ]);
  const under: Record<typeof cover, readonly Binding[]> = {
    none: own,
    help: [
      scrollKeys('scroll'),
      { keys: ['escape', '?', 'return'], shows: ['Esc', 'close'], run: close },
      quit,
    ],
    asking: [
      bind('y', 'yes', () => overlay.send({ type: 'YES' })),
      { keys: ['n', 'escape'], shows: ['n', 'no'], run: close },
      quit,
    ],
  };
  const live = under[cover];

  useInput((input, key) => {
    const name = nameOf(input, key);
    const binding = bindingFor(live, name);
    if (isTooSmall(window.get()) && binding !== quit) return;
    if (binding) binding.run?.(name);
    else warn(`That key does nothing here. ${advice[cover]}`);
  });
  return { own, live };
}
