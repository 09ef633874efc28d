import { useState } from 'react';
import { challenges, type GauntletChoice, keep } from '../../../machines/gauntlet/moves.ts';
import { at } from '../../../machines/lists.ts';
import { type Binding, type Bindings, bind, keyLabel } from '../../components/bindings.ts';
import { promptsAt } from './prompts.ts';
import type { GauntletView } from './sidebar.tsx';

const steps: Readonly<Record<string, number>> = { left: -1, up: -1, k: -1, right: 1, down: 1, j: 1 };

/** This hook binds the keys for the choice on offer, and tracks which recruit or foe is marked. */
export function useChoices(
  { session, play }: GauntletView,
  hasCards: boolean,
): { keys: Bindings; marked?: GauntletChoice } {
  const { state, log } = session;
  const [mark, setMark] = useState({ index: 0, moves: log.length });
  if (!play) return { keys: [] };
  const choose = (choice: GauntletChoice) => play.send({ type: 'CHOOSE', choice });

  const offered = [...keep, ...challenges].filter((choice) => state.can(choice));
  if (offered.length === 0) {
    const keys = promptsAt(state).map(
      ({ choice, keys, short }): Binding => ({
        keys,
        shows: [keyLabel(keys[0]), short],
        run: () => choose(choice),
      }),
    );
    return { keys };
  }

  const index = mark.moves === log.length ? mark.index : 0;
  const marked = at(offered, index);
  const isRecruiting = state.matches('recruiting');
  const move: Binding = {
    keys: Object.keys(steps),
    // Cards put the recruits side by side and the foes one above the other, while the table does the opposite.
    shows: [isRecruiting === hasCards ? '←→' : '↑↓', isRecruiting ? 'recruit' : 'foe'],
    run: ({ name }) =>
      setMark({ index: (index + (steps[name] ?? 0) + offered.length) % offered.length, moves: log.length }),
  };
  return { marked, keys: [move, bind('enter', isRecruiting ? 'keep' : 'fight', () => choose(marked))] };
}
