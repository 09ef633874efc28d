import { diffArrays } from 'diff';
import { at, countOf, range } from '../../../../machines/lists.ts';
import { remembered } from '../../runs/cache.ts';
import { slipIn } from '../../runs/evidence/tests.ts';
import { throwsIn } from '../../runs/prompts/steps.ts';
import { fail, type Judgement } from '../../runs/result.ts';
import { type Attempt, areRight, mayBeRight, unmatchedSizes } from './attempts.ts';
import { type Allowance, type Fact, isSame } from './fit.ts';
import { type Line, repliesText } from './playing.ts';
import { placesIn, type Value } from './values.ts';

/** Where a run first parts from the answer's. A line is left out if there is nothing more to show on that side. */
interface Difference {
  readonly slip: string;
  readonly answer?: Line | undefined;
  readonly program?: Line | undefined;
}

const isNeeded = ({ need }: Fact) => need === 'needed';
const areAlike = (fact: Value, value: Value) => isSame(fact, value, 'form');
const shortened = (text: string) => (text.length > 120 ? `${text.slice(0, 120)}…` : text);
const quoted = (line?: Line) => (line ? `"${shortened(line.text.trim())}"` : 'Nothing more');

function afterReplies(lines: readonly Line[], replies: readonly string[]): readonly Line[] {
  return replies.reduce(
    (rest, typed) => rest.slice(rest.findIndex(({ reply }) => reply === typed) + 1),
    lines,
  );
}

function inAsking(attempt: Attempt): Difference {
  const { wanted, run, lines, taken } = attempt;
  const typed = taken.map(({ reply }) => reply);
  const start = typed.length > 0 ? `After "${typed.at(-1)}" is typed, it` : 'It';
  const tooShort = `${start} should ask ${typed.length > 0 ? 'for something more' : 'a question'}, but it does not.`;
  const tooLong =
    run.steps.at(-1)?.type === 'asked'
      ? `${start} asks for more, and it should not.`
      : 'It keeps throwing dice when it should stop.';
  const slip = run.ending.type === 'finished' ? tooShort : tooLong;
  const [answer, program] = [afterReplies(wanted.lines, typed), afterReplies(lines, typed)];
  const alike = [...answer, undefined].findIndex((line, nth) => !line || line.text !== program[nth]?.text);
  return { slip, answer: answer[alike], program: program[alike] };
}

/** Tells the places that give a program's results from its wording and its working, by lining up all its runs. */
function resultsIn(attempts: readonly Attempt[]): (value: Value) => boolean {
  const placeOf = placesIn(attempts);
  const runs = attempts.map(({ facts, values }) => ({
    facts: facts.filter(isNeeded),
    values: values.slice(0, 300),
  }));
  const shownAt = remembered((place: string) =>
    runs.map(({ values }) => values.filter((each) => placeOf(each) === place).map(({ text }) => text)),
  );
  // A banner is the same in every run, so it gives no result unless the answer has that one in every run too.
  const varies = (value: Value) =>
    new Set(shownAt(placeOf(value)).map(String)).size > 1 ||
    runs.every(({ facts }) => facts.some((fact) => areAlike(fact, value)));
  const matched = runs
    .flatMap(({ facts, values }) => diffArrays<Value>(facts, values.filter(varies), { comparator: areAlike }))
    .flatMap(({ added, removed, value }) => (added || removed ? [] : value.map(placeOf)));
  const isResult = remembered((place: string) => 3 * countOf(matched, place) > shownAt(place).flat().length);
  return (value) => isResult(placeOf(value));
}

function inValues(
  attempt: Attempt,
  isResult: (value: Value) => boolean,
  allowance?: Allowance,
): Difference | undefined {
  const { wanted, lines, facts, values } = attempt;
  const used: Value[] = [];
  let later = values;
  for (const fact of facts.filter(isNeeded)) {
    const typed = wanted.lines.slice(0, wanted.lines.indexOf(fact.line)).flatMap(({ reply }) => reply || []);
    const open = new Set(afterReplies(lines, typed).filter(({ file }) => file === fact.line.file));
    const next = later.find(
      ({ kind, line }) => kind === fact.kind && line.reply === undefined && open.has(line),
    );
    const same = [later.find(isResult), next].find((value) => value && isSame(fact, value, allowance));
    if (!same) {
      const last = used.at(-1);
      const following = lines.slice(last ? lines.indexOf(last.line) + 1 : 0).find((line) => open.has(line));
      return {
        answer: fact.line,
        program: next?.line ?? following,
        slip: slipFor(attempt, fact, next, following),
      };
    }
    used.push(same);
    later = later.slice(later.indexOf(same) + 1);
  }
  const spare = values.filter((value) => !used.includes(value));
  const extra =
    later.find(isResult) ??
    spare.findLast((value) => value.kind === 'word' && !facts.some((fact) => areAlike(fact, value))) ??
    spare.find((value) => used.some(({ blank }) => blank === value.blank));
  const start = extra?.line.file ? `In "${extra.line.file}", it writes` : 'It shows';
  return extra && { program: extra.line, slip: `${start} ${quoted(extra.line)}, which should not be there.` };
}

