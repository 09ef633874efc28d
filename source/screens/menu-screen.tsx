import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { AppEvent } from '../../machines/app/context.ts';
import { useApp } from '../app/hooks.ts';
import type { Binding } from '../components/bindings.ts';
import { Column, Gap } from '../components/layout.tsx';
import { Menu, type MenuProps, numbered, useMenu } from '../components/menu.tsx';
import { withNotes } from '../components/notes.tsx';
import { useSize } from '../components/size.ts';
import { Paragraph } from '../components/text.tsx';
import type { Block, Size } from '../drawing/fit.ts';
import type { SetUpForm } from './form/set-up-form.ts';
import { useAgain } from './form/use-again.ts';
import { Screen, type ScreenParts } from './screen.tsx';

export interface Destination {
  readonly key?: string;
  readonly label: string;
  readonly about: string;
  readonly event: AppEvent;
  /** What a tall window adds while this entry is marked: its rules in the sidebar, and a picture below. */
  readonly rules?: Block;
  readonly picture?: Banner;
  /** The set-up that `a` repeats while this entry is marked. */
  readonly again?: SetUpForm;
}

export interface Banner {
  rows(size: Size): number;
  readonly picture: ReactNode;
}

interface MenuScreenProps extends ScreenParts {
  readonly entries: readonly Destination[];
  readonly back?: Binding;
  /** A picture for the top, which is left out where the menu needs the rows. */
  readonly banner: Banner;
  /** The set-up that `a` repeats, whichever entry is marked. */
  readonly again?: SetUpForm;
}

const menuWidth = 47;
const wideMenuWidth = 116;
const aboutRows = 2;

interface MenuPanelProps {
  readonly menu: MenuProps;
  readonly about: string;
  readonly banner: Banner;
  readonly below?: Banner;
}

export function MenuPanel({ menu, about, banner, below }: MenuPanelProps) {
  const size = useSize();
  const isWide = size.width >= wideMenuWidth;
  // A wide window has each entry's words beside it, and a short one has no room for them.
  const hasAbout = !isWide && menu.entries.length + aboutRows <= size.height;
  const spare = size.height - menu.entries.length - aboutRows;
  return (
    <>
      <Box flexGrow={1} />
      {banner.rows(size) < spare && banner.picture}
      <Gap />
      {isWide && <Gap />}
      <Column width={isWide ? wideMenuWidth : menuWidth}>
        <Menu {...menu} rows={size.height} showsAbout={isWide} />
      </Column>
      <Gap />
      {hasAbout && (
        <Column width={menuWidth}>
          <Box paddingLeft={2} height={aboutRows} overflowY="hidden" flexDirection="column">
            <Paragraph tone="faint">{about}</Paragraph>
          </Box>
        </Column>
      )}
      <Gap />
      {below && banner.rows(size) + below.rows(size) + 3 < spare && below.picture}
      <Box flexGrow={2} />
    </>
  );
}

export function MenuScreen({ entries, banner, again, sidebar, ...screen }: MenuScreenProps) {
  const app = useApp();
  const { menu, keys } = useMenu(
    numbered(entries.map((entry) => ({ ...entry, choose: () => app.send(entry.event) }))),
  );
  const marked = entries[menu.index];
  const playAgain = useAgain(again ?? marked?.again);
  return (
    <Screen
      {...screen}
      sidebar={sidebar && withNotes(sidebar, marked?.rules ?? screen.help)}
      keys={[...keys, playAgain]}
    >
      <MenuPanel menu={menu} about={marked?.about ?? ''} banner={banner} below={marked?.picture} />
    </Screen>
  );
}
