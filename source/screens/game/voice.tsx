import { useEffect, useRef, useState } from 'react';
import type { Session } from '../../../machines/play/session.ts';
import { useServices } from '../../app/services.ts';
import { Say } from '../../components/say.tsx';
import type { Block } from '../../drawing/fit.ts';
import { drawStatechart, lastTransition } from '../../drawing/statechart.ts';
import { inOneLine, narrateBetween, narrateLastRoll } from '../../narration/narrate.ts';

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

/** The whole tree once, and after that only the transitions. */
function Statechart({ session }: { session: Session }) {
  const [first] = useState(session);
  return (
    <Say
      lines={
        session === first ? drawStatechart(session, Infinity) : [`Statechart: ${lastTransition(session)}`]
      }
    />
  );
}

/** A game as a screen reader hears it: one announcement for each roll. */
export function Voice({
  session,
  spoken,
  readsStatechart,
}: {
  session: Session;
  spoken: Block;
  readsStatechart: boolean;
}) {
  return (
    <>
      <Rolls session={session} />
      {[...new Set(spoken)].map((line) => (
        <Say key={line} lines={[line]} />
      ))}
      {readsStatechart && <Statechart session={session} />}
    </>
  );
}
