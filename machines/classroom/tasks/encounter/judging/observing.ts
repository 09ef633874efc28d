import { type Attribute, attributes } from '../../../../roster/character.ts';
import { answerRound, type RoundExample } from '../../../examples.ts';
import { memory } from '../../../marking/memory.ts';
import type { Run } from '../../../marking/prompts/conversation.ts';
import { isClose, type Shown } from '../../../marking/reading.ts';
import { isBroken } from '../../../marking/trouble.ts';
import { type Arena, type Played, playIfAccepted } from './playing.ts';
import { shift, shifted } from './rounds.ts';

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
  const played = playIfAccepted(arena, example);
  if (!played) return undefined;
  const layouts = rememberLayouts(
    arena.program,
    played.shown.map(({ key }) => key),
    () => [],
  );
  const known = layouts.map((layout) => withLayout(played, layout, [played.run])).find(showsAllRight);
  if (known) return known;
  const moved = isBroken(played.run) ? played : playIfAccepted(arena, shifted(example));
  if (!moved) return undefined;
  const layout = layoutOf(played, moved);
  layouts.push(layout);
  return withLayout(played, layout, [played.run, moved.run]);
}
