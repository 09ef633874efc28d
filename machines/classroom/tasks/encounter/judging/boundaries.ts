import { countOf } from '../../../../lists.ts';
import { attributes } from '../../../../roster/character.ts';
import { throwsIn } from '../../../marking/prompts/steps.ts';
import { wordingOf } from '../../../marking/reading.ts';
import { type Judgement, unsure } from '../../../marking/result.ts';
import { transcriptOf } from '../../../marking/transcript.ts';
import type { ShownNumber } from '../../characters/reading.ts';
import { answerRound } from '../examples.ts';
import type { ObservedRound } from './observing.ts';
import type { EncounterSetup, PlayedRound } from './playing.ts';
import { leftOf, loserOf, type RoundCase } from './rounds.ts';
import { winnersIn } from './throws.ts';
import { caseOf, displaced, type ObservedCase, placesOf } from './values.ts';

/** A round in which the loser reaches 0. Its `control` is the same round with the loser left just above 0. */
export interface BoundaryRound extends PlayedRound {
  readonly round: RoundCase;
  readonly control: ObservedRound;
}

/** The lines that the program prints only when the loser reaches 0. */
export function newLines({ lines, control }: BoundaryRound): string[] {
  const known = control.lines.map(wordingOf);
  return lines.filter((line) => !known.includes(wordingOf(line)));
}

export function judgeTie(
  setup: EncounterSetup,
  tie: ObservedCase,
  plain: readonly ObservedCase[],
): Judgement {
  const { example, values, run, round, lines } = tie;
  const { modifiers } = answerRound(example);
  const transcript = transcriptOf(run);
  const changed = attributes.flatMap((attribute) => {
    const ifWon = example.characters.flatMap((each) =>
      [1, -1].map((sign) => each[attribute] + sign * modifiers[attribute]),
    );
    return [
      ...values[attribute].filter(({ value }) => ifWon.includes(value)),
      ...displaced(tie, attribute, plain),
    ];
  });
  if (changed.length > 0) {
    return {
      verdict: 'fail',
      case: caseOf(setup, round, example),
      expected: 'No change',
      got: `New values: ${[...new Set(changed.map(({ text }) => text))].join(', ')}`,
      slip: 'A tie changes the attributes. Equal throws need a branch of their own.',
      transcript,
    };
  }
  const throwsAgain = ({ ending, steps }: PlayedRound['run']) =>
    ending.type === 'stopped' && steps.at(-1)?.type !== 'asked' && throwsIn(steps).length > 0;
  if (throwsAgain(run) && !plain.some((each) => throwsAgain(each.run)))
    return unsure('After a tie it throws again, where the task ends the round with no change.', transcript);
  if (new Set(winnersIn(lines)).size === 1 && !/\b(?:tie|draw|same|equal)/.test(lines.join()))
    return unsure('A tie changes nothing, but a winner is named.', transcript);
  return { verdict: 'pass', got: 'Nothing changed.', transcript };
}

export function judgeFloor(setup: EncounterSetup, compared: BoundaryRound): Judgement {
  const { example, shown, control, round, run, lines } = compared;
  const loser = loserOf(example) ?? 0;
  const transcript = transcriptOf(run);
  const pass: Judgement = { verdict: 'pass', got: 'The skill stopped at 0.', transcript };
  const fail = ({ text }: ShownNumber): Judgement => ({
    verdict: 'fail',
    case: caseOf(setup, round, example),
    expected: `${setup.names[loser]} has skill 0`,
    got: `${setup.names[loser]} has skill ${text}`,
    slip: text.startsWith('-') ? 'Skill can go below 0.' : 'A skill that would go below 0 is not set to 0.',
    transcript,
  });
  const places = placesOf([control], 'skill', loser);
  const slot =
    shown.findLast(({ key }) => places.has(key)) ??
    shown.findLast(({ text }) => Number(text) === leftOf(example, 'skill'));
  if (slot?.value === 0) return pass;

  // A program may show the negative value first, and then say that it has put it right.
  const zeros = (numbers: readonly ShownNumber[]) =>
    countOf(
      numbers.map(({ value }) => value),
      0,
    );
  const later = slot ? lines.slice(lines.lastIndexOf(slot.line)) : lines;
  const remarks = newLines(compared).filter((line) => later.includes(line));
  const hasNewZero = zeros(slot ? shown.slice(shown.indexOf(slot)) : shown) > zeros(control.shown);
  if (hasNewZero || remarks.some((line) => /\bzero\b|\bno skill/.test(line))) return pass;
  return slot && !remarks.some((line) => /skil|negative/.test(line) && line !== slot.line)
    ? fail(slot)
    : unsure('The skill of a character who loses more than they have was not found.', transcript);
}
