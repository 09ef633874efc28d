import { useEffect, useRef, useState } from 'react';
import type { Die } from '../../../machines/dice/die.ts';
import type { Session } from '../../../machines/play/session.ts';
import { useServices } from '../../app/services.ts';
import { Say } from '../../components/say.tsx';
import type { Block } from '../../drawing/fit.ts';
import { drawStatechart, lastTransition } from '../../drawing/statechart.ts';
import { inOneLine, narrateBetween, narrateLastRoll } from '../../narration/narrate.ts';
import { hasLegend, sayLegend } from './legend.ts';
import type { Stage } from './stage.ts';

const lastRoll = (session: Session) =>
  session.log.length > 0 ? inOneLine(narrateLastRoll(session)) : 'the start.';

function newsSince(heard: Session | undefined, session: Session): string[] {
  if (!heard) return session.log.length > 0 ? [`Going on from: ${lastRoll(session)}`] : [];
  if (session.log.length < heard.log.length) return [`Back to: ${lastRoll(session)}`];
  return narrateBetween(heard, session).map(inOneLine);
}

function Rolls({ session }: { session: Session }) {
  const { speak } = useServices();
  const heard = useRef<Session>(undefined);
  useEffect(() => {
    for (const line of newsSince(heard.current, session)) speak?.(line);
    heard.current = session;
  }, [speak, session]);
  return null;
}

/** The whole tree once, with words for its marks, and after that only the transitions. */
function Statechart({ session }: { session: Session }) {
  const [first] = useState(session);
  const inWords = (line: string) => line.slice(3).trimEnd() + (line.includes('●') ? ' (now)' : '');
  const tree = session === first ? drawStatechart(session, Infinity).slice(1).map(inWords) : [];
  return <Say lines={[...tree, `Last transition: ${lastTransition(session)}`]} />;
}

/** Names each cricket die as it comes up, and gives its legend the first time. */
function AwaitedDie({ die }: { die?: Die }) {
  const { speak } = useServices();
  const explained = useRef(new Set<Die>());
  useEffect(() => {
    if (!die || !hasLegend(die)) return;
    speak?.(`Roll: ${die.name}.${explained.current.has(die) ? '' : ` ${sayLegend(die)}`}`);
    explained.current.add(die);
  }, [speak, die]);
  return null;
}

interface VoiceProps {
  readonly stage: Stage;
  readonly spoken: Block;
  readonly readsStatechart: boolean;
}

/** A game as a screen reader hears it: one announcement for each roll. */
export function Voice({ stage: { session, awaited }, spoken, readsStatechart }: VoiceProps) {
  return (
    <>
      <Rolls session={session} />
      {[...new Set(spoken)].map((line) => (
        <Say key={line} lines={[line]} />
      ))}
      {readsStatechart && <Statechart session={session} />}
      <AwaitedDie die={awaited} />
    </>
  );
}
