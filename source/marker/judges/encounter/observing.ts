import { answerRound, type RoundExample } from '../../../../machines/classroom/tasks/encounter/examples.ts';
import { type Attribute, attributes } from '../../../../machines/roster/character.ts';
import { cachePerProgram } from '../../runs/cache.ts';
import type { Run } from '../../runs/prompts/steps.ts';
import { isClose } from '../../runs/reading.ts';
import type { ShownNumber } from '../ocr/reading.ts';
import { type EncounterSetup, isStoppedAtThrow, type PlayedRound, playIfAccepted } from './playing.ts';
import { shift, shifted } from './rounds.ts';

/** A round, with the numbers in its outcome that are a strength or a skill. */
export interface ObservedRound extends PlayedRound {
  readonly values: Readonly<Record<Attribute, readonly ShownNumber[]>>;
  /** The numbers that depend on the attributes in any way. */
  readonly moving: readonly ShownNumber[];
  readonly runs: readonly Run[];
}

/** The keys of the numbers that are strengths, that are skills, and that depend on the attributes at all. */
type Layout = Readonly<Record<Attribute | 'moving', readonly string[]>>;

function layoutOf({ shown }: PlayedRound, moved: PlayedRound): Layout {
  const keysWhere = (test: (before: ShownNumber, after: ShownNumber) => boolean) =>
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

function withLayout(played: PlayedRound, layout: Layout, runs: readonly Run[]): ObservedRound {
  const at = (keys: readonly string[]) => played.shown.filter(({ key }) => keys.includes(key));
  return {
    ...played,
    values: { strength: at(layout.strength), skill: at(layout.skill) },
    moving: at(layout.moving),
    runs,
  };
}

/** Counts how many of the four new values are shown. */
export const rightValuesIn = ({ example, values }: ObservedRound) =>
  answerRound(example).after.flatMap((after) =>
    attributes.filter((each) => values[each].some(({ value }) => value === after[each])),
  ).length;

const cachedLayouts = cachePerProgram<Layout[]>();

/**
 * Plays a round, and then again with slightly higher attributes, to learn which numbers are strengths and skills. The
 * second run is skipped if an earlier round already showed that. Returns `undefined` if the program refuses a value.
 */
export function observe(setup: EncounterSetup, example: RoundExample): ObservedRound | undefined {
  const played = playIfAccepted(setup, example);
  if (!played) return undefined;
  const layouts = cachedLayouts(
    setup.program,
    played.shown.map(({ key }) => key),
    () => [],
  );
  const known = layouts
    .map((layout) => withLayout(played, layout, [played.run]))
    .find((each) => rightValuesIn(each) === 4);
  if (known) return known;
  const moved =
    played.shown.length === 0 || played.run.ending.type === 'limit'
      ? played
      : playIfAccepted(setup, shifted(example));
  if (!moved) return undefined;
  const layout = layoutOf(played, moved);
  layouts.push(layout);
  return withLayout(played, layout, [played.run, moved.run]);
}

/** If the program was stopped at a further throw before it had shown its values, it is given that throw. */
export function observeToTheEnd(setup: EncounterSetup, example: RoundExample): ObservedRound | undefined {
  const observed = observe(setup, example);
  const isCutShort =
    observed &&
    isStoppedAtThrow(observed.run) &&
    attributes.some((each) => observed.values[each].length === 0);
  return isCutShort ? observe({ ...setup, throwsOn: true }, example) : observed;
}
