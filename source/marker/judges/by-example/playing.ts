import type { TextFile } from '../../../../machines/classroom/source.ts';
import type { Program } from '../../runs/program.ts';
import type { Question } from '../../runs/prompts/questions.ts';
import type { Run, Step } from '../../runs/prompts/steps.ts';
import { record } from '../../runs/recording.ts';
import type { Dice } from './dice.ts';

export interface Inputs {
  readonly replies: readonly string[];
  readonly dice: Dice;
  /** The program is first run with these, so that it finds the files which it wrote then. */
  readonly earlier?: Inputs;
}

export interface Manner {
  /** Gives the reply to a question that takes none of the test's, such as a pause. */
  aside(question: Question, isUnused: boolean): string | undefined;
  readonly mostThrows: number;
  /** Whether to note the line that printed each text. This makes a run far slower. */
  readonly isTraced?: boolean;
}

export interface Played extends Run {
  /** The test's replies that it took. `used` leaves out the empty ones that went to a pause. */
  readonly taken: readonly string[];
  readonly used: readonly string[];
  readonly thrown: number;
  /** In a traced run, these are the lines that ran, and the line that printed each step. */
  readonly reached: ReadonlySet<number>;
  readonly origins: ReadonlyMap<Step, number>;
}

const mostQuestions = 400;

/** Runs a program with a test's replies and dice. It is stopped if it wants more of either than it may have. */
export function play(program: Program, { replies, dice, earlier }: Inputs, manner: Manner): Played {
  const given: readonly TextFile[] = earlier ? play(program, earlier, manner).files : [];
  const taken: string[] = [];
  const used: string[] = [];
  const counts = new Map<number, number>();
  const [reached, origins] = [new Set<number>(), new Map<Step, number>()];
  let [thrown, asked] = [0, 0];
  function watch({ line }: { line: number }, made: readonly Step[]): boolean {
    reached.add(line);
    for (const step of made) origins.set(step, line);
    return true;
  }
  const run = record(program, {
    given,
    watch: manner.isTraced ? watch : undefined,
    answer({ question, ...prompt }) {
      const { isUnused } = program.code.readInput(prompt.places);
      const aside = manner.aside(question, isUnused);
      const next = aside ?? replies[taken.length];
      if (aside === undefined && next !== undefined) {
        taken.push(next);
        if (next !== '' || !isUnused) used.push(next);
      }
      const reply =
        ++asked > mostQuestions ? undefined : (next ?? (question.kind === 'pause' ? '' : undefined));
      return { reply };
    },
    face(draw) {
      if (++thrown > manner.mostThrows) return undefined;
      const nth = counts.get(draw.sides) ?? 0;
      counts.set(draw.sides, nth + 1);
      return dice(draw.sides, nth);
    },
  });
  // Windows ignores the case of a file's name.
  const written = run.files.map(({ name, text }) => ({
    name: name.replace(/.*\//, '').toLowerCase(),
    text,
  }));
  const untouched = given.filter(({ name }) => !written.some((file) => file.name === name));
  return { ...run, files: [...untouched, ...written], taken, used, thrown, reached, origins };
}

export const drawsIn = (run: Run | undefined) => run?.steps.filter((step) => step.type === 'drawn') ?? [];

export const repliesText = (replies: readonly string[]) =>
  replies.length === 0 ? 'nothing typed' : `${replies.map((reply) => `"${reply}"`).join(', ')} typed`;

/** The teacher chose the replies, so a crash cannot be excused by them. */
export const trusting = (program: Program): Program => ({
  ...program,
  code: {
    ...program.code,
    explain: (...crash) => ({ ...program.code.explain(...crash), repliesToBlame: 'no' }),
  },
});
