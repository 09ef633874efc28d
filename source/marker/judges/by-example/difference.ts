import { diffArrays } from 'diff';
import { countOf, range } from '../../../../machines/lists.ts';
import { slipIn } from '../../runs/evidence/tests.ts';
import type { Judgement } from '../../runs/result.ts';
import type { Attempt } from './attempts.ts';
import { type Fact, isSame, type Pairing } from './fit.ts';
import { repliesText, type ShownLine } from './playing.ts';
import { placesOf, type Value } from './values.ts';

/** Where a run first parts from the answer's, as an index into the lines of each. */
type Difference = Readonly<Record<'file' | 'slip', string> & Record<'answerLine' | 'programLine', number>>;

const isShown = ({ need }: Fact) => need === 'needed';
const areAlike = (fact: Value, value: Value) => isSame(fact, value, ['form']);
const shortened = (text: string) => (text.length > 120 ? `${text.slice(0, 120)}…` : text);
const quoted = (line: ShownLine | undefined) => (line ? `"${shortened(line.text.trim())}"` : 'Nothing more');
const afterReplies = (lines: readonly ShownLine[], replies: readonly string[]) =>
  replies.reduce(
    (from, typed) => lines.findIndex(({ reply }, index) => index >= from && reply === typed) + 1,
    0,
  );

function inAsking({ wanted, run, lines, taken }: Attempt): Difference {
  const typed = taken.map(({ reply }) => reply);
  const start = typed.length > 0 ? `After "${typed.at(-1)}" is typed, it` : 'It';
  const tooLong =
    run.steps.at(-1)?.type === 'asked'
      ? `${start} asks for more, and it should not.`
      : 'It keeps throwing dice when it should stop.';
  const slip =
    run.ending.type === 'finished'
      ? `${start} should ask ${typed.length > 0 ? 'for something more' : 'a question'}, but it does not.`
      : tooLong;
  const [answerLine, programLine] = [afterReplies(wanted.lines, typed), afterReplies(lines, typed)];
  const alike = [...wanted.lines.slice(answerLine), undefined].findIndex(
    (line, nth) => !line || line.text !== lines[programLine + nth]?.text,
  );
  return { file: '', slip, answerLine: answerLine + alike, programLine: programLine + alike };
}

/** Tells the places that give a program's results from its wording and its working, by lining up all its runs. */
function resultsIn(attempts: readonly Attempt[]) {
  const pairings = attempts.flatMap((each) => each.pairings);
  const placeOf = placesOf(pairings.flatMap(({ values }) => values));
  const shownAt = (place: string) =>
    attempts.map((each) =>
      each.pairings.flatMap(({ values }) =>
        values.filter((value) => placeOf(value) === place).map(({ text }) => text),
      ),
    );
  // A banner is the same in every run, so it gives no result unless the answer has that one in every run too.
  const areAllOne = (lists: readonly unknown[]) => new Set(lists.map(String)).size === 1;
  const inEveryRun = (text: string) =>
    attempts.every(({ wanted }) => wanted.facts.some((fact) => fact.text === text));
  const early = new Set(pairings.flatMap(({ values }) => values.slice(0, 300).map(placeOf)));
  const varying = new Set(
    [...early]
      .slice(0, 300)
      .filter((place) => !areAllOne(shownAt(place)) || shownAt(place).flat().every(inEveryRun)),
  );
  const matched = pairings.flatMap(({ facts, values }) => {
    const parts = diffArrays<Value>(
      facts.filter(isShown),
      values.filter((value) => varying.has(placeOf(value))).slice(0, 300),
      { comparator: areAlike },
    );
    return parts.flatMap(({ added, removed, value }) => (added || removed ? [] : value.map(placeOf)));
  });
  const givesResults = (place: string) => 3 * countOf(matched, place) > shownAt(place).flat().length;
  const places = new Set([...new Set(matched)].filter(givesResults));
  return (value: Value) => places.has(placeOf(value));
}

