import type { Attribute } from '../../../../machines/roster/character.ts';
import type { Facts } from '../../runs/code.ts';

/** The names that are typed, in turn. No ordinary word contains the first four letters of any of them. */
export const typedNames = ['Imogen', 'Xavier', 'Yvonne', 'Ozias', 'Ulric', 'Kwame'];

export const attributeWords: Readonly<Record<Attribute, RegExp>> = {
  strength: /st[re]{2}n?[gh]|stength|(?<![a-z])str(?![a-z])|\bstrong\b/,
  skill: /skil|(?<![a-z])skl?(?![a-z])/,
};

export const mentionsAttributes = ({ words }: Facts) => /strength|skill/.test(words);
export const mentionsFighting = ({ words, divisors }: Facts) =>
  /modif|encounter|dead|die[sd]\b/.test(words) || divisors.includes(5);
