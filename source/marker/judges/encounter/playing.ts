import type { RoundExample } from '../../../../machines/classroom/tasks/encounter/examples.ts';
import { bothSides, mapPair, type Pair, type Side } from '../../../../machines/lists.ts';
import { type Attribute, attributes } from '../../../../machines/roster/character.ts';
import { isBroken } from '../../runs/broken-runs.ts';
import { cachePerProgram } from '../../runs/cache.ts';
import type { Draw, Program } from '../../runs/program.ts';
import { converse, type Plan } from '../../runs/prompts/conversation.ts';
import {
  type Asked,
  askedIn,
  fieldsIn,
  type Run,
  type Step,
  stepsAfter,
  textOf,
  throwsIn,
  timesThrown,
} from '../../runs/prompts/steps.ts';
import { markedLines, type Owners, wordingOf } from '../../runs/reading.ts';
import type { Judgement } from '../../runs/result.ts';
import { type ShownNumber, shownIn } from '../ocr/reading.ts';
import { type RoundCase, rollable } from './rounds.ts';

/** What the marker has learnt about how to play a round of one program. */
export interface EncounterSetup {
  readonly program: Program;
  readonly plan: Plan;
  /** Which of the program's throws, counting from 0, belongs to each character. */
  readonly throwsAt: Pair<number>;
  /** Whether the second character's skill is asked for before the first's. */
  readonly skillsReversed: boolean;
  /** The order in which the attributes are rolled, if the program rolls them and does not ask for them. */
  readonly rolled?: readonly (readonly [Side, Attribute])[] | undefined;
  /** Whether to say yes to another round. */
  readonly goesOn: boolean;
  /** Whether to let it go on throwing. Each later round is a tie, so the values stay as the first one left them. */
  readonly throwsOn: boolean;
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

export const untilTyped = (steps: readonly Step[]) =>
  steps.slice(0, steps.length - afterTyping(steps).length);

export type Entry = Pick<EncounterSetup, 'program' | 'plan' | 'skillsReversed' | 'goesOn' | 'rolled'>;

export const hasCharacters = ({ rolled }: Pick<Entry, 'rolled'>, steps: readonly Step[]) =>
  rolled ? timesThrown(steps, 12) + timesThrown(steps, 4) >= 8 : attributesGiven(steps) >= 4;

export function enter(
  { program, plan, skillsReversed, goesOn, rolled }: Entry,
  { characters }: RoundExample,
  face: (draw: Draw, nth: number, steps: readonly Step[]) => number | undefined,
): Run {
  /** The face of a d12 or a d4 that gives a rolled attribute the example's value. */
  function rolledFace({ sides }: Draw, steps: readonly Step[]): number | undefined {
    const next = sides === 12 || sides === 4 ? rolled?.[timesThrown(steps, sides)] : undefined;
    if (!next) return undefined;
    const added = characters[next[0]][next[1]] - rollable.min;
    if (sides === 4) return added > 0 ? 1 : 4;
    return Math.min(Math.max(1, added), sides);
  }
  return converse(program, plan, {
    topic:
      /encounter|fight|battle|duel|combat|attack|start|play|begin|enter|set |input|type|manual|task ?(?:3|three)/,
    wantsMore: (steps) =>
      goesOn || !hasCharacters({ rolled }, steps) || throwsIn(steps).length < (rolled ? 10 : 2),
    number: (field, nth) =>
      isAttribute(field)
        ? characters[field === 'skill' && skillsReversed ? 1 - nth : nth]?.[field]
        : undefined,
    face: (draw, steps) => rolledFace(draw, steps) ?? face(draw, throwsIn(steps).length, steps),
  });
}

export const middleFace = ({ sides }: Draw) => Math.ceil(sides / 2);

export interface PlayedRound {
  readonly example: RoundExample;
  readonly run: Run;
  /** All that was shown after the attributes were typed. */
  readonly lines: readonly string[];
  /** The lines that were shown after both dice were thrown, and their numbers. */
  readonly outcome: readonly string[];
  readonly shown: readonly ShownNumber[];
  /** Whether the program was led on past its first round. */
  readonly goesOn: boolean;
}

export const isStoppedAtThrow = ({ ending, steps }: Run) => {
  const last = steps.at(-1);
  return ending.type === 'stopped' && !(last?.type === 'asked' && last.reply === undefined);
};

/** Whether the run got to its end, to another round, or to a prompt for two new characters. */
export function isComplete({ run }: PlayedRound): boolean {
  const last = askedIn(run.steps).at(-1);
  return !isBroken(run) && (last?.reply !== undefined || last?.question.kind !== 'unknown');
}

/** If a die is too small for the example's throws, other throws with the same winner take their place. */
function fitted(example: RoundExample, sides: number): RoundExample {
  const excess = Math.max(...example.throws) - sides;
  if (excess <= 0) return example;
  return { ...example, throws: mapPair(example.throws, (face) => Math.max(1, face - excess)) };
}

const mostLaterThrows = 40;
const cachedRounds = cachePerProgram<PlayedRound>();

/** Plays one round, and stops a program that goes on to throw for a second, unless the set-up says otherwise. */
export function play(setup: EncounterSetup, given: RoundExample): PlayedRound {
  const { program, plan, throwsAt, goesOn, throwsOn } = setup;
  return cachedRounds(program, [given, [...plan], throwsAt, goesOn, throwsOn], () => {
    const sizes = throwsAt.map((nth) => throwsIn(setup.accepted.steps)[nth]?.sides ?? 6);
    const example = fitted(given, Math.min(...sizes));
    const last = Math.max(...throwsAt);
    const run = enter(setup, example, (draw, nth, steps) => {
      const side = bothSides.find((each) => throwsAt[each] === nth);
      if (side !== undefined) return Math.min(example.throws[side], draw.sides);
      const isLater = nth > last + (throwsOn ? mostLaterThrows : 0) && hasCharacters(setup, steps);
      return isLater && [6, ...sizes].includes(draw.sides) ? undefined : middleFace(draw);
    });
    const steps = afterTyping(run.steps);
    const outcome = markedLines(textOf(stepsAfter(steps, throwsIn(run.steps)[last])), setup.owners);
    const lines = markedLines(textOf(steps), setup.owners);
    const focused = { ...run, focus: throwsIn(run.steps)[last] };
    return { example, run: focused, lines, outcome, shown: shownIn(outcome), goesOn: goesOn || throwsOn };
  });
}

const complaint =
  /invalid|too (?:high|low|big|small|large|much|strong|weak)|must be|maximum|minimum|default|range|between|not allowed|try again|limit|capped/;

/** A program may refuse a value, or put another in its place. Then the round says nothing about its rules. */
function isAccepted(setup: EncounterSetup, { example, run }: PlayedRound): boolean {
  const values = example.characters.flatMap((each) => attributes.map((attribute) => each[attribute]));
  const isAnyOutside = (min: number, max: number) => values.some((value) => value < min || value > max);
  const prompts = attributeQuestions(run.steps).map(({ question }) => question.words);
  const stated = [...prompts.join('\n').matchAll(/(\d+) ?(?:-|to|and) ?(\d\d+)/g)];
  if (stated.some(([, min, max]) => isAnyOutside(Number(min), Number(max)))) return false;

  const isUnusual = isAnyOutside(rollable.min, rollable.max);
  if (setup.rolled && isUnusual) return false;
  const lastThrow = throwsIn(run.steps)[Math.max(...setup.throwsAt)];
  if (!lastThrow) {
    // A program may raise an error on purpose, to refuse a value.
    const isRaised =
      run.ending.type === 'crash' && /^(?:Value|Assertion)Error|^Exception/.test(run.ending.error);
    return isBroken(run) && !(isRaised && isUnusual);
  }
  const keysOf = (steps: readonly Step[]) => attributeQuestions(steps).map(({ question }) => question.key);
  if (keysOf(run.steps).join() !== keysOf(setup.accepted.steps).join()) return false;
  if (!isUnusual) return true;
  // A program that throws before it asks has not begun its round when it asks for the last value again.
  const fields = fieldsIn(run.steps).filter(isAttribute);
  const isAskedAgain = fields.length === 5 && fields[4] === fields[3] && fields[4] !== fields[0];
  if (isAskedAgain && !afterTyping(run.steps).includes(lastThrow)) return false;

  const typedBy = untilTyped(run.steps).length;
  const remarksBefore = (end: number) =>
    markedLines(textOf(run.steps.slice(0, end)), setup.owners).filter(
      (line) => !setup.usualWording.includes(wordingOf(line)),
    );
  const remarks = remarksBefore(Math.max(typedBy, run.steps.indexOf(lastThrow)));
  // Every case also has smaller values, so a large example is dropped if the program makes any remark on it.
  if (isAnyOutside(1, rollable.max)) return remarks.length === 0;
  return (
    !remarks.some((line) => complaint.test(line)) && !remarksBefore(typedBy).some((line) => /\d/.test(line))
  );
}

/** The result of `attempt` for the first of a round's examples that the program accepts. */
export const firstAccepted = <T>(
  { isNarrow }: EncounterSetup,
  { examples }: RoundCase,
  attempt: (example: RoundExample) => T | undefined,
) =>
  examples
    .slice(isNarrow ? 1 : 0)
    .reduce<T | undefined>((found, example) => found ?? attempt(example), undefined);

export function playIfAccepted(setup: EncounterSetup, example: RoundExample): PlayedRound | undefined {
  const played = play(setup, example);
  return isAccepted(setup, played) ? played : undefined;
}

/** Fails a rule, with this round as its case. */
export function failedRound(
  { names }: EncounterSetup,
  { example, run, round }: PlayedRound & { readonly round?: RoundCase },
  details: Pick<Judgement, 'expected' | 'got' | 'slip' | 'clue'>,
): Judgement {
  const sides = example.characters.map(
    ({ strength, skill }, side) =>
      `${names[side]} (strength ${strength}, skill ${skill}) throws ${example.throws[side]}`,
  );
  return {
    verdict: 'fail',
    case: `${sides.join(', and ')}${round ? `: ${round.name}` : ''}`,
    run,
    ...details,
  };
}
