import { answerRound, type RoundExample } from '../../../../machines/classroom/tasks/encounter/examples.ts';
import { pointsPerModifier as per } from '../../../../machines/encounter/rules.ts';
import { bothSides, type Pair, type Side } from '../../../../machines/lists.ts';
import type { Attribute } from '../../../../machines/roster/character.ts';
import { agreed, type Clue, firstOf } from '../../runs/evidence/lines.ts';
import { idleLine, inLastRound, slipIn } from '../../runs/evidence/tests.ts';
import { makerOf, type WrongValue } from '../../runs/evidence/values.ts';
import { otherAttribute } from './rounds.ts';

export const slipInRound = firstOf(idleLine, inLastRound(slipIn('test')));

/** The numbers that a right program may hold on its way to the new values of an attribute. */
function workingOf(example: RoundExample, attribute: Attribute): number[] {
  const { gaps, modifiers } = answerRound(example);
  const signed = [gaps[attribute], gaps[attribute] / per, modifiers[attribute]].flatMap((each) => [
    each,
    -each,
  ]);
  return [...example.characters.map((each) => each[attribute]), ...signed, per];
}

function wrongValue(example: RoundExample, attribute: Attribute, side: Side, got: number): WrongValue {
  const { after, modifiers, winner } = answerRound(example);
  const added = (got - example.characters[side][attribute]) * (side === winner ? 1 : -1);
  return {
    got,
    wanted: after[side][attribute],
    // A difference may be negative for a while, but not if it stays so until it is divided.
    working: workingOf(example, attribute).filter((each) => each >= 0 || added >= 0),
    part: { got: added, wanted: modifiers[attribute] },
    results: after.flatMap(({ strength, skill }) => [strength, skill]),
    others: workingOf(example, otherAttribute(attribute)),
  };
}

/** `shown` has `undefined` for a value that is right. Two wrong values must lead to one line. */
export const valuesClue =
  (example: RoundExample, attribute: Attribute, shown: Pair<number | undefined>): Clue =>
  (lines) => {
    const wrong = bothSides.flatMap((side) => {
      const got = shown[side];
      return got === undefined ? [] : wrongValue(example, attribute, side, got);
    });
    // A value that has stopped at 0 hides how much was taken from it.
    const telling = wrong.filter(({ got }) => got !== 0 || wrong.length === 1);
    return agreed(telling.map((each) => makerOf(lines, each)));
  };
