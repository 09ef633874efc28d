import { useSelector } from '@xstate/react';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useObserved } from '../app/observed.ts';
import { useServices } from '../app/services.ts';
import { type Block, type Size, wrap } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import { isTooSmall, smallestWindow } from './attention.ts';
import { bind, footerFor } from './bindings.ts';
import { Frame, type Sidebar } from './frame.tsx';
import { Help } from './help.tsx';
import { Lines } from './lines.tsx';
import { Say } from './say.tsx';
import { ScreenVoice, saySidebar } from './screen-voice.tsx';
import { type ScreenKeys, useScreenKeys } from './use-screen-keys.ts';

export interface ScreenParts {
  readonly crumbs: readonly string[];
  readonly corner?: string;
  readonly title: string;
  readonly help: Block;
  readonly sidebar: Sidebar;
  /** What is wrong with the files, for as long as it is. */
  readonly notices?: Block;
}

function TooSmall({ width, height }: Size) {
  const needed = `${smallestWindow.width}×${smallestWindow.height}`;
  const text = `The window is ${width}×${height}. Dice Pavilion needs ${needed}, and waits.`;
  return <Lines lines={wrap(text, width).slice(0, height)} width={width} />;
}

/** Gives a screen its frame, its keys, its help and its voice. */
export function Screen(props: ScreenParts & ScreenKeys & { children: ReactNode }) {
  const { crumbs, corner = '', title, help, sidebar, notices = [], isTyping, children } = props;
  const services = useServices();
  const { speak } = services;
  const window = useObserved(services.window);
  const message = useObserved(services.message);
  const cover = useSelector(services.overlay, (state) => state);
  const question = cover.matches('asking') ? cover.context.question?.text : undefined;
  const readSidebar = speak && !isTyping && bind('i', 'read the sidebar', () => speak(saySidebar(sidebar)));
  const keys = useScreenKeys({ ...props, keys: [...props.keys, readSidebar] });

  const fits = !isTooSmall(window);
  const room = fits ? window : smallestWindow;
  const news = [
    ...(question ? [paint.strong(question)] : []),
    ...(message ? [(message.isGoodNews ? paint.accent : paint.alarm)(message.text)] : []),
    ...notices.map((notice) => paint.alarm(notice)),
  ];
  const frame = {
    window: room,
    crumbs,
    corner,
    notices: news.flatMap((each) => wrap(each, room.width - 2)).slice(0, Math.floor(room.height / 4)),
    footer: footerFor(keys.live, room.width - 2),
  };
  const place = [...['Dice Pavilion', ...crumbs].slice(-2), corner].filter(Boolean).join(', ');
  return (
    <Box flexDirection="column">
      {!fits && <TooSmall {...window} />}
      {/* A covered screen stays mounted, so that it keeps what was typed and marked. */}
      <Box display={fits && !cover.matches('help') ? 'flex' : 'none'}>
        <Frame {...frame} title={title} sidebar={sidebar}>
          {children}
        </Frame>
      </Box>
      {fits && cover.matches('help') && (
        <Frame {...frame} title="Help">
          <Help paragraphs={help} bindings={keys.own} />
        </Frame>
      )}
      <Say lines={notices} />
      <Say lines={[question ?? '']} />
      {speak && <ScreenVoice place={place} keys={keys.live} isCovered={!cover.matches('none')} />}
    </Box>
  );
}
