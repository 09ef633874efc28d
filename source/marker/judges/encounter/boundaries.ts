import { answerRound, type RoundExample } from '../../../../machines/classroom/tasks/encounter/examples.ts';
import { pointsPerModifier } from '../../../../machines/encounter/rules.ts';
import { bothSides, otherSide, withSide } from '../../../../machines/lists.ts';
import { type Attribute, attributes } from '../../../../machines/roster/character.ts';
import { wordingOf } from '../../runs/reading.ts';
import type { ShownNumber } from '../ocr/reading.ts';
import { type ObservedRound, observe } from './observing.ts';
import {
  type EncounterSetup,
  failedRound,
  firstAccepted,
  type PlayedRound,
  playIfAccepted,
} from './playing.ts';
import type { ReadableSetup } from './reading.ts';
import { leftOf, loserOf, type RoundCase, raised, spared } from './rounds.ts';

/** A round in which the loser reaches 0. Its `control` is the same round with the loser left just above 0. */
export interface BoundaryRound extends PlayedRound {
  readonly round: RoundCase;
  readonly control: ObservedRound;
  /** What the program's own sums leave the loser with, before anything stops it at 0. */
  readonly left: number;
}

/** Plays a boundary case of a program whose modifier is right. */
export const playBoundary = (setup: EncounterSetup, round: RoundCase, attribute: Attribute) =>
  firstAccepted(setup, round, (example): BoundaryRound | undefined => {
    const played = playIfAccepted(setup, example);
    const control = played && observe(setup, spared(example, attribute));
    return played && control && { ...played, round, control, left: leftOf(example, attribute) };
  });

/** The same round with a gap that divides exactly, so that no way of rounding changes the modifier. */
function withExactGap(example: RoundExample, attribute: Attribute): RoundExample {
  const { winner = 0, gaps } = answerRound(example);
  const own = example.characters[winner];
  const lowered = { ...own, [attribute]: own[attribute] - (gaps[attribute] % pointsPerModifier) };
  return { ...example, characters: withSide(example.characters, winner, lowered) };
}

/**
 * Plays a boundary case of a program whose modifier is wrong. It measures what the loser really loses, and moves both
 * characters by one amount, which keeps their gap, until that loss ends on the boundary.
 */
export const playOwnBoundary = (setup: ReadableSetup, round: RoundCase, attribute: Attribute) =>
  firstAccepted(setup, round, (given): BoundaryRound | undefined => {
    const base = withExactGap(given, attribute);
    const [left, loser] = [leftOf(given, attribute), loserOf(given) ?? 0];
    const startingOn = (value: number) => raised(base, attribute, value - base.characters[loser][attribute]);
    const leftIn = (seen: ObservedRound | undefined) =>
      Number(seen && setup.read(seen, attribute, loser).number?.text);
    const { gaps, modifiers } = answerRound(base);
    for (const start of [modifiers[attribute] + 1, gaps[attribute] + 1]) {
      const kept = leftIn(observe(setup, startingOn(start)));
      const loss = start - kept;
      if (kept <= 0 || !Number.isInteger(loss) || loss + left < 1) continue;
      const control = observe(setup, startingOn(loss + 1));
      const played = leftIn(control) === 1 ? playIfAccepted(setup, startingOn(loss + left)) : undefined;
      const name =
        loss === modifiers[attribute] ? round.name : `${round.name} (this program takes away ${loss})`;
      return played && control && { ...played, round: { ...round, name }, control, left };
    }
    return undefined;
  });

/** The lines that the program prints only when the loser reaches 0. */
export function newLines({ lines, control }: BoundaryRound): string[] {
  const known = control.lines.map(wordingOf);
  return lines.filter((line) => !known.includes(wordingOf(line)));
}

/** The number that stands where the control round has `number`. A line that is left out would make that uncertain. */
export function inPlaceOf({ shown, control }: BoundaryRound, number: ShownNumber | undefined) {
  const start = (key = '') => key.replace(/\d+$/, '');
  const alike = (numbers: readonly ShownNumber[]) =>
    numbers.filter(({ key }) => start(key) === start(number?.key));
  return alike(shown).length === alike(control.shown).length
    ? shown.find(({ key }) => key === number?.key)
    : undefined;
}

/** Fails a boundary round in which a value that has not run out is wrong. */
export function judgeOtherValues(setup: ReadableSetup, compared: BoundaryRound) {
  const { example, control, round } = compared;
  const { after, winner = 0 } = answerRound(example);
  const loser = setup.names[otherSide(winner)];
  for (const side of bothSides.filter((each) => after[each].alive))
    for (const attribute of attributes) {
      const { is, number } = setup.read(control, attribute, side);
      const [name, wanted] = [setup.names[side], after[side][attribute]];
      const got = is === 'right' && wanted > 0 ? inPlaceOf(compared, number) : undefined;
      if (!got || got.value === wanted) continue;
      const slip = `When ${loser} runs out of ${round.topic === 'floor' ? 'skill' : 'strength'}, the ${attribute} of ${name} goes wrong.`;
      const has = `${name} has ${attribute}`;
      return failedRound(setup, compared, { expected: `${has} ${wanted}`, got: `${has} ${got.text}`, slip });
    }
  return undefined;
}