/** The hint for a fact that has a `rival` in its place, or else is missing before the `following` line. */
function slipFor(
  { run }: Attempt,
  fact: Fact,
  rival: Value | undefined,
  following: Line | undefined,
): string {
  const { file, text } = fact.line;
  const written = run.files.map(({ name }) => `"${name}"`);
  if (file && !written.includes(`"${file}"`))
    return `It should write a file called "${file}", but it writes ${written.join(', ') || 'none'}.`;
  const [where, verb] = file ? [`In "${file}", it`, 'write'] : ['It', 'show'];
  const thing = { word: `the word "${fact.meanings[0]}"`, text: `"${fact.text}"`, number: fact.text }[
    fact.kind
  ];
  const example = text.trim() === fact.text ? '' : `, as in ${quoted(fact.line)}`;
  const then = following ? `Its next line is ${quoted(following)}` : `It ${verb}s nothing more`;
  const instead = rival ? `it ${verb}s ${quoted(rival.line)}` : `that is missing. ${then}`;
  return `${where} should ${verb} ${thing}${example}, but ${instead}.`;
}

/** If each run is right by itself, the one that is shown has a value at a place which another run needs. */
function smallestWrong(own: readonly Attempt[], all: readonly Attempt[]): Attempt {
  const showsMore = (one: Attempt) =>
    all.some((other) => one.values.length >= other.values.length && !areRight([one, other]));
  const hasStrayWord = ({ facts, values }: Attempt) =>
    values.some((value) => value.kind === 'word' && !facts.some((fact) => isSame(fact, value)));
  return (
    own.find((each) => !mayBeRight([each])) ??
    own.find((each) => !areRight([each])) ??
    own.filter(hasStrayWord).find(showsMore) ??
    own.find(showsMore) ??
    at(own, 0)
  );
}

const [rowsBefore, rowsAfter] = [8, 3];

/** The two screens, moved so that the lines which differ are side by side. */
function comparisonOf(attempt: Attempt, { answer, program }: Difference) {
  function column(lines: readonly Line[], marked: Line | undefined): string[] {
    const shown = lines.filter(({ file }) => file === ((answer ?? program)?.file ?? ''));
    const rows = range(
      rowsBefore + 1 + rowsAfter,
      (marked ? shown.indexOf(marked) : shown.length) - rowsBefore,
    );
    return rows.map((row) => shortened((shown[row]?.text ?? '') + (shown[row]?.reply ?? '')));
  }
  const [left, right] = [column(attempt.wanted.lines, answer), column(attempt.lines, program)];
  return left
    .map((text, row) => ({ answer: text, program: at(right, row), differs: row === rowsBefore }))
    .filter((row) => row.differs || row.answer || row.program);
}

function caseOf({ wanted: { replies, draws, earlier } }: Attempt): string {
  const faces = throwsIn(draws).map(({ face }) => face);
  const dice = `, and the dice showing ${faces.slice(0, 12).join(', ')}${faces.length > 12 ? ' and so on' : ''}`;
  const start = earlier ? 'A second run, with the files from the first, and' : 'A run with';
  return `${start} ${repliesText(replies)}${faces.length > 0 ? dice : ''}`;
}

/** Describes the smallest wrong run among a rule's `own`. It passes over any difference that the allowance forgives. */
export function describeFail(
  own: readonly Attempt[],
  all: readonly Attempt[],
  allowance?: Allowance,
): Judgement {
  const attempt = smallestWrong(own, all);
  const found = attempt.isInStep ? inValues(attempt, resultsIn(all), allowance) : inAsking(attempt);
  const difference: Difference = found ?? { slip: 'It does not show just what the brief asks for.' };
  const { missing, others } = unmatchedSizes(all);
  const die =
    missing[0] && others[0] ? ` One of its dice has ${others[0]} faces, and should have ${missing[0]}.` : '';
  return fail(quoted(difference.program), difference.slip + die, attempt.run, {
    case: caseOf(attempt),
    expected: quoted(difference.answer),
    comparison: comparisonOf(attempt, difference),
    clue: slipIn('step', 'test', 'output'),
  });
}
