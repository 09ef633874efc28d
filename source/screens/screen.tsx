import { useSelector } from '@xstate/react';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { isTooSmall, smallestWindow } from '../../machines/app/context.ts';
import { useAppContext } from '../app/hooks.ts';
import { Announce, useAnnouncer } from '../components/announce.tsx';
import { bind } from '../components/bindings.ts';
import { Frame, type Notice, type Sidebar } from '../components/frame.tsx';
import { Help } from '../components/help.tsx';
import { useScroll } from '../components/scroll.tsx';
import { Paragraph } from '../components/text.tsx';
import type { Block, Size } from '../drawing/fit.ts';
import { numberedDiceBanner } from './dice-banner.tsx';
import { keysInWords, ScreenAnnouncer, sidebarInWords } from './screen-announcer.tsx';
import { type ScreenKeys, useScreenKeys } from './use-screen-keys.ts';

export interface ScreenParts {
  readonly crumbs: readonly string[];
  readonly corner?: string;
  readonly title: string;
  /** The help shows these paragraphs, and then lists the screen's bindings. */
  readonly help: Block;
  readonly sidebar?: Sidebar;
  /** These problems with files stay on the screen until they are fixed. */
  readonly notices?: Block;
  /** This goes under the panels, where it has the window's whole width and no border, so it is easy to copy. */
  readonly footnote?: string;
}

function TooSmall({ width, height }: Size) {
  const needed = `${smallestWindow.width}×${smallestWindow.height}`;
  return (
    <Box width={width} height={height} overflow="hidden" flexDirection="column">
      <Paragraph>{`The window is ${width}×${height}. Dice Pavilion needs ${needed}, and waits.`}</Paragraph>
    </Box>
  );
}

/** Gives a screen its frame, its keys, its help and its announcements. */
export function Screen(props: ScreenParts & ScreenKeys & { children: ReactNode }) {
  const { crumbs, corner = '', title, help, sidebar, notices = [], footnote, isTyping, children } = props;
  const announce = useAnnouncer();
  const window = useAppContext('window');
  const dialog = useSelector(useAppContext('dialog'), (state) => state);
  const { message, confirmation, waitingFor } = dialog.context;
  const helpScroll = useScroll(dialog.value);

  const fits = !isTooSmall(window);
  const size = fits ? window : smallestWindow;
  const readSidebar =
    announce &&
    sidebar &&
    !isTyping &&
    bind('i', 'read the sidebar', () => announce(sidebarInWords(sidebar)));
  const keys = useScreenKeys({ ...props, keys: [...props.keys, readSidebar] }, helpScroll.keys);

  const question = dialog.matches('asking') ? confirmation?.text : undefined;
  const problems = [
    ...[...new Set(waitingFor)].map((file) => `Waiting for the file ${file}, which is in use…`),
    ...notices,
  ];
  const news: Notice[] = [
    ...(question ? [{ text: question, tone: 'strong' } as const] : []),
    ...(message ? [{ text: message.text, tone: message.isGoodNews ? 'accent' : 'alarm' } as const] : []),
    ...problems.map((text) => ({ text, tone: 'alarm' }) as const),
    ...(footnote ? [{ text: footnote, tone: 'first' } as const] : []),
  ];
  const frame = { window: size, crumbs, corner, notices: news, keys: keys.live };
  const place = [...['Dice Pavilion', ...crumbs].slice(-2), corner].filter(Boolean).join(', ');
  return (
    <Box flexDirection="column">
      {!fits && <TooSmall {...window} />}
      {/* A covered screen stays mounted, so that a screen reader does not hear it all again. */}
      <Box display={fits && !dialog.matches('help') ? 'flex' : 'none'}>
        <Frame {...frame} title={title} sidebar={sidebar}>
          {children}
        </Frame>
      </Box>
      {fits && dialog.matches('help') && (
        <Frame {...frame} title="Help">
          <Help
            banner={numberedDiceBanner}
            paragraphs={help}
            bindings={keys.own}
            scroll={helpScroll.scroll}
          />
          <Announce lines={[...help, keysInWords(keys.own)]} />
        </Frame>
      )}
      <Announce lines={problems} />
      <Announce lines={[question ?? '']} />
      {announce && (
        <ScreenAnnouncer
          place={place}
          keys={keys.live}
          message={message}
          isCovered={!dialog.matches('closed')}
        />
      )}
    </Box>
  );
}
