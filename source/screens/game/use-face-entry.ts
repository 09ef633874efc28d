import { useSelector } from '@xstate/react';
import { type Die, distinctSides, type Roll } from '../../../machines/dice/die.ts';
import { legendOf } from '../../../machines/dice/legend.ts';
import { parseWhole } from '../../../machines/input.ts';
import { at } from '../../../machines/lists.ts';
import { dieInHand, rollsItself, type Session } from '../../../machines/play/session.ts';
import { useDialog } from '../../app/hooks.ts';
import { type Binding, type Bindings, isDigit } from '../../components/bindings.ts';
import type { FieldState } from '../../components/field.tsx';
import type { MenuEntry, MenuProps } from '../../components/menu.tsx';
import { useField } from '../../components/use-field.ts';
import { useMenu } from '../../components/use-menu.ts';
import { table } from '../../drawing/columns.ts';
import type { PlayActor } from './game-view.ts';
import { hasLegend, keyFor } from './legend.ts';

// A real die's face is entered with one key, or in a field if the die has more than nine sides.

export interface FaceEntry {
  readonly die: Die;
  /** The legend is also a menu of the die's faces. */
  readonly legend?: { readonly heading: string; readonly menu: MenuProps };
  readonly field?: FieldState;
  readonly keys: Bindings;
}

const needsField = ({ sides }: Die) => sides.length > 9;
const faceKeys = (die: Die) =>
  hasLegend(die) ? distinctSides(die).map(keyFor).join(' ') : `1-${die.sides.length}`;

function legendMenu(die: Die | undefined, enter: (roll: Roll) => void) {
  const legend = die && hasLegend(die) ? legendOf(die) : [];
  const [heading = '', ...rows] = table([
    ['pips', 'face', 'key'],
    ...legend.map(({ roll, pips }) => [pips.join(' '), roll.face, keyFor(roll)]),
  ]);
  const entries = legend.map(
    ({ roll }, row): MenuEntry => ({
      label: at(rows, row),
      spoken: `${roll.face}`,
      choose: () => enter(roll),
    }),
  );
  return { heading, entries };
}

/** Returns the bindings that enter a real die's face, and the legend or field to draw for them. */
export function useFaceEntry(play: PlayActor, session: Session, picked?: Die): FaceEntry | undefined {
  const die = rollsItself(session) ? undefined : dieInHand(session, picked);
  const { warn, orWarn, confirm } = useDialog();
  const usesPips = useSelector(play, ({ context }) => context.usesPips);
  const enter = (roll: Roll) => play.send({ type: 'ENTER', roll });
  const { heading, entries } = legendMenu(die, enter);
  const resetKey = `${die?.name} ${session.log.length}`;
  // The legend starts with no mark, because a marked face would look like the last roll.
  const { menu, keys: menuKeys } = useMenu(entries, 'none', resetKey);
  const { field, text, editing } = useField({ isPlain: true, resetKey, accepts: isDigit });
  if (!die) return undefined;

  const everyFaceKey = session.game.dice.flatMap(({ sides }) => sides.map(keyFor));
  const noSuchFace: Binding = {
    keys: (key) => isDigit(key) || [' ', ...everyFaceKey].includes(key.name),
    run: () => warn(`No such face on the ${die.name}. Its keys: ${faceKeys(die)}`),
  };

  if (needsField(die)) {
    const limits = { what: `A face of the ${die.name}`, min: 1, max: die.sides.length };
    const submit = orWarn(() => enter(at(die.sides, parseWhole(text, limits) - 1)));
    const submitting: Binding = { keys: ['enter'], shows: [`${faceKeys(die)} Enter`, 'face'], run: submit };
    return { die, field, keys: [editing, submitting, noSuchFace] };
  }

  const keys = die.sides.map(keyFor);
  const byFace: Binding = {
    keys,
    shows: [faceKeys(die), 'face'],
    run: ({ name }) => enter(at(die.sides, keys.indexOf(name))),
  };
  if (!hasLegend(die)) return { die, keys: [byFace, noSuchFace] };

  const byPips: Binding = {
    keys: ({ name }) => /^[1-6]$/.test(name),
    run({ name }) {
      const roll = legendOf(die).find(({ pips }) => pips.includes(Number(name)))?.roll;
      if (!roll) return warn(`No such face on the ${die.name}. On an ordinary die, roll a ${name} again.`);
      const event = { type: 'ENTER', roll, byPips: true } as const;
      // The digit may have been meant for another of the game's dice, so the first use of an ordinary die is confirmed.
      if (usesPips || !everyFaceKey.includes(name)) return play.send(event);
      confirm(`Are you using an ordinary die? Then ${name} is ${roll.face} on the ${die.name}.`, play, event);
    },
  };
  const unseen = menuKeys.map(({ keys, run }) => ({ keys, run }));
  return { die, legend: { heading, menu }, keys: [byFace, byPips, ...unseen, noSuchFace] };
}
