import type { Program } from '../../runs/program.ts';
import type { Question } from '../../runs/prompts/questions.ts';
import { drawsIn, type Run, type Step, timesDrawn } from '../../runs/prompts/steps.ts';
import { withoutEscapes } from '../../runs/reading.ts';
import { record } from '../../runs/recording.ts';
import type { Dice } from './dice.ts';

export interface Inputs {
  readonly replies: readonly string[];
  readonly dice: Dice;
  /** These files take the place of the exercise's data. */
  readonly data?: Run['files'];
  /** The program is first run with these, so that it finds the files which it wrote then. */
  readonly earlier?: Pick<Inputs, 'replies' | 'dice'>;
  /** Gives the reply to a question that takes none of the test's, such as a pause. */
  aside?(question: Question, isUnused: boolean): string | undefined;
  /** A traced run is far slower, but tells which line of code printed each text. */
  readonly isTraced?: boolean;
}

/** A line of a file or, if `file` is empty, of the screen. Only a prompt has a `reply`. */
export type Line = Readonly<{ text: string; file: string; reply?: string; origin?: number | undefined }>;

function linesOf({ steps, files }: Run, origins: ReadonlyMap<Step, number>): Line[] {
  const lines: Line[] = [];
  let rest = '';
  for (const step of steps.filter((each) => each.type !== 'drawn')) {
    const parts = withoutEscapes(rest + step.text).split('\n');
    rest = step.type === 'printed' ? (parts.pop() ?? '') : '';
    const replyAt = (nth: number) =>
      step.type === 'asked' && { reply: nth === parts.length - 1 ? (step.reply ?? '') : '' };
    lines.push(...parts.map((text, nth) => ({ text, file: '', origin: origins.get(step), ...replyAt(nth) })));
  }
  const saved = files.flatMap(({ name, text }) => text.split(/\r?\n/).map((text) => ({ text, file: name })));
  return lines.concat({ text: rest, file: '' }, saved).filter(({ text, reply }) => text.trim() || reply);
}

export const skipsUnused = (_: Question, isUnused: boolean) => (isUnused ? '' : undefined);
export const repliesText = (replies: readonly string[]) =>
  replies.length === 0 ? 'nothing typed' : `${replies.map((reply) => `"${reply}"`).join(', ')} typed`;
const mostSteps = 1000;

/** Runs a program with a test's replies and dice. `taken` has the replies that it took, and whether it used each. */
export function play(program: Program, { earlier, ...inputs }: Inputs) {
  const given: Run['files'] = earlier
    ? play(program, { ...inputs, replies: earlier.replies, dice: earlier.dice }).run.files
    : [];
  const taken: { reply: string; isUnused: boolean }[] = [];
  const origins = new Map<Step, number>();
  const recorded = record(program, {
    given: inputs.data ?? given,
    watch: inputs.isTraced ? ({ line }, made) => made.every((step) => origins.set(step, line)) : undefined,
    answer({ question, places }, steps) {
      const { isUnused } = program.code.readInput(places);
      const [aside, reply] = [inputs.aside?.(question, isUnused), inputs.replies[taken.length]];
      if (aside === undefined && reply !== undefined) taken.push({ reply, isUnused });
      const pause = question.kind === 'pause' ? '' : undefined;
      return { reply: steps.length < mostSteps ? (aside ?? reply ?? pause) : undefined };
    },
    face: ({ sides }, steps) =>
      steps.length < mostSteps ? inputs.dice(sides, timesDrawn(steps, sides)) : undefined,
  });
  // Windows ignores the case of a file's name, and the order in which files are written does not matter.
  const plain = (name: string) => name.replace(/.*\//, '').toLowerCase();
  const files = new Map([...given, ...recorded.files].map(({ name, text }) => [plain(name), text]));
  const run = { ...recorded, files: [...files].sort().map(([name, text]) => ({ name, text })) };
  return { run, taken, draws: drawsIn(run.steps), lines: linesOf(run, origins) };
}
