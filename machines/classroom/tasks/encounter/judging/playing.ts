import { bothSides, mapPair, otherSide, type Pair, type Side } from '../../../../lists.ts';
import { attributes } from '../../../../roster/character.ts';
import type { RoundExample } from '../../../examples.ts';
import {
  type Asked,
  askedIn,
  converse,
  fieldsIn,
  type Plan,
  type Run,
  type Step,
  stepsAfter,
  textOf,
  throwsIn,
} from '../../../marking/prompts/conversation.ts';
import { markedLines, type Owners, type Shown, shownIn, wordingOf } from '../../../marking/reading.ts';
import type { Draw, Runnable } from '../../../marking/run.ts';
import { isBroken } from '../../../marking/trouble.ts';
import type { Round } from './rounds.ts';

/** What calibration has learnt about a program. */
export interface Arena {
  readonly program: Runnable;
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
  /** The wording of the lines in that run and in its mirror. */
  readonly usualWording: readonly string[];
}

const isAttribute = (field: string) => field === 'strength' || field === 'skill';
export const attributesGiven = (steps: readonly Step[]) => fieldsIn(steps).filter(isAttribute).length;
export const attributeQuestions = (steps: readonly Step[]): Asked[] =>
  askedIn(steps).filter(({ question, reply }) => reply !== undefined && question.fields.some(isAttribute));

/** The steps after the last attribute was typed. */
export const afterTyping = (steps: readonly Step[]) => stepsAfter(steps, attributeQuestions(steps).at(-1));

export function enter(
  { program, plan, skillsReversed, goesOn }: Pick<Arena, 'program' | 'plan' | 'skillsReversed' | 'goesOn'>,
  { characters }: RoundExample,
  face: (draw: Draw, nth: number, steps: readonly Step[]) => number | undefined,
): Run {
  return converse(program, plan, {
    topic:
      /encounter|fight|battle|duel|combat|attack|start|play|begin|enter|set |input|type|manual|task ?(?:3|three)/,
    wantsMore: (steps) => goesOn || attributesGiven(steps) < 4 || throwsIn(steps).length < 2,
    attribute: (attribute, nth) =>
      characters[attribute === 'skill' && skillsReversed ? 1 - nth : nth]?.[attribute],
    face: (draw, steps) => face(draw, throwsIn(steps).length, steps),
  });
}

export const middleFace = ({ sides }: Draw) => Math.ceil(sides / 2);

export interface Played {
  readonly example: RoundExample;
  readonly run: Run;
  /** All that was shown after the attributes were typed. */
  readonly lines: readonly string[];
  /** The numbers that were shown after both throws as well. */
  readonly shown: readonly Shown[];
}

/** Plays one round, and stops a program that goes on to throw for a second. */
export function play(arena: Arena, example: RoundExample): Played {
  const last = Math.max(...arena.throwsAt);
  const run = enter(arena, example, (draw, nth, steps) => {
    const side = bothSides.find((each) => arena.throwsAt[each] === nth);
    if (side !== undefined) return Math.min(example.throws[side], draw.sides);
    return nth > last && draw.sides === 6 && attributesGiven(steps) >= 4 ? undefined : middleFace(draw);
  });
  const steps = afterTyping(run.steps);
  const outcome = stepsAfter(steps, throwsIn(run.steps)[last]);
  return {
    example,
    run,
    lines: markedLines(textOf(steps), arena.owners),
    shown: shownIn(markedLines(textOf(outcome), arena.owners)),
  };
}

const complaint =
  /invalid|too (?:high|low|big|small|large|much|strong|weak)|must be|maximum|minimum|default|range|between|not allowed|try again|limit|capped/;

/** A program may refuse a value, or put another in its place. Then the round says nothing about its rules. */
function isAccepted(arena: Arena, { example, run }: Played): boolean {
  const keysOf = (steps: readonly Step[]) =>
    attributeQuestions(steps)
      .map(({ question }) => question.key)
      .join();
  if (keysOf(run.steps) !== keysOf(arena.accepted.steps)) return false;
  const values = example.characters.flatMap((each) => attributes.map((attribute) => each[attribute]));
  const prompts = attributeQuestions(run.steps)
    .map(({ question }) => question.words)
    .join('\n');
  const stated = [...prompts.matchAll(/(\d+) ?(?:-|to|and) ?(\d\d+)/g)];
  if (stated.some(([, min, max]) => values.some((value) => value < Number(min) || value > Number(max))))
    return false;

  const lastThrow = throwsIn(run.steps)[Math.max(...arena.throwsAt)];
  if (!lastThrow) return isBroken(run);
  const typedBy = run.steps.length - afterTyping(run.steps).length;
  const isAskedAgain = attributesGiven(run.steps) > 4 && run.steps.indexOf(lastThrow) < typedBy;
  const opening = run.steps.slice(
    0,
    isAskedAgain ? undefined : Math.max(typedBy, run.steps.indexOf(lastThrow)),
  );

  const remarksIn = (steps: readonly Step[]) =>
    markedLines(textOf(steps), arena.owners).filter((line) => !arena.usualWording.includes(wordingOf(line)));
  return (
    remarksIn(run.steps.slice(0, typedBy)).length === 0 &&
    !remarksIn(opening).some((line) => complaint.test(line))
  );
}

/** The result of `attempt` for the first of a round's examples that the program accepts. */
export function firstAccepted<T>(
  { isNarrow }: Arena,
  { examples }: Round,
  attempt: (example: RoundExample) => T | undefined,
): T | undefined {
  for (const example of examples.slice(isNarrow ? 1 : 0)) {
    const result = attempt(example);
    if (result) return result;
  }
  return undefined;
}

export function playIfAccepted(arena: Arena, example: RoundExample): Played | undefined {
  const played = play(arena, example);
  return isAccepted(arena, played) ? played : undefined;
}

export const withThrowersSwapped = (arena: Arena): Arena => ({
  ...arena,
  throwsAt: mapPair(arena.throwsAt, (_, side: Side) => arena.throwsAt[otherSide(side)]),
});