function inValues(
  { wanted, run, lines }: Attempt,
  { file, facts, values }: Pairing,
  isResult: (value: Value) => boolean,
): Difference | undefined {
  const [where, verb] = file ? [`In "${file}", it`, 'write'] : ['It', 'show'];
  const written = run.files.map(({ name }) => `"${name}"`);
  const used: Value[] = [];
  let later = values;
  for (const fact of facts.filter(isShown)) {
    const from = file
      ? 0
      : afterReplies(
          lines,
          wanted.lines.slice(0, fact.line).flatMap(({ reply }) => reply || []),
        );
    const next = later.find(
      ({ kind, line }) => kind === fact.kind && line >= from && lines[line]?.reply === undefined,
    );
    const same = [later.find(isResult), next].find((value) => value && areAlike(fact, value));
    if (same) {
      used.push(same);
      later = later.slice(later.indexOf(same) + 1);
      continue;
    }
    const start = Math.max(from, (used.at(-1)?.line ?? -1) + 1);
    const following = lines.findIndex((line, nth) => nth >= start && line.file === file);
    const programLine = (next ?? later[0])?.line ?? (following < 0 ? lines.length : following);
    const thing = { word: `the word "${fact.meanings[0]}"`, text: `"${fact.text}"`, number: fact.text }[
      fact.kind
    ];
    const example =
      wanted.lines[fact.line]?.text.trim() === fact.text ? '' : `, as in ${quoted(wanted.lines[fact.line])}`;
    const then = following < 0 ? `It ${verb}s nothing more` : `Its next line is ${quoted(lines[following])}`;
    const instead = next ? `, but it ${verb}s ${quoted(lines[next.line])}` : `, but that is missing. ${then}`;
    const slip =
      file && !written.includes(`"${file}"`)
        ? `It should write a file called "${file}", but it writes ${written.join(', ') || 'none'}.`
        : `${where} should ${verb} ${thing}${example}${instead}.`;
    return { file, slip, answerLine: fact.line, programLine };
  }
  const extra =
    later.find(isResult) ??
    values.findLast((value) => value.kind === 'word' && !facts.some((fact) => areAlike(fact, value))) ??
    values.find((value) => !used.includes(value) && used.some(({ blank }) => blank === value.blank));
  const slip = `${where} ${verb}s ${quoted(extra && lines[extra.line])}, which should not be there.`;
  return extra && { file, slip, answerLine: wanted.lines.length, programLine: extra.line };
}

const [rowsBefore, rowsAfter] = [8, 3];

export function caseOf({ wanted: { replies, draws, earlier } }: Attempt): string {
  const faces = draws.flatMap(({ kind, face }) => (kind === 'other' ? [] : face));
  const dice =
    faces.length > 0
      ? `, and the dice showing ${faces.slice(0, 12).join(', ')}${faces.length > 12 ? ' and so on' : ''}`
      : '';
  return `${earlier ? 'A second run, with the files from the first, and' : 'A run with'} ${repliesText(replies)}${dice}`;
}

export function describeFail(attempt: Attempt, others: readonly Attempt[]): Judgement {
  const { wanted, lines, run, pairings, isInStep } = attempt;
  const found = isInStep
    ? pairings.map((pairing) => inValues(attempt, pairing, resultsIn(others))).find(Boolean)
    : inAsking(attempt);
  const { file, slip, answerLine, programLine } = found ?? {
    file: '',
    slip: 'It does not show just what the brief asks for.',
    answerLine: 0,
    programLine: 0,
  };
  // The two screens are moved so that the lines which differ are side by side.
  const column = (all: readonly ShownLine[], marked: number) => {
    const texts = (part: readonly ShownLine[]) =>
      part.flatMap((line) => (line.file === file ? shortened(line.text + (line.reply ?? '')) : []));
    return [
      ...[...range(rowsBefore).map(() => ''), ...texts(all.slice(0, marked))].slice(-rowsBefore),
      ...texts(all.slice(marked)),
    ];
  };
  const [answer, program] = [column(wanted.lines, answerLine), column(lines, programLine)];
  const comparison = range(rowsBefore + 1 + rowsAfter)
    .map((row) => ({ answer: answer[row] ?? '', program: program[row] ?? '', differs: row === rowsBefore }))
    .filter((row) => row.differs || row.answer || row.program);
  const [expected, got] = [answer, program].map((texts) =>
    texts[rowsBefore] ? `"${texts[rowsBefore].trim()}"` : 'Nothing more',
  );
  return {
    verdict: 'fail',
    case: caseOf(attempt),
    expected,
    got,
    slip,
    run,
    comparison,
    clue: slipIn('step', 'test', 'output'),
  };
}
