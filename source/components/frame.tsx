import { Box } from 'ink';
import type { ReactNode } from 'react';
import { widthOf } from '../drawing/columns.ts';
import { type Block, cut, type Size, spread } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import { Lines } from './lines.tsx';
import { inside, Panel } from './panel.tsx';

export interface Sidebar {
  readonly title: string;
  draw(room: Size): Block;
  /** The gist in a line or two, for a small window. */
  strip(width: number): Block;
}

interface FrameProps {
  readonly window: Size;
  readonly crumbs: readonly string[];
  readonly corner: string;
  readonly title: string;
  readonly sidebar?: Sidebar;
  readonly notices: Block;
  readonly footer: string;
  readonly children: ReactNode;
}

const isRoomy = ({ width, height }: Size) => width >= 80 && height >= 24;

function breadcrumb(crumbs: readonly string[], corner: string, width: number): string {
  const trail = (parts: readonly string[]) => parts.join(paint.faint(' › '));
  const whole = trail([paint.marked('Dice Pavilion'), ...crumbs]);
  return spread(widthOf(whole) + widthOf(corner) < width ? whole : trail(crumbs), corner, width);
}

/** The layout of every screen. In a small window the sidebar folds into a strip. */
export function Frame({ window, crumbs, corner, title, sidebar, notices, footer, children }: FrameProps) {
  const { width } = window;
  const strip = sidebar && !isRoomy(window) ? sidebar.strip(width - 2) : [];
  const height = window.height - 2 - strip.length - notices.length;
  const sideWidth = sidebar && isRoomy(window) ? Math.min(48, Math.round(width * 0.36)) : 0;
  const inset = (lines: Block) => (
    <Lines lines={lines.map((line) => ` ${cut(line, width - 2)}`)} width={width} />
  );
  return (
    <Box flexDirection="column">
      {inset([breadcrumb(crumbs, corner, width - 2), ...strip])}
      <Box>
        <Panel title={title} width={width - sideWidth} height={height}>
          {children}
        </Panel>
        {sidebar && sideWidth > 0 && (
          <Panel title={sidebar.title} width={sideWidth} height={height}>
            <Lines lines={sidebar.draw(inside({ width: sideWidth, height }))} />
          </Panel>
        )}
      </Box>
      {inset([...notices, footer])}
    </Box>
  );
}
