import { bothSides, mapPair, otherSide, type Pair, type Side } from '../../../../lists.ts';
import { type Attribute, attributes } from '../../../../roster/character.ts';
import { isBroken } from '../../../marking/broken-runs.ts';
import type { Draw, Program } from '../../../marking/program.ts';
import { converse, type Plan } from '../../../marking/prompts/conversation.ts';
import {
  type Asked,
  askedIn,
  fieldsIn,
  type Run,
  type Step,
  stepsAfter,
  textOf,
  throwsIn,
} from '../../../marking/prompts/steps.ts';
import { markedLines, type Owners, wordingOf } from '../../../marking/reading.ts';
import { type ShownNumber, shownIn } from '../../characters/reading.ts';
import type { RoundExample } from '../examples.ts';
import type { RoundCase } from './rounds.ts';

/** What the marker has learnt about how to play a round of one program. */
export interface EncounterSetup {
  readonly program: Program;
  readonly plan: Plan;
  /** Which of the program's throws, counting from 0, belongs to each character. */
  readonly throwsAt: Pair<number>;
  /** Whether the second character's skill is asked for before the first's. */
  readonly skillsReversed: boolean;
  /** Whether to say yes to another round. */
  readonly goesOn: boolean;
  readonly owners: Owners;
  readonly names: Pair<string>;
  /** Whether to leave out the examples with values over 22. */
  readonly isNarrow?: boolean;
  /** A run with values that were accepted. */
  readonly accepted: Run;
  /** The wording of the lines in that run, and in the same run with the characters swapped. */
  readonly usualWording: readonly string[];
}

const isAttribute = (field: string): field is Attribute => field === 'strength' || field === 'skill';
export const attributesGiven = (steps: readonly Step[]) => fieldsIn(steps).filter(isAttribute).length;
export const attributeQuestions = (steps: readonly Step[]): Asked[] =>
  askedIn(steps).filter(
    ({ question, reply }) => reply !== undefined && question.fields.some(({ name }) => isAttribute(name)),
  );

/** The steps after the last attribute was typed. */
export const afterTyping = (steps: readonly Step[]) => stepsAfter(steps, attributeQuestions(steps).at(-1));

export function enter(
  {
    program,
    plan,
    skillsReversed,
    goesOn,
  }: Pick<EncounterSetup, 'program' | 'plan' | 'skillsReversed' | 'goesOn'>,
  { characters }: RoundExample,
  face: (draw: Draw, nth: number, steps: readonly Step[]) => number | undefined,
): Run {
  return converse(program, plan, {
    topic:
      /encounter|fight|battle|duel|combat|attack|start|play|begin|enter|set |input|type|manual|task ?(?:3|three)/,
    wantsMore: (steps) => goesOn || attributesGiven(steps) < 4 || throwsIn(steps).length < 2,
    number: (field, nth) =>
      isAttribute(field)
        ? characters[field === 'skill' && skillsReversed ? 1 - nth : nth]?.[field]
        : undefined,
    face: (draw, steps) => face(draw, throwsIn(steps).length, steps),
  });
}

export const middleFace = ({ sides }: Draw) => Math.ceil(sides / 2);

export interface PlayedRound {
  readonly example: RoundExample;
  readonly run: Run;
  /** All that was shown after the attributes were typed. */
  readonly lines: readonly string[];
  /** The numbers that were shown after both dice were thrown. */
  readonly shown: readonly ShownNumber[];
}

/** Plays one round, and stops a program that goes on to throw for a second. */
export function play(setup: EncounterSetup, example: RoundExample): PlayedRound {
  const last = Math.max(...setup.throwsAt);
  const run = enter(setup, example, (draw, nth, steps) => {
    const side = bothSides.find((each) => setup.throwsAt[each] === nth);
    if (side !== undefined) return Math.min(example.throws[side], draw.sides);
    return nth > last && draw.sides === 6 && attributesGiven(steps) >= 4 ? undefined : middleFace(draw);
  });
  const steps = afterTyping(run.steps);
  const outcome = stepsAfter(steps, throwsIn(run.steps)[last]);
  return {
    example,
    run,
    lines: markedLines(textOf(steps), setup.owners),
    shown: shownIn(markedLines(textOf(outcome), setup.owners)),
  };
}

const complaint =
  /invalid|too (?:high|low|big|small|large|much|strong|weak)|must be|maximum|minimum|default|range|between|not allowed|try again|limit|capped/;

/** A program may refuse a value, or put another in its place. Then the round says nothing about its rules. */
function isAccepted(setup: EncounterSetup, { example, run }: PlayedRound): boolean {
  const keysOf = (steps: readonly Step[]) =>
    attributeQuestions(steps)
      .map(({ question }) => question.key)
      .join();
  if (keysOf(run.steps) !== keysOf(setup.accepted.steps)) return false;
  const values = example.characters.flatMap((each) => attributes.map((attribute) => each[attribute]));
  const prompts = attributeQuestions(run.steps)
    .map(({ question }) => question.words)
    .join('\n');
  const stated = [...prompts.matchAll(/(\d+) ?(?:-|to|and) ?(\d\d+)/g)];
  if (stated.some(([, min, max]) => values.some((value) => value < Number(min) || value > Number(max))))
    return false;

  const lastThrow = throwsIn(run.steps)[Math.max(...setup.throwsAt)];
  if (!lastThrow) return isBroken(run);
  const typedBy = run.steps.length - afterTyping(run.steps).length;
  const isAskedAgain = attributesGiven(run.steps) > 4 && run.steps.indexOf(lastThrow) < typedBy;
  const opening = run.steps.slice(
    0,
    isAskedAgain ? undefined : Math.max(typedBy, run.steps.indexOf(lastThrow)),
  );

  const remarksIn = (steps: readonly Step[]) =>
    markedLines(textOf(steps), setup.owners).filter((line) => !setup.usualWording.includes(wordingOf(line)));
  return (
    remarksIn(run.steps.slice(0, typedBy)).length === 0 &&
    !remarksIn(opening).some((line) => complaint.test(line))
  );
}

/** The result of `attempt` for the first of a round's examples that the program accepts. */
export function firstAccepted<T>(
  { isNarrow }: EncounterSetup,
  { examples }: RoundCase,
  attempt: (example: RoundExample) => T | undefined,
): T | undefined {
  for (const example of examples.slice(isNarrow ? 1 : 0)) {
    const result = attempt(example);
    if (result) return result;
  }
  return undefined;
}

export function playIfAccepted(setup: EncounterSetup, example: RoundExample): PlayedRound | undefined {
  const played = play(setup, example);
  return isAccepted(setup, played) ? played : undefined;
}

export const withThrowersSwapped = (setup: EncounterSetup): EncounterSetup => ({
  ...setup,
  throwsAt: mapPair(setup.throwsAt, (_, side: Side) => setup.throwsAt[otherSide(side)]),
});
