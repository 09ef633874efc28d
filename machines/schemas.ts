import * as v from 'valibot';
import type { Limits } from './input.ts';
import { hasControlCharacter } from './names.ts';

// The pieces from which a stored file's schema is made.

export const whole = (min: number) => v.pipe(v.number(), v.safeInteger(), v.minValue(min));
export const within = ({ min, max }: Limits) => v.pipe(whole(min), v.maxValue(max));
export const pair = <Item extends v.GenericSchema>(item: Item) => v.strictTuple([item, item]);

/** Looser than a typed name, since a roster from a spreadsheet may hold names that cannot be typed. */
export const storedName = v.pipe(
  v.string(),
  v.check((text) => text !== '' && !hasControlCharacter(text)),
);

export const character = (leastStrength: number) =>
  v.object({ name: storedName, strength: whole(leastStrength), skill: whole(0) });
