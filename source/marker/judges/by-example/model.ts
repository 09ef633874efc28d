import type { Example, Study } from '../../../../machines/classroom/course.ts';
import { at } from '../../../../machines/lists.ts';
import { doubtAbout } from '../../runs/doubt.ts';
import type { Runnable } from '../../runs/program.ts';
import { type AnswerRun, findCases, Unusable } from './cases.ts';
import { factsOf } from './facts.ts';
import type { Fact } from './fit.ts';

/** A run that a pupil's program must match. */
export type Case = AnswerRun & { readonly facts: readonly Fact[] };

export interface Model extends Study {
  /** The smallest come first. There are none if there is a problem. */
  readonly cases: readonly Case[];
  readonly doubt?: string | undefined;
}

const varietyOf = ({ values }: Case) => new Set(values.map(({ text }) => text)).size;
const sizeOf = ({ run, earlier }: Case) => run.steps.length + (earlier ? 1000 : 0);
const mostLines = 10;

/** The start of one run, and then each other wording once, with brackets round what a program must show. */
function shownBy(cases: readonly Case[]): string[] {
  const first = cases.find(({ lines }) => lines.length > 3) ?? at(cases, 0);
  const shown = new Map<string, string>();
  for (const each of [first, ...cases.filter((other) => other !== first)])
    for (const [index, { text, file }] of [...each.lines.entries()].filter(
      ([, { reply }]) => reply === undefined,
    )) {
      const needed = each.facts.filter(({ line, need }) => line === index && need !== 'free');
      const marked = needed.reduceRight(
        (line, fact) =>
          `${line.slice(0, fact.start)}[${fact.text}]${line.slice(fact.start + fact.text.length)}`,
        text,
      );
      const key = [
        needed[0]?.blank ?? text,
        ...needed.map(({ kind, meanings }) => kind === 'word' && meanings),
      ].join();
      if (!shown.has(key) || (each === first && index < mostLines))
        shown.set(shown.has(key) ? key + index : key, `${file && `${file}: `}${marked.trim()}`);
    }
  return [...shown.values()];
}

export function modelOf(runnable: Runnable, example: Example): Model {
  const answer = { ...runnable, values: { fields: [] } };
  try {
    if (answer.code.refusal) throw new Unusable(answer.code.refusal);
    const { found, unreached } = findCases(answer, example);
    const facts = factsOf(answer.code, found);
    if (facts.flat().every(({ need }) => need === 'free'))
      throw new Unusable(
        'It shows nothing that can be checked: no number that it works out, no typed text and no outcome word.',
      );
    // Among runs of one size, one whose values all differ is the easiest to follow.
    const cases = found
      .map((each, index) => ({ ...each, facts: at(facts, index) }))
      .sort((one, other) => sizeOf(one) - sizeOf(other) || varietyOf(other) - varietyOf(one));
    return {
      problem: '',
      shows: shownBy(cases),
      unreached,
      cases,
      doubt: doubtAbout(answer, "The teacher's answer"),
    };
  } catch (error) {
    if (error instanceof Unusable) return { problem: error.message, shows: [], unreached: [], cases: [] };
    throw error;
  }
}
