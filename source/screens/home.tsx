import { useSelector } from '@xstate/react';
import { useMemo } from 'react';
import { allGames } from '../../machines/games.ts';
import type { SavedGame } from '../../machines/play/save.ts';
import { useAppContext } from '../app/hooks.ts';
import type { Banner } from '../components/banner.tsx';
import { BigText } from '../components/big-text.tsx';
import { textToFill } from '../drawing/big-text.ts';
import { screensOf } from '../games/index.ts';
import { FileError } from '../storage/file-error.ts';
import { bannerOf, numberedDiceBanner } from './dice-banner.tsx';
import { type Destination, MenuScreen } from './menu-screen.tsx';
import { isQuickToReplay, summaryOf } from './save-summary.ts';
import { useTopScores } from './use-top-scores.tsx';

const help = [
  "Dice Pavilion plays two classic UK computing exam tasks, AQA's Dice Cricket and OCR's dice tasks, and games of its own.",
  'Games are saved roll by roll. Leave one whenever you like, and Continue or Resume or replay brings it back.',
  'Once you have played a game, the a key plays its last set-up again while that game is marked. The seed at the top of a game repeats it: press Tab at set-up and type that number.',
];

const title = 'DICE PAVILION';
const banner: Banner = {
  rows: (size) => textToFill(title, size).length,
  picture: <BigText text={title} tone="accent" />,
};

const gameEntries = () =>
  allGames.map((game): Destination => {
    const { text, about, help, setUp } = screensOf(game);
    return {
      label: text.title,
      about,
      rules: help,
      picture: bannerOf(game.dice),
      event: { type: 'OPEN', game },
      again: setUp?.form,
    };
  });

const otherEntries: readonly Destination[] = [
  {
    label: 'Resume or replay',
    about: 'Go on with an unfinished game, or step through a finished one.',
    event: { type: 'SAVES' },
  },
  {
    label: 'Records',
    about: 'League tables, form, rivalries and streaks, from your finished games.',
    event: { type: 'RECORDS' },
  },
  {
    label: 'Classroom',
    about: "Mark pupils' Python programs, or practise working out results.",
    event: { type: 'CLASSROOM' },
  },
  { label: 'Settings', about: 'Pace, animation, colour and ASCII.', event: { type: 'SETTINGS' } },
  {
    key: 'w',
    label: 'Workshop',
    about: 'Learn to write these games in Python. Each save is marked at once.',
    event: { type: 'WORKSHOP' },
  },
  { key: 'q', label: 'Quit', about: 'Leave the pavilion.', event: { type: 'QUIT' } },
];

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
  const settingsProblem = useSelector(useAppContext('settings'), ({ context }) => context.problem?.message);
  const entries = useMemo(
    () =>
      [...continueEntry(unfinished), ...gameEntries(), ...otherEntries].map((entry) => ({
        picture: numberedDiceBanner,
        ...entry,
      })),
    [unfinished],
  );
  return (
    <MenuScreen
      crumbs={[]}
      title="Home"
      help={help}
      sidebar={sidebar}
      notices={settingsProblem ? [...notices, settingsProblem] : notices}
      banner={banner}
      back={{ keys: ['escape'] }}
      entries={entries}
    />
  );
}
