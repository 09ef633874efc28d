import type { Program } from '../../runs/program.ts';
import type { Question } from '../../runs/prompts/questions.ts';
import { drawsIn, type Run, type Step } from '../../runs/prompts/steps.ts';
import { withoutEscapes } from '../../runs/reading.ts';
import { record } from '../../runs/recording.ts';
import type { Dice } from './dice.ts';

export interface Inputs {
  readonly replies: readonly string[];
  readonly dice: Dice;
  /** The program is first run with these, so that it finds the files which it wrote then. */
  readonly earlier?: Inputs | undefined;
  /** Gives the reply to a question that takes none of the test's, such as a pause. */
  aside?(question: Question, isUnused: boolean): string | undefined;
  /** A traced run is far slower, but tells which line of code printed each text. */
  readonly isTraced?: boolean;
}

/** One line of a file or, if `file` is empty, of the screen. Only a prompt has a `reply`. */
export interface ShownLine {
  readonly text: string;
  readonly file: string;
  readonly reply?: string;
  readonly origin?: number | undefined;
}

function linesOf({ steps, files }: Run, origins: ReadonlyMap<Step, number>): ShownLine[] {
  const lines: ShownLine[] = [];
  let unfinished = '';
  for (const step of steps.filter((each) => each.type !== 'drawn')) {
    const parts = withoutEscapes(unfinished + step.text).split('\n');
    unfinished = step.type === 'printed' ? (parts.pop() ?? '') : '';
    const replyAt = (nth: number) =>
      step.type === 'asked' && { reply: nth === parts.length - 1 ? (step.reply ?? '') : '' };
    lines.push(...parts.map((text, nth) => ({ text, file: '', origin: origins.get(step), ...replyAt(nth) })));
  }
  const written = files.flatMap(({ name, text }) =>
    text.split(/\r?\n/).map((text) => ({ text, file: name })),
  );
  return [...lines, { text: unfinished, file: '' }, ...written].filter(
    (line: ShownLine) => line.text.trim() || line.reply,
  );
}

export const mostSteps = 1000;

/** Runs a program with a test's replies and dice. `taken` has the replies that it took, and whether it used each. */
export function play(program: Program, inputs: Inputs) {
  const given: Run['files'] = inputs.earlier
    ? play(program, { ...inputs, earlier: undefined, ...inputs.earlier }).run.files
    : [];
  const taken: { reply: string; isUnused: boolean }[] = [];
  const [reached, origins] = [new Set<number>(), new Map<Step, number>()];
  function watch({ line }: { line: number }, made: readonly Step[]): boolean {
    for (const step of made) origins.set(step, line);
    reached.add(line);
    return true;
  }
  const recorded = record(program, {
    given,
    watch: inputs.isTraced ? watch : undefined,
    answer({ question, places }, steps) {
      const { isUnused } = program.code.readInput(places);
      const [aside, reply] = [inputs.aside?.(question, isUnused), inputs.replies[taken.length]];
      if (aside === undefined && reply !== undefined) taken.push({ reply, isUnused });
      const pause = question.kind === 'pause' ? '' : undefined;
      return { reply: steps.length < mostSteps ? (aside ?? reply ?? pause) : undefined };
    },
    face: ({ sides }, steps) =>
      steps.length < mostSteps
        ? inputs.dice(sides, drawsIn(steps).filter((each) => each.sides === sides).length)
        : undefined,
  });
  // Windows ignores the case of a file's name.
  const files = new Map(
    [...given, ...recorded.files].map(({ name, text }) => [name.replace(/.*\//, '').toLowerCase(), text]),
  );
  const run = { ...recorded, files: [...files].map(([name, text]) => ({ name, text })) };
  return { run, taken, reached, draws: drawsIn(run.steps), lines: linesOf(run, origins) };
}

export type Played = ReturnType<typeof play>;

export const sizesIn = (runs: readonly Pick<Played, 'draws'>[]) => [
  ...new Set(runs.flatMap(({ draws }) => draws.map(({ sides }) => sides))),
];

export const repliesText = (replies: readonly string[]) =>
  replies.length === 0 ? 'nothing typed' : `${replies.map((reply) => `"${reply}"`).join(', ')} typed`;

/** The teacher chose the replies, so a crash cannot be excused by them. */
export function trusting(program: Program): Program {
  const explain: Program['code']['explain'] = (...crash) => ({
    ...program.code.explain(...crash),
    repliesToBlame: 'no',
  });
  return { ...program, code: { ...program.code, explain } };
}
