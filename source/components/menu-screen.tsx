import type { NavigationEvent } from '../../machines/navigation.ts';
import { useServices } from '../app/services.ts';
import { atLeast, type Block, type Size } from '../drawing/fit.ts';
import type { Binding } from './bindings.ts';
import { Column } from './column.tsx';
import { Lines } from './lines.tsx';
import { Menu, menuKeys } from './menu.tsx';
import { Screen, type ScreenParts } from './screen.tsx';
import { useSize } from './size.ts';

export type Destination = readonly [label: string, about: string, event: NavigationEvent];

interface MenuScreenProps extends ScreenParts {
  readonly entries: readonly Destination[];
  readonly back?: Binding;
  /** A picture for the top, which is left out where the menu needs the room. */
  banner(room: Size): Block;
}

const menuWidth = 47;

function Banner({ entries, banner }: Pick<MenuScreenProps, 'entries' | 'banner'>) {
  const room = useSize();
  const spare = room.height - entries.length - 3;
  const picture = [...banner(room), ''];
  const lines = picture.length < spare ? picture : [];
  return <Lines lines={[...atLeast(Math.max(0, Math.ceil((spare - lines.length) / 3)), []), ...lines]} />;
}

export function MenuScreen({ entries, banner, ...screen }: MenuScreenProps) {
  const { navigation } = useServices();
  return (
    <Screen {...screen} keys={menuKeys(entries)}>
      <Banner entries={entries} banner={banner} />
      <Column width={menuWidth}>
        <Menu
          entries={entries.map(([label, about, event]) => ({
            label,
            about,
            choose: () => navigation.send(event),
          }))}
        />
      </Column>
    </Screen>
  );
}
