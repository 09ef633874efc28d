import { type Attribute, attributes } from '../../../characters/rules.ts';
import { bothSides, mapPair, otherSide, type Pair, type Side } from '../../../lists.ts';
import { answerRound, type RoundExample } from '../../examples.ts';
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
} from '../driving/conversation.ts';
import { memory } from '../memory.ts';
import { isClose, markedLines, type Owners, type Shown, shownIn, wordingOf } from '../reading.ts';
import type { Draw, Runnable } from '../run.ts';
import { isBroken } from '../trouble.ts';
import { type Round, shift, shifted } from './rounds.ts';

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

/** A round, with the numbers in its outcome that are a strength or a skill. */
export interface Observed extends Played {
  readonly values: Readonly<Record<Attribute, readonly Shown[]>>;
  /** The numbers that depend on the attributes in any way. */
  readonly moving: readonly Shown[];
  readonly runs: readonly Run[];
}

/** The keys of the numbers that are strengths, that are skills, and that depend on the attributes at all. */
type Layout = Readonly<Record<Attribute | 'moving', readonly string[]>>;

function layoutOf({ shown }: Played, moved: Played): Layout {
  const keysWhere = (test: (before: Shown, after: Shown) => boolean) =>
    shown
      .filter((before) => moved.shown.some((after) => after.key === before.key && test(before, after)))
      .map(({ key }) => key);
  const movesBy = (step: number) =>
    keysWhere(
      (before, after) =>
        isClose(after.value, before.value + step) || isClose(Number(after.text), Number(before.text) + step),
    );
  return {
    strength: movesBy(shift.strength),
    skill: movesBy(shift.skill),
    moving: keysWhere((before, after) => before.value !== after.value),
  };
}

function withLayout(played: Played, layout: Layout, runs: readonly Run[]): Observed {
  const at = (keys: readonly string[]) => played.shown.filter(({ key }) => keys.includes(key));
  return {
    ...played,
    values: { strength: at(layout.strength), skill: at(layout.skill) },
    moving: at(layout.moving),
    runs,
  };
}

const showsAllRight = ({ example, values }: Observed) =>
  answerRound(example).after.every((after) =>
    attributes.every((each) => values[each].some(({ value }) => value === after[each])),
  );

const rememberLayouts = memory<Layout[]>();

/**
 * Plays a round, and again shifted to learn which numbers are which. The second run is left out if an earlier round
 * had its numbers in the same places, and all four new values are there. Nothing if the program refuses a value.
 */
export function observe(arena: Arena, example: RoundExample): Observed | undefined {
  const played = play(arena, example);
  if (!isAccepted(arena, played)) return undefined;
  const layouts = rememberLayouts(
    arena.program,
    played.shown.map(({ key }) => key),
    () => [],
  );
  const known = layouts.map((layout) => withLayout(played, layout, [played.run])).find(showsAllRight);
  if (known) return known;
  const moved = isBroken(played.run) ? played : play(arena, shifted(example));
  if (!isAccepted(arena, moved)) return undefined;
  const layout = layoutOf(played, moved);
  layouts.push(layout);
  return withLayout(played, layout, [played.run, moved.run]);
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
