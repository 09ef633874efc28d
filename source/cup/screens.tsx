import { useSelector } from '@xstate/react';
import { shownCup } from '../../machines/cup/screen.ts';
import { bind } from '../components/bindings.ts';
import { Board } from './board.tsx';
import { Absent, CupList } from './menus.tsx';
import type { CupProps } from './parts.ts';
import { Presentation } from './presentation.tsx';
import { CupSetUp } from './set-up.tsx';
import { cupHelp, cupTitle } from './text.ts';

/** Draws whichever of the Cup's screens its statechart is in. The board stays up while a file is read or written. */
export function CupScreens({ actor }: Pick<CupProps, 'actor'>) {
  const state = useSelector(actor, (now) => now);
  const { cups, problems, absentFrom, frame } = state.context;
  const parts = {
    crumbs: [cupTitle],
    help: cupHelp,
    notices: problems.map(({ message }) => `${message}. It is left alone.`),
    back: bind('escape', 'back', () => actor.send({ type: 'BACK' })),
  };
  const props = { actor, parts };
  const { cupForm } = state.children;
  if (cupForm) return <CupSetUp {...props} questions={cupForm} />;
  const saved = shownCup(state.context);
  if (!saved) return null;
  const cup = saved.state.context;
  const fixture = cup.fixtures.find(({ number }) => number === absentFrom);
  if (state.matches('absent') && fixture) return <Absent {...props} saved={saved} fixture={fixture} />;
  if (state.matches('list')) return <CupList {...props} cups={cups} />;
  if (state.matches('presenting')) return <Presentation {...props} cup={cup} frame={frame} />;
  return <Board key={`${saved.id} ${cup.log.length}`} {...props} saved={saved} />;
}
