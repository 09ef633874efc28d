import type { Attribute } from '../../../../machines/roster/character.ts';
import type { Facts } from '../../runs/code.ts';
import type { Field, Subjects } from '../../runs/prompts/values.ts';

/** The names that are typed, in turn. No ordinary word contains the first four letters of any of them. */
export const typedNames = ['Imogen', 'Xavier', 'Yvonne', 'Ozias', 'Ulric', 'Kwame'];

export const attributeWords: Readonly<Record<Attribute, RegExp>> = {
  strength: /st[re]{2}n?[gh]|stength|(?<![a-z])str(?![a-z])|\bstrong\b/,
  skill: /skil|(?<![a-z])skl?(?![a-z])/,
};

export const characterFields: readonly Field[] = [
  {
    name: 'name',
    words: /\bname|\bcalled\b|\bcall\b|\bwho\b/,
    variable: /name/,
    barePrompt:
      /^\W*(?:enter |the )*(?:(?:first|second|1st|2nd) )?(?:character|player|fighter|hero|warrior)\W*(?:\d|one|two|[ab])?\W*$/,
    texts: typedNames,
  },
  { name: 'strength', words: attributeWords.strength, variable: /stre|(?<![a-z])str?(?![a-z])/ },
  { name: 'skill', words: attributeWords.skill, variable: /skil|skl|(?<![a-z])sk(?![a-z])/ },
];

export const twoCharacters: Subjects = {
  count: 2,
  words: /character|player|fighter|hero/,
  details: /character|name|stat|attrib|strength|skill/,
};

export const mentionsAttributes = ({ words }: Facts) => /strength|skill/.test(words);
export const mentionsFighting = ({ words, divisors }: Facts) =>
  /modif|encounter|dead|die[sd]\b/.test(words) || divisors.includes(5);
