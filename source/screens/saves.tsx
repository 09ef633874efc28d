import { basename } from 'node:path';
import { useSelector } from '@xstate/react';
import type { ListedSave } from '../../machines/app/files.ts';
import { d6 } from '../../machines/dice/numbered.ts';
import { FileProblem } from '../../machines/file-problem.ts';
import type { SavedGame } from '../../machines/play/save.ts';
import { useApp, useAppContext, useAppServices, useDialog } from '../app/hooks.ts';
import { WithAside } from '../components/areas.tsx';
import { type Bindings, bind, lowPriority } from '../components/bindings.ts';
import type { Sidebar } from '../components/frame.tsx';
import { Sections } from '../components/layout.tsx';
import { List } from '../components/list.tsx';
import { Paragraph } from '../components/text.tsx';
import { useList } from '../components/use-list.ts';
import { padEnd, widthOf } from '../drawing/columns.ts';
import { cut, spread } from '../drawing/fit.ts';
import { screensOf } from '../games/index.ts';
import { printable } from '../storage/file-error.ts';
import { shortPath } from '../storage/paths.ts';
import { sessionOf } from '../storage/saves.ts';
import { diceOf } from '../text/game-text.ts';
import { counted } from '../text/phrases.ts';
import { diceBanner } from './dice-banner.tsx';
import { LastMoves } from './save-preview.tsx';
import { isQuickToReplay, summaryOf, whenPlayed } from './save-summary.ts';
import { Screen } from './screen.tsx';

const help = [
  'Every game is saved as it is played. Unfinished ones come first, and go on from the last roll shown.',
  'A replay steps through a game roll by roll, or plays itself, and never changes the top scores. A save that is damaged, or from a newer version, is named and left alone.',
];

const noSaves = {
  banner: diceBanner({ die: d6 }),
  title: 'No game is saved yet.',
  text: 'Every game is saved as you play, to go on with later or to watch again.',
};

const whoIn = ({ save }: SavedGame) => screensOf(save.game).text.who(save.setup);

/** The filter searches this title, because it can be made without replaying the game. */
const titleOf = (item: ListedSave) =>
  item instanceof FileProblem ? printable(basename(item.path)) : `${item.save.game.kind}: ${whoIn(item)}`;

/** Returns the save with its summary, or the reason that it cannot be opened. */
function opened(item: ListedSave) {
  if (item instanceof FileProblem) return item;
  const summary = summaryOf(item);
  return summary instanceof FileProblem ? summary : { ...summary, saved: item };
}

/** Describes a save in paragraphs, with the most useful first. */
function detailsOf(item: ListedSave): string[] {
  const open = opened(item);
  if (open instanceof FileProblem) return ['It is left alone.'];
  const { saved, standing, result, rolls } = open;
  return [
    `${screensOf(saved.save.game).text.title}\n${whenPlayed(saved)}`,
    standing.join('\n'),
    result ?? `After ${counted(rolls, 'roll')}`,
    diceOf(saved.save),
  ].filter(Boolean);
}

const narrowRow = 60;

function rowOf(item: ListedSave, status: string, width: number): string {
  const open = opened(item);
  if (open instanceof FileProblem) return spread(titleOf(item), status, width);
  const { saved, standing } = open;
  // To leave room for the scores, a narrow row drops the time, the figures in brackets and the word "finished".
  const isWide = width > narrowRow;
  const start = `${whenPlayed(saved).slice(0, isWide ? undefined : 6)}  ${padEnd(saved.save.game.kind, 11)}`;
  const end = isWide || status !== 'finished' ? ` ${status}` : '';
  const room = width - start.length - end.length;
  const scores = standing.join(', ') || whoIn(saved);
  const shown = widthOf(scores) <= room ? scores : scores.replace(/ \([\d.]+\)/g, '');
  return start + padEnd(cut(shown, room), room) + end;
}

function sidebarFor(item: ListedSave | undefined, folder: string): Sidebar {
  const details = item ? detailsOf(item) : [];
  return {
    title: 'Saved game',
    // In a narrower window the list needs the whole width.
    leastWindowWidth: 110,
    body: (
      <Sections>
        {details.map((text) => (
          <Paragraph key={text}>{text}</Paragraph>
        ))}
        <Paragraph tone="faint">
          {item ? shortPath(item.path) : `Games are saved in ${shortPath(folder)}`}
        </Paragraph>
      </Sections>
    ),
    strip(width) {
      if (!item) return [];
      // The strip repeats the scores only when the row is too narrow to show them whole.
      return [width > narrowRow ? details.slice(2).join('; ') : (details[1]?.replaceAll('\n', ', ') ?? '')];
    },
  };
}

export function Saves() {
  const app = useApp();
  const { paths } = useAppServices();
  const { confirm } = useDialog();
  const actor = useAppContext('saves');
  const state = useSelector(actor, (now) => now);
  const unsaved = useSelector(useAppContext('unsaved'), ({ context }) => context.contents);
  const { listed, deleted } = state.context.contents;
  const { list, marked, keysWith } = useList(listed, titleOf);
  const open = marked && opened(marked);

  function statusOf(item: ListedSave): string {
    if (item instanceof FileProblem || opened(item) instanceof FileProblem) return 'cannot open';
    if (unsaved.some(({ path }) => path === item.path)) return 'unsaved';
    return item.save.over ? 'finished' : 'unfinished';
  }

  function askToDelete(item: ListedSave): void {
    const loss = statusOf(item) === 'unsaved' ? ' Its unsaved scores go with it.' : '';
    confirm(`Delete ${titleOf(item)}?${loss}`, actor, {
      type: 'CHANGE',
      change: { type: 'delete', path: item.path },
    });
  }

  function openKeys(): Bindings {
    if (!open || open instanceof FileProblem) return [];
    const { saved } = open;
    const replay = () => app.send({ type: 'REPLAY', session: sessionOf(saved) });
    const resume = () => app.send({ type: 'RESUME', path: saved.path });
    return saved.save.over
      ? [bind('enter', 'replay', replay), { keys: ['r'], run: replay }]
      : [bind('enter', 'resume', resume), lowPriority(bind('r', 'replay', replay))];
  }

  const previewed =
    open && !(open instanceof FileProblem) && isQuickToReplay(open.saved) ? open.saved : undefined;
  const problems = [state.context.problem, open].filter((each) => each instanceof FileProblem);
  return (
    <Screen
      crumbs={['Resume or replay']}
      title="Saved games"
      help={help}
      sidebar={sidebarFor(marked, paths.games)}
      notices={problems.map(({ message }) => message)}
      {...keysWith([
        ...openKeys(),
        marked && bind('d', 'delete', () => askToDelete(marked)),
        deleted.length > 0 &&
          bind('u', 'undo', () => actor.send({ type: 'CHANGE', change: { type: 'restore' } })),
      ])}
    >
      <WithAside
        aside={listed.length > 0 ? previewed !== undefined && <LastMoves saved={previewed} /> : undefined}
      >
        <List
          list={list}
          empty={state.matches('loading') ? { title: 'Reading the saved games…' } : noSaves}
          row={(item, width) => rowOf(item, statusOf(item), width)}
          spoken={(item) =>
            [titleOf(item), statusOf(item), ...detailsOf(item).join('\n').split('\n').slice(1)].join(', ')
          }
        />
      </WithAside>
    </Screen>
  );
}
