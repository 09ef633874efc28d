import { bothSides, countOf, mapPair, otherSide, type Pair, type Side } from '../../../../lists.ts';
import { attributes } from '../../../../roster/character.ts';
import { isBroken } from '../../../marking/broken-runs.ts';
import type { Program } from '../../../marking/program.ts';
import { findPlan } from '../../../marking/prompts/search.ts';
import { type Asked, askedIn, fieldsIn, type Run, textOf, throwsIn } from '../../../marking/prompts/steps.ts';
import { markedLines, numbersIn, wordingOf } from '../../../marking/reading.ts';
import { named, numbered } from '../../characters/reading.ts';
import { typedNames } from '../../characters/values.ts';
import { answerRound, mirrored, type RoundExample } from '../examples.ts';
import { observe } from './observing.ts';
import {
  afterTyping,
  attributeQuestions,
  attributesGiven,
  type EncounterSetup,
  enter,
  middleFace,
} from './playing.ts';

// Learns how to enter two characters into a program and play a round, before anything is judged.

/** A rolled character can have these values, so nearly every program accepts them. */
export const usual: RoundExample = {
  characters: [
    { strength: 19, skill: 18 },
    { strength: 13, skill: 11 },
  ],
  throws: [6, 3],
};

const mostThrows = 30;
type Entry = Parameters<typeof enter>[0];

const enterUsual = (entry: Entry, changed?: { nth: number; face: number }, example = usual) =>
  enter(entry, example, (draw, nth, steps) => {
    if (nth === changed?.nth) return changed.face;
    return throwsIn(afterTyping(steps)).length < mostThrows || attributesGiven(steps) < 4
      ? middleFace(draw)
      : undefined;
  });

function progressOf(run: Run): number {
  const given = fieldsIn(attributeQuestions(run.steps));
  const typed = attributes.map((attribute) => countOf(given, attribute));
  const isTyped = typed.every((count) => count === 2);
  const isThrown = throwsIn(run.steps).length >= 2 && afterTyping(run.steps).length > 0;
  if (isTyped && isThrown && !isBroken(run)) return 1;
  return (Math.min(attributesGiven(run.steps), 4) + Number(isTyped && isThrown)) / 6;
}

/** Finds the first two throws that affect the outcome. A program may make others for an animation, or never use them. */
function throwsThatCount(entry: Entry, run: Run): number[] {
  const throws = throwsIn(run.steps).map(({ sides }, nth) => ({ sides, nth }));
  if (throws.length <= 2) return throws.map(({ nth }) => nth);
  const d6s = throws.filter(({ sides }) => sides === 6);
  if (d6s.length === 2) return d6s.map(({ nth }) => nth);
  const found: number[] = [];
  for (const { sides, nth } of [...d6s, ...throws.filter(({ sides }) => sides !== 6)].slice(
    0,
    2 * mostThrows,
  )) {
    const [low, high] = [1, sides].map((face) => {
      const text = textOf(afterTyping(enterUsual(entry, { nth, face }).steps));
      return numbersIn(text)
        .filter((number) => number > sides)
        .join();
    });
    if (low !== high && found.push(nth) === 2) break;
  }
  const afterwards = d6s.filter(({ nth }) => nth >= throws.length - throwsIn(afterTyping(run.steps)).length);
  return found.length === 2
    ? found.sort((one, other) => one - other)
    : afterwards.slice(0, 2).map(({ nth }) => nth);
}

const asksFor = (run: Run, attribute: string) =>
  attributeQuestions(run.steps).filter(({ question }) =>
    question.fields.some(({ name }) => name === attribute),
  );
const wordsOf = (step: Asked | undefined) => step?.question.words.match(/[a-z]{3,}/g) ?? [];
const plainWords =
  /^(?:the|and|now|next|then|for|enter|please|what|value|finally|also|too|their|his|her|its|first|second|one|two|character|player|fighter)$/;

