import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { Case } from '../../../../machines/classroom/questions/case.ts';
import { roundCases } from '../../../../machines/classroom/tasks/encounter/cases.ts';
import {
  type Attributes,
  answerRound,
  mirrored,
  type RoundExample,
} from '../../../../machines/classroom/tasks/encounter/examples.ts';
import { createStream } from '../../../../machines/dice/stream.ts';
import { mapPair, otherSide, type Side, withSide } from '../../../../machines/lists.ts';
import { type Attribute, attributes } from '../../../../machines/roster/character.ts';
import { remembered } from '../../runs/cache.ts';

// The rounds that are played. They are all made from the task's cases.

/** Both strengths go up by 1 and both skills by 2. No modifier changes, so each number moves with its attribute. */
export const shift: Attributes = { strength: 1, skill: 2 };

const withEach = (example: RoundExample, change: (own: Attributes, other: Attributes) => Attributes) => ({
  ...example,
  characters: mapPair(example.characters, (own, side) => change(own, example.characters[otherSide(side)])),
});

export const shifted = (example: RoundExample) =>
  withEach(example, ({ strength, skill }) => ({
    strength: strength + shift.strength,
    skill: skill + shift.skill,
  }));

export const raised = (example: RoundExample, attribute: Attribute, by: number) =>
  withEach(example, (own) => ({ ...own, [attribute]: own[attribute] + by }));

export const otherAttribute = (attribute: Attribute) => (attribute === 'strength' ? 'skill' : 'strength');

export function loserOf(example: RoundExample): Side | undefined {
  const { winner } = answerRound(example);
  return winner === undefined ? undefined : otherSide(winner);
}

/** The loser's attribute minus the modifier, which may be below 0. */
export const leftOf = (example: RoundExample, attribute: Attribute) =>
  example.characters[loserOf(example) ?? 0][attribute] - answerRound(example).modifiers[attribute];

/** The same round, with the loser's attribute raised just enough to stay above 0. */
export function spared(example: RoundExample, attribute: Attribute): RoundExample {
  if (leftOf(example, attribute) > 0) return example;
  const loser = loserOf(example) ?? 0;
  const higher = { ...example.characters[loser], [attribute]: example.characters[loser][attribute] + 1 };
  return spared({ ...example, characters: withSide(example.characters, loser, higher) }, attribute);
}

export type RoundKind = 'plain' | 'tie' | 'floor' | 'death';

function topicOf(example: RoundExample): RoundKind {
  if (loserOf(example) === undefined) return 'tie';
  if (leftOf(example, 'strength') <= 0) return 'death';
  return leftOf(example, 'skill') <= 0 ? 'floor' : 'plain';
}

/** No attribute before or after the round is equal to another of its kind, unless a modifier of 0 makes it so. */
function isClear(example: RoundExample): boolean {
  const { after, modifiers } = answerRound(example);
  return attributes.every((attribute) => {
    const values = [...example.characters, ...after].map((each) => each[attribute]);
    const isSpared =
      leftOf(example, attribute) > 0 || answerRound(spared(example, attribute)).modifiers[attribute] > 0;
    return (
      isSpared && new Set(values).size === (modifiers[attribute] === 0 || topicOf(example) === 'tie' ? 2 : 4)
    );
  });
}

/** The values that a rolled character can have. */
export const rollable = { min: 10, max: 22 };

/** Many programs refuse values outside a range. If a case's example is refused, one from these ranges is tried. */
const narrowRanges = [{ min: 1, max: 20 }, rollable];

function examplesOf({ example, fits }: Case<RoundExample>): RoundExample[] {
  const stream = createStream(1);
  const narrow = narrowRanges.flatMap(({ min, max }) => {
    // Both attributes leave room for the larger shift, since some cases swap strength with skill.
    const pick = () => uniformInt(stream, min, max - shift.skill);
    for (let tries = 0; tries < 3000; tries++) {
      const drawn = withEach(example, () => ({ strength: pick(), skill: pick() }));
      if (fits(drawn) && isClear(drawn)) return [drawn];
    }
    return [];
  });
  return [example, ...narrow];
}

export interface RoundCase {
  readonly name: string;
  readonly topic: RoundKind;
  /** Whether it is a normal case, in which both modifiers count. */
  readonly isNormal: boolean;
  /** Examples of one case, to be tried in turn until the program accepts one. */
  readonly examples: readonly RoundExample[];
}

/** A variation has a pattern for the names of the cases that it suits, and changes their names and their examples. */
type Variation = readonly [RegExp, (name: string) => string, (example: RoundExample) => RoundExample];

/** Each change makes another case, which catches a slip that is made in one attribute or one branch alone. */
const changes: readonly Variation[] = [
  [
    /one wins|weaker/,
    (name) => `${name}, and the stronger has less skill`,
    (example) => ({
      ...withEach(example, ({ strength }, { skill }) => ({ strength, skill })),
      throws: [example.throws[0], example.throws[0] - 1],
    }),
  ],
  [
    /strength gap|strength 1/,
    (name) => name.replace('strength', 'skill'),
    (example) => withEach(example, ({ strength, skill }) => ({ strength: skill, skill: strength })),
  ],
  [/gap of 4/, () => 'equal characters', (example) => withEach(example, () => example.characters[1])],
  [
    /gap of 4/,
    () => 'gaps of 1, and the lowest throws',
    ({ characters: [, own] }) => ({
      characters: [{ strength: own.strength - 1, skill: own.skill - 1 }, own],
      throws: [2, 1],
    }),
  ],
  [
    /death below/,
    () => 'a death, when the skill runs out too',
    (example) => ({
      ...example,
      characters: mapPair(example.characters, (own, side) => ({
        ...own,
        skill: side === loserOf(example) ? 1 : 18,
      })),
    }),
  ],
];

function listRounds(): RoundCase[] {
  const rounds = roundCases.flatMap((each) => {
    const { name, kind, example } = each;
    const round = { name, topic: topicOf(example), isNormal: kind === 'normal', examples: examplesOf(each) };
    const changed = changes
      .filter(([names]) => names.test(name))
      .map(([, rename, change]) => ({
        ...round,
        name: rename(name),
        examples: round.examples.map(change).filter((other) => topicOf(other) === round.topic),
      }));
    return [round, ...changed];
  });
  const swapSides = (name: string) => name.replace(/one|two/, (side) => (side === 'one' ? 'two' : 'one'));
  return rounds.flatMap((round) => [
    round,
    { ...round, name: swapSides(round.name), examples: round.examples.map(mirrored) },
  ]);
}

/** Every case from both sides. The search for narrow examples is made once, when it is first needed. */
export const allRounds = remembered(listRounds);
