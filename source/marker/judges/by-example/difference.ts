import type { ComparedRow } from '../../../../machines/classroom/result.ts';
import { range } from '../../../../machines/lists.ts';
import { slipIn } from '../../runs/evidence/tests.ts';
import { askedIn } from '../../runs/prompts/steps.ts';
import type { Judgement } from '../../runs/result.ts';
import { type Allowance, type Furthest, fits, isNeeded } from './fit.ts';
import { type Attempt, asksOneMore, isInStep, pairingsOf } from './matching.ts';
import { drawsIn, repliesText } from './playing.ts';
import type { ShownLine } from './values.ts';

/** The first place at which a run parts from the answer's, as an index into the lines of each. */
interface Difference extends Required<Pick<Judgement, 'expected' | 'got' | 'slip'>> {
  readonly file: string;
  readonly answerLine: number;
  readonly programLine: number;
}

const allowances: readonly Allowance[] = ['form', 'counts'];
const shortened = (text: string) => (text.length > 120 ? `${text.slice(0, 120)}…` : text);
const quoted = (line: ShownLine | undefined) => (line ? `"${shortened(line.text.trim())}"` : 'nothing more');

/** The index of the line that follows the last of these replies. */
function afterReplies(lines: readonly ShownLine[], replies: readonly string[]): number {
  return replies.reduce(
    (from, typed) => lines.findIndex(({ reply }, index) => index >= from && reply === typed) + 1,
    0,
  );
}

function inAsking({ wanted, run, lines }: Attempt): Difference {
  const where = {
    file: '',
    answerLine: afterReplies(wanted.lines, run.taken),
    programLine: afterReplies(lines, run.taken),
  };
  const after = run.taken.length > 0 ? `After "${run.taken.at(-1)}" is typed, it` : 'It';
  if (run.ending.type === 'finished')
    return {
      ...where,
      expected: 'Another question',
      got: 'No more questions',
      slip: `${after} should ask ${run.taken.length > 0 ? 'for something more' : 'a question'}, but it does not.`,
    };
  const last = askedIn(run.steps).at(-1);
  if (last && last.reply === undefined)
    return {
      ...where,
      expected: 'No more questions',
      got: `It asks ${quoted(lines.findLast(({ file }) => !file))}`,
      slip: `${after} asks for more, and it should not.`,
    };
  return {
    ...where,
    expected: 'The program ends',
    got: 'It goes on throwing',
    slip: 'It keeps throwing dice when it should stop.',
  };
}

/** The runs in `context` fit, and so tell which of the program's places give its results. */
function inValues(
  { wanted, run, lines, pairings }: Attempt,
  context: readonly Attempt[],
): Difference | undefined {
  for (const pairing of pairings) {
    const { file, facts, values } = pairing;
    let furthest: Furthest = { left: facts, index: 0, isWrong: false };
    const fitted = fits([...pairingsOf(context), pairing], allowances, (next) => {
      const gain = furthest.left.length - next.left.length;
      if (gain > 0 || (gain === 0 && next.isWrong && !furthest.isWrong)) furthest = next;
    });
    if (fitted) continue;
    const fact = furthest.left.find((each) => isNeeded(each, allowances));
    const answerLine = fact?.line ?? wanted.lines.findLastIndex((line) => line.file === file) + 1;
    if (file && !run.files.some(({ name }) => name === file)) {
      const others = run.files.map(({ name }) => `"${name}"`).join(', ');
      const got = others ? `It writes ${others}` : 'No file is written';
      return {
        file,
        answerLine,
        programLine: lines.length,
        expected: `A file called "${file}"`,
        got,
        slip: `It should write a file called "${file}". ${got}.`,
      };
    }
    const typed = wanted.lines.slice(0, answerLine).flatMap(({ reply }) => reply || []);
    const from = Math.max(file ? 0 : afterReplies(lines, typed), values[furthest.index - 1]?.line ?? 0);
    const later = values
      .slice(furthest.index)
      .filter(({ line }) => line >= from && lines[line]?.reply === undefined);
    const next = later.find(({ kind }) => kind === fact?.kind);
    const wrong = furthest.isWrong ? values[furthest.index] : undefined;
    const value = wrong && (context.length > 0 || !next) ? wrong : next;
    const programLine =
      value?.line ?? lines.findLastIndex((line) => line.file === file && line.reply === undefined);
    const shown = programLine >= from ? lines[programLine] : undefined;
    const [where, verb] = file ? [`In "${file}", it`, 'write'] : ['It', 'show'];
    const thing =
      fact?.kind === 'word'
        ? `the word "${fact.meanings[0]}"`
        : fact?.kind === 'text'
          ? `"${fact.text}"`
          : fact?.text;
    const right = wanted.lines[answerLine];
    const example = right?.text.trim() === fact?.text ? '' : `, as in ${quoted(right)}`;
    return {
      file,
      answerLine,
      programLine: shown ? programLine : lines.length,
      expected: quoted(fact && right),
      got: quoted(shown),
      slip: fact
        ? `${where} should ${verb} ${thing}${example}${value ? `, but it ${verb}s ${quoted(shown)}` : ''}.`
        : `${where} ${verb}s ${quoted(shown)}, which should not be there.`,
    };
  }
  return undefined;
}

const [rowsBefore, rowsAfter] = [8, 3];

/** The two screens are moved so that the lines which differ are side by side. */
function sideBySide(
  { wanted, lines }: Attempt,
  { file, answerLine, programLine }: Difference,
): ComparedRow[] {
  const column = (all: readonly ShownLine[], marked: number) => {
    const texts = (part: readonly ShownLine[]) =>
      part.flatMap((line) => (line.file === file ? shortened(line.text + (line.reply ?? '')) : []));
    const before = [...range(rowsBefore).map(() => ''), ...texts(all.slice(0, marked))].slice(-rowsBefore);
    return [...before, ...texts(all.slice(marked))];
  };
  const [answer, program] = [column(wanted.lines, answerLine), column(lines, programLine)];
  return range(rowsBefore + 1 + rowsAfter)
    .map((row) => ({ answer: answer[row] ?? '', program: program[row] ?? '', differs: row === rowsBefore }))
    .filter((row) => row.differs || row.answer || row.program);
}

export function caseOf({ wanted: { replies, run, earlier } }: Attempt): string {
  const faces = drawsIn(run).flatMap(({ kind, face }) => (kind === 'other' ? [] : face));
  const dice = `, and the dice showing ${faces.slice(0, 12).join(', ')}${faces.length > 12 ? ' and so on' : ''}`;
  return `${earlier ? 'A second run, with the files from the first, and' : 'A run with'} ${repliesText(replies)}${faces.length > 0 ? dice : ''}`;
}

export function describeFail(attempt: Attempt, context: readonly Attempt[]): Judgement {
  const inResults = isInStep(attempt) || asksOneMore(attempt) ? inValues(attempt, context) : undefined;
  const isCutShort = attempt.run.ending.type !== 'finished' && inResults?.got === quoted(undefined);
  const difference = inResults && !isCutShort ? inResults : inAsking(attempt);
  const { expected, got, slip } = difference;
  return {
    verdict: 'fail',
    case: caseOf(attempt),
    expected,
    got,
    slip,
    run: attempt.run,
    clue: slipIn('step', 'test', 'output'),
    comparison: sideBySide(attempt, difference),
  };
}
