import { Box } from 'ink';
import type { ReactNode } from 'react';
import { widthOf } from '../drawing/columns.ts';
import { type Block, cut, type Size, wrap } from '../drawing/fit.ts';
import type { Binding } from './bindings.ts';
import { Footer } from './footer.tsx';
import { Panel, roomForTitle } from './panel.tsx';
import { Picture } from './picture.tsx';
import { SizeContext } from './size.ts';
import { paintOf, Text, type Tone } from './text.tsx';

export interface Sidebar {
  readonly title: string;
  /** The body must not use the app's hooks, because the screen reader's `i` key renders it outside the app. */
  readonly body: ReactNode;
  /** In a window narrower than this, the sidebar folds into its strip. */
  readonly leastWindowWidth?: number;
  /** Summarises the sidebar in a line or two, for a small window. */
  strip?(width: number): Block;
}

export interface Notice {
  readonly text: string;
  readonly tone: Tone;
}

export interface FrameProps {
  readonly window: Size;
  readonly crumbs: readonly string[];
  readonly corner: string;
  readonly title: string;
  readonly sidebar?: Sidebar;
  readonly notices: readonly Notice[];
  readonly keys: readonly Binding[];
  readonly children: ReactNode;
}

export const hasRoomForSidebar = ({ width, height }: Size) => width >= 80 && height >= 24;

const sidebarWidth = ({ width }: Size) => Math.min(48, Math.round(width * 0.36));

export const roomForSidebarTitle = (window: Size) => roomForTitle(sidebarWidth(window));

function Breadcrumb({ crumbs, corner, width }: Pick<FrameProps, 'crumbs' | 'corner'> & { width: number }) {
  const trail = crumbs.map((crumb) => ` › ${crumb}`).join('');
  const hasName = widthOf(`Dice Pavilion${trail}${corner}`) < width - 1;
  return (
    <Box justifyContent="space-between" width={width}>
      <Text>
        {hasName && <Text tone="marked">Dice Pavilion</Text>}
        {hasName ? trail : cut(crumbs.join(' › '), width - widthOf(corner) - 1)}
      </Text>
      <Picture lines={corner ? [corner] : []} />
    </Box>
  );
}

/** Lays out every screen. In a small window the sidebar folds into a strip above the panel. */
export function Frame({ window, crumbs, corner, title, sidebar, notices, keys, children }: FrameProps) {
  const width = window.width - 2;
  const isOpen = sidebar && hasRoomForSidebar(window) && window.width >= (sidebar.leastWindowWidth ?? 0);
  const sideWidth = isOpen ? sidebarWidth(window) : 0;
  const strip = isOpen ? [] : (sidebar?.strip?.(width) ?? []);
  const noticeLines = notices
    .flatMap(({ text, tone }) => wrap(text, width).map(paintOf(tone)))
    .slice(0, Math.floor(window.height / 4));
  const height = window.height - 2 - strip.length - noticeLines.length;
  return (
    <SizeContext value={{ width, height }}>
      <Box flexDirection="column">
        <Box flexDirection="column" paddingX={1}>
          <Breadcrumb crumbs={crumbs} corner={corner} width={width} />
          <Picture lines={strip} />
        </Box>
        <Box>
          <Panel title={title} width={window.width - sideWidth} height={height}>
            {children}
          </Panel>
          {isOpen && (
            <Panel title={sidebar.title} wrapsTitle width={sideWidth} height={height}>
              {sidebar.body}
            </Panel>
          )}
        </Box>
        <Box flexDirection="column" paddingX={1}>
          <Picture lines={noticeLines} />
          <Footer keys={keys} width={width} />
        </Box>
      </Box>
    </SizeContext>
  );
}
