import { useSelector } from '@xstate/react';
import { useMemo } from 'react';
import { isSuperseded } from '../../machines/cup/saved.ts';
import { allGames } from '../../machines/games.ts';
import type { SavedGame } from '../../machines/play/save.ts';
import { useAppContext } from '../app/hooks.ts';
import type { Banner } from '../components/banner.tsx';
import { BigText } from '../components/big-text.tsx';
import { cupEntry, holderInWords } from '../cup/home-entry.ts';
import { textToFill } from '../drawing/big-text.ts';
import { screensOf } from '../games/index.ts';
import { FileError } from '../storage/file-error.ts';
import { bannerOf, numberedDiceBanner } from './dice-banner.tsx';
import type { PlayedSoFar } from './game/game-view.ts';
import { type Destination, MenuScreen } from './menu-screen.tsx';
import { isQuickToReplay, summaryOf } from './save-summary.ts';
import { useTopScores } from './use-top-scores.tsx';

const help = [
  "Dice Pavilion plays two classic UK computing exam tasks, AQA's Dice Cricket and OCR's dice tasks, and games of its own.",
  'The letter beside an entry opens it at once.',
  'Games are saved roll by roll. Leave one whenever you like, and Continue or Resume or replay brings it back.',
  'Once you have played a game, the a key plays its last set-up again while that game is marked. The seed at the top of a game repeats it: press Tab at set-up and type that number.',
];

const title = 'DICE PAVILION';
const banner: Banner = {
  rows: (size) => textToFill(title, size).length,
  picture: <BigText text={title} tone="accent" />,
};

const gameGroups = { exam: 'Exam games', ours: 'Our games' };

const gameEntries = (played: PlayedSoFar) =>
  Object.entries(gameGroups).flatMap(([origin, group]) =>
    allGames.flatMap((game): Destination[] => {
      const { text, home, about, help, setUp } = screensOf(game);
      if (home.origin !== origin) return [];
      const shared = { group, rules: help, picture: bannerOf(game.dice) };
      const entry: Destination = {
        ...shared,
        key: home.key,
        label: text.title,
        about,
        event: { type: 'OPEN', game },
        again: setUp?.form,
      };
      return home.daily ? [entry, { ...shared, ...home.daily(played) }] : [entry];
    }),
  );

const inGroup = (group: string, entries: readonly Destination[]) =>
  entries.map((entry) => ({ ...entry, group }));

const lessons = inGroup('Lessons', [
  {
    key: 'w',
    label: 'Workshop',
    about: 'Learn to write these games in Python. Each save is marked at once.',
    event: { type: 'WORKSHOP' },
  },
  {
    key: 'l',
    label: 'Classroom',
    about: "Mark pupils' Python programs, or practise working out results.",
    event: { type: 'CLASSROOM' },
  },
]);

const theRest = inGroup('More', [
  {
    key: 's',
    label: 'Resume or replay',
    about: 'Go on with an unfinished game, or step through a finished one.',
    event: { type: 'SAVES' },
  },
  {
    key: 'r',
    label: 'Records',
    about: 'League tables, form, rivalries and streaks, from your finished games.',
    event: { type: 'RECORDS' },
  },
  { key: 'p', label: 'Settings', about: 'Pace, animation, colour and ASCII.', event: { type: 'SETTINGS' } },
  { key: 'q', label: 'Quit', about: 'Leave the pavilion.', event: { type: 'QUIT' } },
]);

function continueEntry(saved?: SavedGame): Destination[] {
  if (!saved) return [];
  const { game, setup } = saved.save;
  const { text, setUp } = screensOf(game);
  const entry: Destination = {
    key: 'c',
    label: `Continue: ${text.title}`,
    about: `${text.who(setup)}.`,
    event: { type: 'RESUME', path: saved.path },
    again: setUp?.form,
  };
  if (!isQuickToReplay(saved)) return [entry];
  const summary = summaryOf(saved);
  if (summary instanceof FileError) return [];
  const standing = summary.standing.join(', ') || text.who(setup);
  return summary.result !== undefined
    ? [{ ...entry, label: `${entry.label}, result`, about: `${standing}. This result is waiting for you.` }]
    : [{ ...entry, about: `${standing}.` }];
}

export function Home() {
  const { sidebar, notices } = useTopScores();
  const unfinished = useAppContext('unfinished');
  const cups = useAppContext('cups');
  const book = useSelector(useAppContext('records'), ({ context }) => context.book);
  const settingsProblem = useSelector(useAppContext('settings'), ({ context }) => context.problem?.message);
  const entries = useMemo(
    () =>
      [
        ...continueEntry(unfinished.find(({ save }) => !save.fixture || !isSuperseded(save.fixture, cups))),
        ...gameEntries({ unfinished, book }),
        { ...cupEntry(cups), group: gameGroups.ours },
        ...lessons,
        ...theRest,
      ].map((entry) => ({
        picture: numberedDiceBanner,
        ...entry,
      })),
    [unfinished, book, cups],
  );
  // The menu is read out before the records are in, so a screen reader hears the daily news by itself.
  const dailyNews =
    book && allGames.flatMap((game) => screensOf(game).home.daily?.({ unfinished, book }) ?? []);
  return (
    <MenuScreen
      crumbs={[]}
      corner={holderInWords(cups)}
      title="Home"
      help={help}
      sidebar={sidebar}
      notices={settingsProblem ? [...notices, settingsProblem] : notices}
      banner={banner}
      back={{ keys: ['escape'] }}
      entries={entries}
      spoken={dailyNews?.map(({ label, about }) => `${label}. ${about}`).join(' ')}
    />
  );
}
