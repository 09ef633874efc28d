import {
  answerRound,
  mirrored,
  type RoundExample,
} from '../../../../machines/classroom/tasks/encounter/examples.ts';
import { bothSides, countOf, type Pair, type Side, sum } from '../../../../machines/lists.ts';
import { type Attribute, attributes } from '../../../../machines/roster/character.ts';
import { isBroken } from '../../runs/broken-runs.ts';
import type { Program } from '../../runs/program.ts';
import { findPlan } from '../../runs/prompts/search.ts';
import { askedIn, fieldsIn, type Run, stepsAfter, textOf, throwsIn } from '../../runs/prompts/steps.ts';
import { markedLines, mentions, numbersIn, wordingOf } from '../../runs/reading.ts';
import { shownIn } from '../ocr/reading.ts';
import { namedNumbers } from './naming.ts';
import { type ObservedRound, observe, rightValuesIn } from './observing.ts';
import { learnOwners } from './owners.ts';
import {
  afterTyping,
  attributeQuestions,
  attributesGiven,
  type EncounterSetup,
  type Entry,
  enter,
  middleFace,
  play,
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

const enterUsual = (entry: Entry, changed?: { nth: number; face: number }, example = usual) =>
  enter(entry, example, (draw, nth, steps) => {
    if (nth === changed?.nth) return changed.face;
    const most = attributesGiven(steps) < 4 ? 10 * mostThrows : mostThrows;
    return throwsIn(afterTyping(steps)).length < most ? middleFace(draw) : undefined;
  });

/** The progress of a run that plays a round, and then breaks. */
const brokenRound = 5 / 6;

function progressOf(run: Run): number {
  const given = fieldsIn(attributeQuestions(run.steps));
  const typed = attributes.map((attribute) => countOf(given, attribute));
  const isTyped = typed.every((count) => count === 2);
  const isThrown = throwsIn(run.steps).length >= 2 && afterTyping(run.steps).length > 0;
  if (isTyped && isThrown) return isBroken(run) ? brokenRound : 1;
  return Math.min(attributesGiven(run.steps), 4) / 6;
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

/** Counts how many of 8 new values are right: first with the throws as they are assigned, and then with them swapped. */
export function fitsOf(setup: EncounterSetup): Pair<number> {
  const examples = [usual, { ...mirrored(usual), throws: usual.throws }];
  const rounds = examples.flatMap((example) => observe(setup, example) ?? []);
  const fitFor = (throws: Pair<number>) =>
    sum(rounds.map((round) => rightValuesIn({ ...round, example: { ...round.example, throws } })));
  return [fitFor(usual.throws), fitFor(mirrored(usual).throws)];
}

/** Some programs show the new values only when the next round begins, or when a menu is asked for them. */
function withValuesShown(setup: EncounterSetup): EncounterSetup {
  const showsChange = ({ values }: ObservedRound) =>
    attributes.some((attribute) =>
      values[attribute].some(({ value }) => usual.characters.every((each) => each[attribute] !== value)),
    );
  const works = (each: EncounterSetup) => {
    const observed = observe(each, usual);
    return observed !== undefined && showsChange(observed);
  };
  const { run } = play(setup, usual);
  if (isBroken(run)) return setup;
  const asksMore = askedIn(afterTyping(run.steps)).length > 0;
  const ways = [setup, { ...setup, goesOn: asksMore }, { ...setup, throwsOn: true }];
  const found = [...ways, { ...setup, goesOn: asksMore, throwsOn: true }].find(works);
  if (found || !asksMore) return found ?? setup;
  const { plan, progress } = findPlan(
    setup.program,
    (each) => play({ ...setup, plan: each }, usual).run,
    ({ steps }) =>
      Number(
        answerRound(usual).after.every(({ strength }) => mentions(textOf(afterTyping(steps)), strength)),
      ),
    setup.plan,
  );
  return progress === 1 && works({ ...setup, plan }) ? { ...setup, plan } : setup;
}

const rollingOrders = [attributes, attributes.toReversed()].flatMap((order) => [
  bothSides.flatMap((side) => order.map((attribute) => [side, attribute] as const)),
  order.flatMap((attribute) => bothSides.map((side) => [side, attribute] as const)),
]);

/** A program that rolls its characters is given them through its dice, in the order that makes it show the right ones. */
function learnRolled(start: Entry, found: Run) {
  const sizes = throwsIn(found.steps).map(({ sides }) => sides);
  if (attributesGiven(found.steps) > 0 || !/^(?:12,4,|4,12,){4}6,6\b/.test(sizes.join())) return undefined;
  for (const rolled of rollingOrders) {
    const run = enterUsual({ ...start, rolled });
    const { owners } = learnOwners(run);
    const fight = stepsAfter(run.steps, throwsIn(run.steps)[9]);
    const outcome = markedLines(textOf(run.steps.slice(0, run.steps.length - fight.length)), owners);
    const values = { strength: [], skill: [] };
    const numbers = namedNumbers({ example: usual, outcome, shown: shownIn(outcome), values });
    const isShown = ([side, attribute]: readonly [Side, Attribute]) =>
      numbers.some(
        (each) =>
          each.side === side &&
          each.attribute === attribute &&
          each.value === usual.characters[side][attribute],
      );
    if (rolled.every(isShown)) return { rolled, run, throwsAt: [8, 9] };
  }
  return undefined;
}

/** Learns how to play a round. If that cannot be done, this returns the run that got furthest. */
export function learnSetup(program: Program): EncounterSetup | Run {
  const start = { program, skillsReversed: false, goesOn: false, throwsOn: false };
  const found = findPlan(program, (each) => enterUsual({ ...start, plan: each }), progressOf);
  const entry = { ...start, plan: found.plan };
  // A crash in one branch leaves the other branches to be judged.
  const isPlayable =
    found.progress === 1 || (found.progress === brokenRound && found.run.ending.type === 'crash');
  const way = isPlayable
    ? { rolled: undefined, run: found.run, throwsAt: throwsThatCount(entry, found.run) }
    : learnRolled(entry, found.run);
  const [first, second] = way?.throwsAt ?? [];
  if (!way || first === undefined || second === undefined) return found.run;
  const { run, rolled } = way;
  const learnt = { ...entry, rolled, throwsAt: [first, second] as const, accepted: run, ...learnOwners(run) };
  const mirror = enterUsual(learnt, undefined, mirrored(usual));
  const usualWording = [run, mirror].flatMap(({ steps }) =>
    markedLines(textOf(steps), learnt.owners).map(wordingOf),
  );
  return withValuesShown({ ...learnt, usualWording });
}
