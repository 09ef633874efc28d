import { useSelector } from '@xstate/react';
import { paces, type Settings } from '../../machines/app/settings.ts';
import { d4, d6, d12 } from '../../machines/dice/numbered.ts';
import { at } from '../../machines/lists.ts';
import { useAppContext, useDialog, useSettings } from '../app/hooks.ts';
import { Announce } from '../components/announce.tsx';
import { sideKeys } from '../components/bindings.ts';
import { numbered, useMenu } from '../components/use-menu.ts';
import { padEnd } from '../drawing/columns.ts';
import { diceBanner } from './dice-banner.tsx';
import { MenuPanel } from './menu-screen.tsx';
import { Screen } from './screen.tsx';

const help = [
  'A change holds at once, and is kept for the next start. An option on the command line wins over a setting, and so does a terminal that cannot show it. Commands ignore the settings.',
];

interface Setting {
  readonly name: 'pace' | 'animation' | 'color' | 'ascii';
  readonly label: string;
  readonly about: string;
}

const shownSettings: readonly Setting[] = [
  { name: 'pace', label: 'Pace', about: 'How fast automatic rolls, the computer and replays go.' },
  { name: 'animation', label: 'Animation', about: 'Whether dice tumble, and big moments get a flourish.' },
  { name: 'color', label: 'Colour', about: 'Everything can be read without it.' },
  { name: 'ascii', label: 'ASCII', about: 'Plain characters only, for a font that lacks lines and blocks.' },
];

const shownValue = (value: string | boolean) => (typeof value === 'string' ? value : value ? 'on' : 'off');

const nextValue = ({ name }: Setting, settings: Settings, by: number): Partial<Settings> =>
  name === 'pace'
    ? { pace: at(paces, (paces.indexOf(settings.pace) + paces.length + by) % paces.length) }
    : { [name]: !settings[name] };

const banner = diceBanner(
  { die: d4, face: 3, tone: 'alarm' },
  { die: d6, face: 5, pips: true },
  { die: d12, face: 12, tone: 'accent' },
);

export function SettingsScreen() {
  const { settings, change } = useSettings();
  const { warn } = useDialog();
  const overrides = useAppContext('overrides');
  const problem = useSelector(useAppContext('settings'), ({ context }) => context.problem?.message);
  function step(setting: Setting, by: number): void {
    if (setting.name in overrides)
      warn(`${setting.label} is fixed for now, by an option or by the terminal.`);
    else change(nextValue(setting, settings, by));
  }
  const entries = shownSettings.map((setting) => {
    const { name, label, about } = setting;
    return {
      label: `${padEnd(label, 12)}${shownValue(settings[name])}${name in overrides ? ' (fixed)' : ''}`,
      about,
      choose: () => step(setting, 1),
    };
  });
  const { menu, keys } = useMenu(numbered(entries));
  const sideways = sideKeys('change', (by) => step(at(shownSettings, menu.index), by));
  return (
    <Screen
      crumbs={['Settings']}
      title="Settings"
      help={help}
      notices={problem ? [problem] : []}
      keys={[...keys, sideways]}
    >
      <MenuPanel menu={menu} banner={banner} />
      {entries.map(({ label }) => (
        <Announce key={label} lines={[label]} />
      ))}
    </Screen>
  );
}
