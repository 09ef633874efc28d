import { d6 } from '../../../machines/dice/numbered.ts';
import { choiceIn } from '../../../machines/gauntlet/moves.ts';
import { heroSide, latestFight } from '../../../machines/gauntlet/rules.ts';
import { mapPair, otherSide, type Pair } from '../../../machines/lists.ts';
import type { DieView } from '../../drawing/die.ts';
import { dieIn } from '../../screens/game/dice-panel.tsx';
import type { GauntletView } from './sidebar.tsx';

/** Between rounds, the dice of the last round stay on the table. */
export function diceOf(view: GauntletView, labels: Pair<string>): Pair<DieView> {
  const { session, pending } = view;
  const { dice, last } = latestFight(session.state.context);
  const faces = dice.some(Boolean) ? dice : (last?.dice ?? dice);
  const isTumbling = pending !== session;
  const paidFor = pending.before && choiceIn(pending.before.log);

  return mapPair(faces, (face, side): DieView => {
    const label = labels[side];
    if (isTumbling && (paidFor?.type !== 'THROW_AGAIN' || paidFor.side === side)) {
      return dieIn({ label, die: d6, pips: true, index: session.log.length + side }, view);
    }
    const isHigher = !isTumbling && face !== undefined && face > (faces[otherSide(side)] ?? Infinity);
    const tone = isHigher ? (side === heroSide ? 'accent' : 'alarm') : face ? 'plain' : 'faint';
    return { label, sides: d6.sides.length, pips: true, face, tone };
  });
}
