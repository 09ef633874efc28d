import * as v from 'valibot';
import type { Limits } from './input.ts';
import { hasControlCharacter } from './names.ts';

export const whole = (min: number) => v.pipe(v.number(), v.safeInteger(), v.minValue(min));
export const within = ({ min, max }: Limits) => v.pipe(whole(min), v.maxValue(max));
export const pair = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(v.strictTuple([item, item]), v.readonly());
export const listOf = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.readonly());

export const printableText = v.pipe(
  v.string(),
  v.check((text) => !hasControlCharacter(text)),
);

/** A stored name is checked less strictly than a typed one, since a spreadsheet may hold any name. */
export const storedName = v.pipe(printableText, v.nonEmpty());

export const character = (leastStrength: number) =>
  v.object({ name: storedName, strength: whole(leastStrength), skill: whole(0) });
