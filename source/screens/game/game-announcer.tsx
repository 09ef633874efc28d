import { useEffect, useRef, useState } from 'react';
import type { Die } from '../../../machines/dice/die.ts';
import type { Session } from '../../../machines/play/session.ts';
import { Announce, useAnnouncer } from '../../components/announce.tsx';
import type { Block } from '../../drawing/fit.ts';
import { drawOutline, type LiveChart, lastTransition } from '../../drawing/statechart.ts';
import { type GameText, inOneLine, narrateSince } from '../../text/game-text.ts';
import type { GameView } from './game-view.ts';
import { hasLegend, legendInWords } from './legend.ts';

export const liveChartOf = ({ state, before, log }: Session): LiveChart => ({
  state,
  before: before?.state,
  event: log.last,
});

function newsSince(heard: Session | undefined, session: Session, text: GameText): string[] {
  const lastMove = () => (session.log.length > 0 ? inOneLine(text.narrate(session)) : 'the start.');
  if (!heard) return session.log.length > 0 ? [`Going on from: ${lastMove()}`] : [];
  if (session.log.length < heard.log.length) return [`Back to: ${lastMove()}`];
  return narrateSince(text, session, heard.log.length).map(inOneLine);
}

function Moves({ session, text }: { session: Session; text: GameText }) {
  const announce = useAnnouncer();
  const heard = useRef<Session>(undefined);
  useEffect(() => {
    for (const line of newsSince(heard.current, session, text)) announce?.(line);
    heard.current = session;
  }, [announce, session, text]);
  return null;
}

/** Announces the statechart's whole outline once, and after that only each transition. */
function Statechart({ session }: { session: Session }) {
  const [first] = useState(session);
  const live = liveChartOf(session);
  const inWords = (line: string) => line.slice(3).trimEnd() + (line[1] === ' ' ? '' : ' (now)');
  const outline = session === first ? drawOutline(live, Infinity).slice(1).map(inWords) : [];
  return <Announce lines={[...outline, `Last transition: ${lastTransition(live)}`]} />;
}

/** Names each special die as it comes up, and gives its legend the first time. */
function AwaitedDie({ die }: { die?: Die }) {
  const announce = useAnnouncer();
  const explained = useRef(new Set<Die>());
  useEffect(() => {
    if (!die || !hasLegend(die)) return;
    announce?.(`Roll: ${die.name}.${explained.current.has(die) ? '' : ` ${legendInWords(die)}`}`);
    explained.current.add(die);
  }, [announce, die]);
  return null;
}

interface Props {
  readonly view: GameView;
  readonly spoken: Block;
  readonly readsStatechart: boolean;
}

/** Tells a screen reader about a game, with one announcement for each move. */
export function GameAnnouncer({ view: { session, entry, text }, spoken, readsStatechart }: Props) {
  return (
    <>
      <Moves session={session} text={text} />
      {[...new Set(spoken)].map((line) => (
        <Announce key={line} lines={[line]} />
      ))}
      {readsStatechart && <Statechart session={session} />}
      <AwaitedDie die={entry?.die} />
    </>
  );
}