/** Which character each name, number or other word means, going by the prompts in which it appears. */
function learnOwners(run: Run) {
  const [strengths, skills] = [asksFor(run, 'strength'), asksFor(run, 'skill')];
  const sideNamed = (pattern: string, prompts: readonly Asked[]) => {
    const sides = bothSides.filter((side) => new RegExp(pattern).test(prompts[side]?.question.words ?? ''));
    return prompts.length === 2 && sides.length === 1 ? sides[0] : undefined;
  };
  const typed = typedNames.slice(
    0,
    countOf(fieldsIn(run.steps.slice(0, run.steps.length - afterTyping(run.steps).length)), 'name'),
  );
  const late = typedNames.slice(0, Math.min(2, countOf(fieldsIn(run.steps), 'name')));
  const pairs: Pair<string>[] = [mapPair([0, 1], numbered)];
  const [first, second] = typed.length >= 2 ? typed.slice(-2) : late;
  const prompted = bothSides.map((side) => typed.find((name) => sideNamed(named(name), strengths) === side));
  const names = [prompted[0] ?? first, prompted[1] ?? second];
  if (names[0] && names[1] && names[0] !== names[1]) pairs.push([named(names[0]), named(names[1])]);
  const skillsReversed = pairs.some((pair) =>
    pair.every((pattern) => {
      const side = sideNamed(pattern, strengths);
      return side !== undefined && sideNamed(pattern, skills) === otherSide(side);
    }),
  );
  const isBackwards = (pair: Pair<string>) =>
    sideNamed(pair[1], strengths) === 0 && sideNamed(pair[0], strengths) === 1;
  // A word such as "your" can identify a character only if they have no names, since otherwise it is said to both.
  const ownWords = (side: Side) =>
    wordsOf(pairs.length > 1 ? undefined : strengths[side]).filter(
      (word) =>
        !plainWords.test(word) && sideNamed(word, strengths) === side && sideNamed(word, skills) === side,
    );
  const owners = bothSides.map((side) => {
    const patterns = pairs.map((pair) => pair[isBackwards(pair) ? otherSide(side) : side]);
    return new RegExp([...patterns, ...ownWords(side).map((word) => `\\b${word}\\b`)].join('|'), 'g');
  });
  const labels = mapPair([0, 1], (_, side) => (pairs.length > 1 && names[side]) || `Character ${side + 1}`);
  return { owners, skillsReversed, names: labels };
}

/** Counts how many of 8 new values are right: first with the throws as they are assigned, and then with them swapped. */
export function fitsOf(setup: EncounterSetup): Pair<number> {
  const examples = [usual, { ...mirrored(usual), throws: usual.throws }];
  const rounds = examples.flatMap((example) => observe(setup, example) ?? []);
  const fitFor = (throws: Pair<number>) =>
    rounds.flatMap(({ example, values }) =>
      answerRound({ ...example, throws }).after.flatMap((after) =>
        attributes.filter((attribute) => values[attribute].some(({ value }) => value === after[attribute])),
      ),
    ).length;
  return [fitFor(usual.throws), fitFor(mirrored(usual).throws)];
}

/** Learns how to play a round. If that cannot be done, this returns the run that got furthest. */
export function learnSetup(program: Program): EncounterSetup | Run {
  const start = { program, skillsReversed: false, goesOn: false };
  const { plan, run, progress } = findPlan(
    program,
    (each) => enterUsual({ ...start, plan: each }),
    progressOf,
  );
  const [first, second] = progress === 1 ? throwsThatCount({ ...start, plan }, run) : [];
  if (first === undefined || second === undefined) return run;
  const learnt = { ...start, plan, throwsAt: [first, second] as const, accepted: run, ...learnOwners(run) };
  const mirror = enterUsual(learnt, undefined, mirrored(usual));
  const usualWording = [run, mirror].flatMap(({ steps }) =>
    markedLines(textOf(steps), learnt.owners).map(wordingOf),
  );
  const setup = { ...learnt, usualWording };
  const showsValues = (each: EncounterSetup) => (observe(each, usual)?.values.strength.length ?? 0) > 0;
  const asksToGoOn = askedIn(afterTyping(run.steps)).length > 0;
  return asksToGoOn && !showsValues(setup) && showsValues({ ...setup, goesOn: true })
    ? { ...setup, goesOn: true }
    : setup;
}
