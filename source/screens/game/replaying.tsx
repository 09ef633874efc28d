import { useState } from 'react';
import { feed, rewind, type Session, undo } from '../../../machines/play/session.ts';
import type { Bindings } from '../../components/bindings.ts';
import { Game } from './games.tsx';

/** Steps through a saved game. It has no play machine, so it cannot roll or record. */
export function Replaying({ whole }: { whole: Session }) {
  const [session, setSession] = useState(() => rewind(whole, 0));
  const next = whole.log[session.log.length];
  const step = (key: string) => {
    if (key === 'leftArrow') setSession(undo(session));
    else if (next) setSession(feed(session, next));
  };
  const keys: Bindings = [
    { keys: ['leftArrow', 'rightArrow', ' '], shows: ['←→', 'step'], run: step },
    { keys: ['home'], shows: ['Home', 'start'], run: () => setSession(rewind(whole, 0)) },
    { keys: ['end'], shows: ['End', 'finish'], run: () => setSession(whole) },
  ];
  return <Game stage={{ session, ahead: session, spins: 0, keys, replayed: whole }} />;
}
