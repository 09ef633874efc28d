import { bothSides, countOf, mapPair, otherSide, type Pair, type Side } from '../../../../machines/lists.ts';
import { type Asked, fieldsIn, type Run, textOf } from '../../runs/prompts/steps.ts';
import { typedNames } from '../ocr/character-fields.ts';
import { named, numbered } from '../ocr/reading.ts';
import { attributeQuestions, untilTyped } from './playing.ts';

const asksFor = (run: Run, attribute: string) =>
  attributeQuestions(run.steps).filter(({ question }) =>
    question.fields.some(({ name }) => name === attribute),
  );
const wordsOf = (step: Asked | undefined) => step?.question.words.match(/[a-z]{3,}/g) ?? [];
const plainWords =
  /^(?:the|and|now|next|then|for|enter|please|what|value|finally|also|too|their|his|her|its|first|second|one|two|character|player|fighter)$/;

/** Which character each name, number or other word means, going by the prompts in which it appears. */
export function learnOwners(run: Run) {
  const [strengths, skills] = [asksFor(run, 'strength'), asksFor(run, 'skill')];
  const sideNamed = (pattern: string, prompts: readonly Asked[]) => {
    const sides = bothSides.filter((side) => new RegExp(pattern).test(prompts[side]?.question.words ?? ''));
    return prompts.length === 2 && sides.length === 1 ? sides[0] : undefined;
  };
  const typed = typedNames.slice(0, countOf(fieldsIn(untilTyped(run.steps)), 'name'));
  const late = typedNames.slice(0, Math.min(2, countOf(fieldsIn(run.steps), 'name')));
  const zeroth = '\\b(?:character|player|fighter|p)[ #]?0\\b';
  const countsFromZero = new RegExp(zeroth, 'i').test(textOf(run.steps));
  const pairs: Pair<string>[] = [countsFromZero ? [zeroth, numbered(0)] : mapPair([0, 1], numbered)];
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
