import type { Example, Study } from '../../../../machines/classroom/course.ts';
import { at } from '../../../../machines/lists.ts';
import { doubtAbout } from '../../runs/doubt.ts';
import type { Runnable } from '../../runs/program.ts';
import { findCases, Unusable } from './cases.ts';
import { type Case, withFacts } from './facts.ts';

export interface Model extends Study {
  /** The smallest come first. There are none if there is a problem. */
  readonly cases: readonly Case[];
  /** A run with other numbers in the data files. The brief may promise the real ones, so it can fail nobody. */
  readonly otherData?: Case | undefined;
  readonly doubt?: string | undefined;
}

const sizeOf = ({ run, earlier }: Case) => run.steps.length + (earlier ? 1000 : 0);
const varietyOf = ({ facts }: Case) => new Set(facts.map(({ text }) => text)).size;
const mostLines = 10;
const nothingToCheck =
  'It shows nothing that can be checked: no number that it works out, no typed text and no outcome word.';

/** The start of one run, and then each other wording once, with brackets round what a program must show. */
function shownBy(cases: readonly Case[]): string[] {
  const first = cases.find(({ lines }) => lines.length > 3) ?? at(cases, 0);
  const shown = new Map<string, string>();
  for (const { lines, facts } of new Set([first, ...cases]))
    for (const [index, line] of lines.filter(({ reply }) => reply === undefined).entries()) {
      const needed = facts.filter((fact) => fact.line === line && fact.need !== 'free');
      const marked = needed.reduceRight(
        (all, { start, text }) => `${all.slice(0, start)}[${text}]${all.slice(start + text.length)}`,
        line.text,
      );
      const outcome = needed.map(({ kind, meanings }) => kind === 'word' && meanings);
      const key = [needed[0]?.blank ?? line.text, outcome].join();
      if (!shown.has(key) || (lines === first.lines && index < mostLines))
        shown.set(shown.has(key) ? key + index : key, `${line.file && `${line.file}: `}${marked.trim()}`);
    }
  return [...shown.values()];
}

export function modelOf(runnable: Runnable, example: Example): Model {
  const answer = { ...runnable, values: { fields: [] } };
  try {
    if (answer.code.refusal) throw new Unusable(answer.code.refusal);
    const { found, unreached } = findCases(answer, example);
    const all = withFacts(answer.code, example.words, found);
    // Among runs of one size, one whose values all differ is the easiest to follow.
    const cases = all.filter(({ data }) => !data);
    cases.sort((one, other) => sizeOf(one) - sizeOf(other) || varietyOf(other) - varietyOf(one));
    if (cases.every(({ facts }) => facts.every(({ need }) => need === 'free')))
      throw new Unusable(nothingToCheck);
    const [otherData, doubt] = [all.find(({ data }) => data), doubtAbout(answer, "The teacher's answer")];
    return { problem: '', shows: shownBy(cases), unreached, cases, otherData, doubt };
  } catch (error) {
    if (error instanceof Unusable) return { problem: error.message, shows: [], unreached: [], cases: [] };
    throw error;
  }
}
