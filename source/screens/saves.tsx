import { basename } from 'node:path';
import { useState } from 'react';
import { useObserved } from '../app/observed.ts';
import { useServices } from '../app/services.ts';
import { listShelf, open, type Shelved } from '../app/shelf.ts';
import { bind, extra } from '../components/bindings.ts';
import type { Sidebar } from '../components/frame.tsx';
import { List, useList } from '../components/list.tsx';
import { Screen } from '../components/screen.tsx';
import { padEnd } from '../drawing/columns.ts';
import { cutName, spread, stack, wrap } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import { diceOf } from '../narration/narrate.ts';
import { namesIn, standingOf, whenPlayed } from '../narration/saved-game.ts';
import { deleteSave } from '../storage/conclude.ts';
import { attempt, FileError, printable } from '../storage/file-error.ts';
import { shortPath } from '../storage/paths.ts';
import { counted, gameTitles } from '../text/phrases.ts';
import { helpText } from './help-text.ts';

const titleOf = (item: Shelved) =>
  item instanceof FileError
    ? printable(basename(item.path))
    : `${padEnd(item.save.game, 10)} ${namesIn(item.save).join(item.save.game === 'characters' ? ' and ' : ' v ')}`;

const sessionIn = (item: Shelved) => (item instanceof FileError ? item : open(item));

/** Paragraphs, the most telling first. */
function detailsOf(item: Shelved): string[][] {
  const session = sessionIn(item);
  if (session instanceof FileError || item instanceof FileError) return [['It is left alone.']];
  const { sides, result } = standingOf(session);
  return [
    [gameTitles[session.kind], whenPlayed(item.save)],
    [...sides],
    [result ?? `After ${counted(session.log.length, 'roll')}`],
    [diceOf(session)],
  ];
}

function sidebarFor(item: Shelved | undefined, folder: string): Sidebar {
  const details = item ? detailsOf(item) : [];
  const where = item ? shortPath(item.path) : `Games are saved in ${shortPath(folder)}`;
  return {
    title: 'Saved game',
    draw: ({ width, height }) => [
      '',
      ...stack(height - 1, [
        ...details.map((lines) => lines.flatMap((line) => wrap(line, width))),
        wrap(where, width).map((line) => paint.faint(line)),
      ]),
    ],
    strip: (width) => [details[1]?.map((side) => cutName(side, (width >> 1) - 1)).join(', ') ?? ''],
  };
}

export function Saves() {
  const { navigation, askFirst, warn, reassure, scores, paths } = useServices();
  const unsaved = useObserved(scores.unsaved);
  const [shelf, setShelf] = useState(() => listShelf(paths.games));
  const list = useList(shelf, titleOf);
  const { marked } = list;
  const session = marked && sessionIn(marked);
  const game = marked instanceof FileError || session instanceof FileError ? undefined : marked;

  function statusOf(item: Shelved): string {
    if (item instanceof FileError || open(item) instanceof FileError) return 'cannot open';
    if (unsaved.some(({ path }) => path === item.path)) return 'unsaved';
    return item.save.over ? 'finished' : 'unfinished';
  }

  function askToDelete(item: Shelved): void {
    const loss = statusOf(item) === 'unsaved' ? ' Its unsaved scores go with it.' : '';
    askFirst(`Delete ${titleOf(item).replace(/ +/, ': ')}?${loss}`, () => {
      const error = attempt(() => deleteSave(item.path));
      if (error instanceof FileError) warn(error.message);
      else reassure('The game is deleted.');
      scores.refresh();
      setShelf(listShelf(paths.games));
    });
  }

  function openKeys() {
    if (!game || !session || session instanceof FileError) return [];
    const replay = () => navigation.send({ type: 'REPLAY', session });
    const resume = () => navigation.send({ type: 'RESUME', session, from: game });
    return game.save.over
      ? [bind('return', 'replay', replay), { keys: ['r'], run: replay }]
      : [bind('return', 'resume', resume), extra(bind('r', 'replay', replay))];
  }

  return (
    <Screen
      crumbs={['Resume or replay']}
      title="Saved games"
      help={helpText.saves}
      sidebar={sidebarFor(marked, paths.games)}
      notices={session instanceof FileError ? [session.message] : []}
      {...list.screenProps([...openKeys(), marked && bind('d', 'delete', () => askToDelete(marked))])}
    >
      <List
        list={list}
        empty="No game is saved yet."
        draw={(item, width) => spread(titleOf(item), statusOf(item), width)}
        say={(item) => [titleOf(item), statusOf(item), ...detailsOf(item).flat().slice(1)].join(', ')}
      />
    </Screen>
  );
}
