import { Box } from 'ink';
import type { AppEvent } from '../../machines/app/context.ts';
import { useApp } from '../app/hooks.ts';
import { Announce } from '../components/announce.tsx';
import type { Banner } from '../components/banner.tsx';
import type { Binding } from '../components/bindings.ts';
import { Column, Gap, Middle } from '../components/layout.tsx';
import { Menu, type MenuProps, widthWithAbouts } from '../components/menu.tsx';
import { withNotes } from '../components/notes.tsx';
import { useSize } from '../components/size.ts';
import { Paragraph } from '../components/text.tsx';
import { numbered, useMenu } from '../components/use-menu.ts';
import type { Block } from '../drawing/fit.ts';
import type { SetUpForm } from './form/set-up-form.ts';
import { useAgain } from './form/use-again.ts';
import { Screen, type ScreenParts } from './screen.tsx';

export interface Destination {
  readonly key?: string;
  readonly group?: string;
  readonly label: string;
  readonly about: string;
  readonly event: AppEvent;
  /** While this entry is marked, a tall window shows its rules in the sidebar and its picture below the menu. */
  readonly rules?: Block;
  readonly picture?: Banner;
  /** The `a` key repeats this set-up while this entry is marked. */
  readonly again?: SetUpForm;
}

/** A game's menu is given the parts that follow from its `GameScreens`. */
export interface GameMenuProps extends ScreenParts {
  /** The `a` key repeats this set-up, whichever entry is marked. */
  readonly again?: SetUpForm;
}

interface MenuScreenProps extends GameMenuProps {
  readonly entries: readonly Destination[];
  readonly back?: Binding;
  /** The banner is left out when the menu needs its rows. */
  readonly banner: Banner;
  /** A screen reader hears this line whenever it changes. */
  readonly spoken?: string;
}

const menuWidth = 47;
const aboutRows = 2;

interface MenuPanelProps {
  readonly menu: MenuProps;
  readonly banner: Banner;
  /** Each entry may have a picture, which is shown under the menu while that entry is marked. */
  readonly pictures?: readonly (Banner | undefined)[];
}

export function MenuPanel({ menu, banner, pictures = [] }: MenuPanelProps) {
  const size = useSize();
  const wideMenuWidth = widthWithAbouts(menu.entries);
  const isWide = size.width >= Math.max(wideMenuWidth, 2 * menuWidth);
  // The marked entry's description goes under the menu, unless it fits beside the entry or the window is too short.
  const hasAbout = !isWide && menu.entries.length + aboutRows <= size.height;
  const spare = size.height - menu.entries.length - aboutRows;
  const bannerRows = banner.rows(size);
  // The tallest picture's rows are always kept, so that the menu stays still.
  const pictureRows = Math.max(0, ...pictures.map((each) => each?.rows(size) ?? 0));
  return (
    <Middle>
      {bannerRows <= spare && banner.picture}
      <Gap />
      {isWide && <Gap />}
      <Column width={isWide ? wideMenuWidth : menuWidth}>
        <Menu {...menu} rows={size.height} showsAbout={isWide} />
      </Column>
      <Gap />
      {hasAbout && (
        <Column width={menuWidth}>
          <Box paddingLeft={2} height={aboutRows} overflowY="hidden" flexDirection="column">
            <Paragraph tone="faint">{menu.entries[menu.index]?.about}</Paragraph>
          </Box>
        </Column>
      )}
      <Gap />
      {pictureRows > 0 && bannerRows + pictureRows + 3 < spare && (
        <Box height={pictureRows} flexDirection="column" justifyContent="center">
          {pictures[menu.index]?.picture}
        </Box>
      )}
    </Middle>
  );
}

export function MenuScreen({ entries, banner, again, spoken = '', sidebar, ...screen }: MenuScreenProps) {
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
      <MenuPanel menu={menu} banner={banner} pictures={entries.map(({ picture }) => picture)} />
      <Announce lines={[spoken]} />
    </Screen>
  );
}
