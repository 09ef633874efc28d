import { useSelector } from '@xstate/react';
import { Box, useInput } from 'ink';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { useObserved } from '../app/observed.ts';
import { useServices } from '../app/services.ts';
import { type Block, type Room, wrap } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import { isTooSmall, smallestWindow } from './attention.ts';
import { type Binding, type Bindings, bind, bindingFor, footerFor, nameOf, present } from './bindings.ts';
import { Frame, type Sidebar } from './frame.tsx';
import { Help, sayKeys } from './help.tsx';
import { Lines } from './lines.tsx';
import { scrollKeys } from './list.tsx';
import { Say } from './say.tsx';

export interface ScreenParts {
  readonly crumbs: readonly string[];
  readonly corner?: string;
  readonly title: string;
  readonly help: Block;
  readonly sidebar?: Sidebar;
  /** What is wrong with the files, for as long as it is. */
  readonly notices?: Block;
}

interface ScreenProps extends ScreenParts {
  readonly keys: Bindings;
  /** What Esc does. By default it goes back. */
  readonly back?: Binding | false;
  /** Whether a field is taking letters, so that `q` is one. */
  readonly isTyping?: boolean;
  readonly children: ReactNode;
}

function tooSmall({ width, height }: Room): Block {
  const needed = `${smallestWindow.width}×${smallestWindow.height}`;
  return wrap(`The window is ${width}×${height}. Dice Pavilion needs ${needed}, and waits.`, width).slice(
    0,
    height,
  );
}

/** Gives a screen its frame, its keys, its help and its voice. */
export function Screen(props: ScreenProps) {
  const { crumbs, corner = '', title, help, sidebar, notices = [], isTyping, children } = props;
  const services = useServices();
  const { navigation, overlay, speak } = services;
  const window = useObserved(services.window);
  const message = useObserved(services.message);
  const cover = useSelector(overlay, (state) => state);
  const question = cover.matches('asking') ? cover.context.question?.text : undefined;

  const close = () => overlay.send({ type: 'CLOSE' });
  const quit = bind('q', 'quit', () => navigation.send({ type: 'QUIT' }));
  const ownKeys = present([
    ...props.keys,
    speak &&
      sidebar &&
      !isTyping &&
      bind('i', sidebar.title.toLowerCase(), () => speak(sidebar.strip(200).join('\n'))),
    // A field opens the help itself, since a name may have a question mark in it.
    isTyping ? { keys: [], shows: ['?', 'help'] } : bind('?', 'help', () => overlay.send({ type: 'HELP' })),
    props.back ?? bind('escape', 'back', () => navigation.send({ type: 'BACK' })),
    isTyping ? { keys: () => true } : quit,
  ]);
  const keysUnder: Record<typeof cover.value, readonly Binding[]> = {
    none: ownKeys,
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
  const keys = keysUnder[cover.value];
  const advice = { none: 'Press ? for the keys.', help: 'Esc closes the help.', asking: 'Press y or n.' }[
    cover.value
  ];

  useInput((input, key) => {
    const name = nameOf(input, key);
    if (isTooSmall(window)) return void (!isTyping && bindingFor([quit], name)?.run?.(name));
    const binding = bindingFor(keys, name);
    if (binding) binding.run?.(name);
    else services.message.set({ text: `That key does nothing here. ${advice}` });
  });

  // A layout effect comes before all that the children say.
  const place = [['Dice Pavilion', ...crumbs].slice(-2).join(', '), corner].filter(Boolean).join(', ');
  useLayoutEffect(() => void speak?.(`\n${place}.`), [speak, place]);
  useEffect(() => void (message && speak?.(message.text)), [speak, message]);
  const keysSaid = useRef(new Set<string>());
  useEffect(() => {
    const line = speak && sayKeys(keys);
    if (line && !keysSaid.current.has(line)) speak(line);
    if (line) keysSaid.current.add(line);
  });

  const shown = isTooSmall(window) ? smallestWindow : window;
  const news = [
    ...(question ? [paint.strong(question)] : []),
    ...(message ? [(message.isGoodNews ? paint.accent : paint.alarm)(message.text)] : []),
    ...notices.map((notice) => paint.alarm(notice)),
  ];
  const frame = {
    window: shown,
    crumbs,
    corner,
    notices: news.flatMap((each) => wrap(each, shown.width - 2)).slice(0, Math.floor(shown.height / 4)),
    footer: footerFor(keys, shown.width - 2),
  };
  return (
    <Box flexDirection="column">
      {isTooSmall(window) && <Lines lines={tooSmall(window)} width={window.width} />}
      {/* A covered screen stays mounted, so that it keeps what was typed and marked. */}
      <Box display={cover.matches('help') || isTooSmall(window) ? 'none' : 'flex'}>
        <Frame {...frame} title={title} sidebar={sidebar}>
          {children}
        </Frame>
      </Box>
      {cover.matches('help') && !isTooSmall(window) && (
        <Frame {...frame} title="Help">
          <Help paragraphs={help} bindings={ownKeys} />
        </Frame>
      )}
      <Say lines={notices} />
      <Say lines={[question ?? '']} />
    </Box>
  );
}
