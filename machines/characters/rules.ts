import type { Limits } from '../input.ts';
import type { Attribute } from '../roster/character.ts';

export const baseAttribute = 10;
export const attributeFrom = (d12: number, d4: number) => baseAttribute + Math.floor(d12 / d4);

/** These limits apply only to typed attributes, since an encounter can take an attribute higher. */
export const typedLimits: Readonly<Record<Attribute, Limits>> = {
  strength: { what: 'Strength', min: 1, max: 9999 },
  skill: { what: 'Skill', min: 0, max: 9999 },
};
