import { useSelector } from '@xstate/react';
import { useMemo, useState } from 'react';
import type { ActorRefFrom } from 'xstate';
import { at } from '../../../machines/lists.ts';
import type { DiceFilter, RecordBook, SkippedSave } from '../../../machines/records/book.ts';
import type { recordsScreenMachine } from '../../../machines/records/screen.ts';
import { useAppContext } from '../../app/hooks.ts';
import { type Bindings, bind, sideKeys } from '../../components/bindings.ts';
import { hasRoomForSidebar } from '../../components/frame.tsx';
import { useList } from '../../components/use-list.ts';
import { pagesOn, tablesHelp } from '../../records/pages.ts';
import type { Page, Row } from '../../records/view.ts';
import { dateOf } from '../../text/dates.ts';
import { counted } from '../../text/phrases.ts';
import { Screen } from '../screen.tsx';
import { CardView } from './card.tsx';
import { Counting, Empty } from './notes.tsx';
import { PageView } from './page-view.tsx';
import { sidebarOf } from './sidebar.tsx';
import { UnderTabs } from './tabs.tsx';

type ScreenActor = ActorRefFrom<typeof recordsScreenMachine>;

const help = [
  'The records are worked out from your finished games. Delete a game, and it leaves them. Names that differ only in their capitals are one player.',
  ...tablesHelp,
  'Real dice are typed in, so they are taken on trust: d shows the games with virtual dice alone, or with real dice alone.',
];

const searchText = ({ cells }: Row) => cells.join(' ');

function noticesOf([first, ...others]: readonly SkippedSave[]): string[] {
  const more = others.length > 0 ? `, and ${others.length} more. pavilion records names them all.` : '';
  return first ? [`Passed over ${first.message}${more}`] : [];
}

function whyEmpty({ all }: RecordBook, dice: DiceFilter, { advice }: Page) {
  if (all.games === 0) {
    return {
      title: 'No records yet',
      advice: 'Finish a game, and its wins, best scores and rivalries will be kept here.',
    };
  }
  return dice === 'all'
    ? { title: 'Nothing here yet', advice }
    : { title: `Nothing here with ${dice} dice`, advice: 'Press d for the other games.' };
}

interface OpenPageProps {
  readonly actor: ScreenActor;
  readonly pages: readonly Page[];
  readonly open: number;
  /** The book is `undefined` while the games are being read, but the page and the dice can still be changed. */
  readonly book?: RecordBook;
}

function OpenPage({ actor, pages, open, book }: OpenPageProps) {
  const { view, dice } = useSelector(actor, ({ value }) => value);
  const window = useAppContext('window');
  const page = at(pages, open);
  const records = book?.[dice];
  const rows = useMemo(() => (records ? page.rows(records) : []), [page, records]);
  const honours = useMemo(() => (records && page.honours?.(records)) ?? [], [page, records]);
  const { list, marked, keysWith } = useList(rows, searchText);
  const card = useMemo(() => marked?.card(), [marked]);
  const parts = {
    crumbs: ['Records', page.title],
    corner: [records && counted(records.games, 'game'), dice !== 'all' && `${dice} dice`]
      .filter(Boolean)
      .join(', '),
    help,
    sidebar: card && sidebarOf(card, honours),
    notices: noticesOf(book?.damaged ?? []),
  };

  if (view === 'card' && card) {
    const close = bind('escape', 'back', () => actor.send({ type: 'CLOSE' }));
    return (
      <Screen {...parts} title={card.title} keys={[]} back={close}>
        <CardView card={card} hasSidebar={hasRoomForSidebar(window)} />
      </Screen>
    );
  }

  const beside = (by: number) => (open + by + pages.length) % pages.length;
  const keys: Bindings = [
    sideKeys('table', (by) => actor.send({ type: 'TURN_TO', page: beside(by) }), ['tab']),
    card && bind('enter', 'open', () => actor.send({ type: 'OPEN' })),
    bind('d', 'dice', () => actor.send({ type: 'NEXT_DICE' })),
  ];
  return (
    <Screen {...parts} title="Records" {...keysWith(keys)}>
      <UnderTabs titles={pages.map(({ title }) => title)} open={open}>
        {!book && <Counting />}
        {book && rows.length === 0 && <Empty {...whyEmpty(book, dice, page)} />}
        {rows.length > 0 && <PageView page={page} rows={rows} list={list} card={card} />}
      </UnderTabs>
    </Screen>
  );
}

export function RecordsScreen({ actor }: { actor: ScreenActor }) {
  const book = useSelector(useAppContext('records'), (now) =>
    now.matches('ready') ? now.context.book : undefined,
  );
  const chosen = useSelector(actor, ({ context }) => context.page);
  const [pages] = useState(() => pagesOn(dateOf(Date.now())));
  const firstWithRows = useMemo(
    () => pages.findIndex((page) => book && page.rows(book.all).length > 0),
    [book, pages],
  );
  const open = chosen ?? Math.max(0, firstWithRows);
  // The key remounts the page, so that its marked row and its filter do not carry over to the next page.
  return <OpenPage key={open} actor={actor} pages={pages} open={open} book={book} />;
}
