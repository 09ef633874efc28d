import { challenges, type GauntletChoice, keep, walkOn } from '../../../machines/gauntlet/moves.ts';
import { routineChoice } from '../../../machines/play/session.ts';
import { type Binding, bind, deliberate, keyLabel } from '../../components/bindings.ts';
import { useMenu } from '../../components/use-menu.ts';
import { promptsAt } from './prompts.ts';
import type { GauntletView } from './sidebar.tsx';

const steps: Readonly<Record<string, number>> = { left: -1, up: -1, k: -1, right: 1, down: 1, j: 1 };

/** This hook binds the keys for the choice on offer, and tracks which recruit or foe is marked. */
export function useChoices({ session, play }: GauntletView, hasCards: boolean) {
  const { state, log } = session;
  const send = (choice: GauntletChoice) => play?.send({ type: 'CHOOSE', choice });
  const offered = [...keep, ...challenges].filter((choice) => state.can(choice));
  const entries = offered.map((choice) => ({ label: choice.word, choose: () => send(choice) }));
  const { menu, move, choose } = useMenu(entries, play ? 0 : 'none', log.length);
  if (!play) return { menu, keys: [] };

  if (offered.length === 0) {
    // The key that rolls the dice makes the routine choice too, so that choice needs no binding here.
    const keys = promptsAt(state)
      .filter(({ choice }) => choice !== routineChoice(session))
      .map(
        ({ choice, keys, short }): Binding => ({
          keys,
          shows: [keyLabel(keys[0]), short],
          isDeliberate: choice !== walkOn,
          run: () => send(choice),
        }),
      );
    return { menu, keys };
  }

  const isRecruiting = state.matches('recruiting');
  const arrows: Binding = {
    keys: Object.keys(steps),
    // Cards put the recruits side by side and the foes one above the other, while the table does the opposite.
    shows: [isRecruiting === hasCards ? '←→' : '↑↓', isRecruiting ? 'recruit' : 'foe'],
    run: ({ name }) => move(steps[name] ?? 0),
  };
  const keys = [arrows, deliberate(bind('enter', isRecruiting ? 'keep' : 'fight', choose))];
  return { menu, keys, marked: offered[menu.index] };
}
