import { useSelector } from '@xstate/react';
import { entryFor } from '../../machines/lists.ts';
import { useApp } from '../app/hooks.ts';
import { Classroom } from '../classroom/screens/classroom.tsx';
import { Workshop } from '../classroom/workshop/screens/workshop.tsx';
import { CupScreens } from '../cup/screens.tsx';
import { screensOf } from '../games/index.ts';
import { Playing } from './game/playing.tsx';
import { Replaying } from './game/replaying.tsx';
import { Home } from './home.tsx';
import { RecordsScreen } from './records/records.tsx';
import { Saves } from './saves.tsx';
import { SettingsScreen } from './settings.tsx';

/** Draws whichever screen the app's statechart is in. */
export function OpenScreen() {
  const state = useSelector(useApp(), (now) => now);
  const { game, page = '' } = state.context;
  const { classroom, cup, form, play, replay, recordsScreen, workshop } = state.children;
  if (state.matches('home')) return <Home />;
  if (state.matches('saves')) return <Saves />;
  if (recordsScreen) return <RecordsScreen actor={recordsScreen} />;
  if (state.matches('settings')) return <SettingsScreen />;
  if (cup) return <CupScreens actor={cup} />;
  if (classroom) return <Classroom actor={classroom} />;
  if (workshop) return <Workshop actor={workshop} />;
  // A rematch is the same state with a new actor, and the key gives it a new screen too.
  if (play) return <Playing key={play.sessionId} play={play} />;
  if (replay) return <Replaying replay={replay} />;
  if (!game || !state.matches('game')) return null;

  const { text, help, Menu, pages = {}, setUp } = screensOf(game);
  const parts = { crumbs: [text.title], title: text.title, help };
  if (form) return setUp && <setUp.Screen {...parts} actor={form} form={setUp.form} />;
  if (!state.matches({ game: 'page' })) return Menu && <Menu {...parts} again={setUp?.form} />;
  const Page = entryFor(pages, page);
  return <Page />;
}
