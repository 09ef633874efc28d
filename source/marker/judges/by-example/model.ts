import type { Example, Study } from '../../../../machines/classroom/course.ts';
import { at } from '../../../../machines/lists.ts';
import type { Program } from '../../runs/program.ts';
import { type AnswerRun, findCases, Unusable } from './cases.ts';
import { factsOf } from './facts.ts';
import type { Fact } from './fit.ts';

/** A run that a pupil's program must match. */
export interface Case extends AnswerRun {
  readonly facts: readonly Fact[];
}

export interface Model extends Study {
  /** The smallest come first. There are none if there is a problem. */
  readonly cases: readonly Case[];
  readonly doubt?: string | undefined;
}

const mostRepeats = 12;

/** The start of the smallest run, and then each other wording once, with brackets round what a program must show. */
function shownBy(cases: readonly Case[]): string[] {
  const shown = new Map<string, string>();
  for (const { lines, facts } of cases)
    for (const [index, { text, file, reply }] of lines.entries()) {
      const needed = facts.filter(({ line, need }) => line === index && need !== 'free');
      const marked = needed.reduceRight(
        (line, { start, text }) => `${line.slice(0, start)}[${text}]${line.slice(start + text.length)}`,
        text,
      );
      const key = [
        file,
        needed[0]?.blank ?? text,
        ...needed.flatMap(({ kind, meanings }) => (kind === 'word' ? meanings : [])),
      ].join();
      const isWanted = !shown.has(key) || (lines === cases[0]?.lines && index < mostRepeats);
      if (reply === undefined && isWanted)
        shown.set(shown.has(key) ? `${key}${index}` : key, `${file && `${file}: `}${marked.trim()}`);
    }
  return [...shown.values()];
}

export function modelOf(answer: Program, example: Example): Model {
  try {
    if (answer.code.refusal) throw new Unusable(answer.code.refusal);
    const { found, unreached } = findCases(answer, example);
    const facts = factsOf(answer.code, found);
    if (facts.flat().every(({ need }) => need === 'free'))
      throw new Unusable(
        'It shows nothing that can be checked: no number that it works out, no typed text and no outcome word.',
      );
    const sizeOf = ({ run, earlier }: Case) =>
      run.taken.length + run.thrown + run.steps.length + (earlier ? 1000 : 0);
    // Among runs of one size, one whose values all differ is the easiest to follow.
    const varietyOf = ({ values }: Case) => new Set(values.map(({ text }) => text)).size;
    const cases = found
      .map((each, index): Case => ({ ...each, facts: at(facts, index) }))
      .sort((one, other) => sizeOf(one) - sizeOf(other) || varietyOf(other) - varietyOf(one));
    return { problem: '', shows: shownBy(cases), unreached, cases };
  } catch (error) {
    if (error instanceof Unusable) return { problem: error.message, shows: [], unreached: [], cases: [] };
    throw error;
  }
}
