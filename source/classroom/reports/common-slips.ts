import { type Check, type Result, standingOf } from '../../../machines/classroom/result.ts';
import { at } from '../../../machines/lists.ts';

/** One mistake at one task, and all who made it. */
export interface CommonSlip {
  readonly task: string;
  readonly words: string;
  /** Each pupil is here once, with the first of their checks that shows it. */
  readonly madeBy: readonly { readonly result: Result; readonly check: Check }[];
}

interface Word {
  readonly text: string;
  /** Whether another pupil could have a different word here, and yet have made the same mistake. */
  readonly isDetail: boolean;
}

interface Sighting {
  readonly result: Result;
  readonly check: Check;
  readonly words: readonly Word[];
}

/** The sentence that names the mistake, without its line or its character's name. What follows it is advice. */
function gistOf({ slip, got }: Check): string {
  const sentences = (slip || got).split(/(?<=\.) (?=[A-Z])/);
  return (sentences.find((each) => !each.endsWith('but not all.')) ?? '')
    .replace(/ at (?:\S+\.\w+ )?line \d+| for [A-Z][a-z]+(?: \d)?/g, '')
    .replace(/^Line \d+/, 'A line');
}

/** The details are numbers, names of characters, names from the pupil's code, and the rule that the slip broke. */
function wordsOf(check: Check): Word[] {
  const texts =
    gistOf(check).match(/[A-Z][a-z]+ \d\b|"[^"]*"|-?\d+(?:\.\d+)?|[\p{L}\d_]+(?:\(\))?|./gsu) ?? [];
  return texts.map((text, index) => ({
    text,
    isDetail:
      index === 0 || /[\dA-Z_"(]/.test(text) || text === check.name || check.got.includes(`'${text}'`),
  }));
}

const areAlike = (one: Sighting, other: Sighting) =>
  one.result.task === other.result.task &&
  one.words.length === other.words.length &&
  one.words.every((word, index) => {
    const { text, isDetail } = at(other.words, index);
    return word.text === text || (word.isDetail && isDetail);
  });

/** One detail that differs is given as "strength or skill". If more do, the first wording stands as an example. */
function wordingOf(group: readonly Sighting[]): string {
  const choices = at(group, 0).words.map((_, index) => [
    ...new Set(group.map(({ words }) => at(words, index).text)),
  ]);
  const differing = choices.filter(({ length }) => length > 1);
  if (differing.length <= 1 && differing.every(({ length }) => length <= 3))
    return choices.map((texts) => texts.join(' or ')).join('');
  return `${choices.map(([first]) => first).join('')} (Or much the same.)`;
}

/** The slips of a class, with the commonest first. */
export function commonSlips(results: readonly Result[]): CommonSlip[] {
  const groups: Sighting[][] = [];
  for (const result of results.filter((each) => standingOf(each) === 'fail')) {
    for (const check of result.checks.filter(({ verdict }) => verdict === 'fail')) {
      const sighting = { result, check, words: wordsOf(check) };
      const group = groups.find((each) => areAlike(at(each, 0), sighting));
      if (group) group.push(sighting);
      else groups.push([sighting]);
    }
  }
  return groups
    .map((group) => ({
      task: at(group, 0).result.task,
      words: wordingOf(group),
      madeBy: group.filter(({ result }, index) => group[index - 1]?.result !== result),
    }))
    .sort((one, other) => other.madeBy.length - one.madeBy.length);
}
