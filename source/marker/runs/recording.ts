import { cachePerProgram } from './cache.ts';
import type { LineRun } from './evidence/lines.ts';
import type { Draw, Program, Prompt, Script } from './program.ts';
import { type Question, readQuestion } from './prompts/questions.ts';
import { type Asked, askedIn, drawsIn, type Run, type Step } from './prompts/steps.ts';

// Every judge runs a program through `record`, so every run can be shown and replayed in the same way.

/** The user and the dice of one run. `steps` are those so far. A reply or a face of `undefined` stops the run. */
export interface Player extends Pick<Script, 'given'> {
  /** It may also give its own reading of the question. */
  answer(
    asking: Pick<Asked, 'text' | 'question' | 'visit'> & Prompt,
    steps: readonly Step[],
  ): Pick<Asked, 'reply'> & Partial<Asked>;
  face(draw: Draw, steps: readonly Step[]): number | undefined;
  /** This is told of each step as it happens. */
  see?(step: Step): void;
  /** This is told of each line that runs, and of the steps that it made. It slows the run, and stops it with false. */
  watch?: ((line: LineRun, made: readonly Step[]) => boolean) | undefined;
}

/** Most of a program's runs open with the same prompts, so each is read only once. */
const cachedQuestion = cachePerProgram<Question>();

export function record(program: Program, player: Player): Run {
  const { given, see, watch } = player;
  const steps: Step[] = [];
  const visits = new Map<string, number>();
  let [printed, watched] = ['', 0];
  function add(step: Step): void {
    const last = steps.length > watched ? steps.at(-1) : undefined;
    if (step.type === 'printed' && last?.type === 'printed')
      steps[steps.length - 1] = { type: 'printed', text: last.text + step.text };
    else steps.push(step);
    see?.(step);
  }
  const script: Script = {
    given,
    print(text) {
      printed += text;
      add({ type: 'printed', text });
    },
    answer(prompt) {
      const read = cachedQuestion(program, [prompt, printed], () => readQuestion(program, prompt, printed));
      const question: Question =
        read.key === program.misread ? { ...read, kind: 'unknown', fields: [] } : read;
      const asking = { text: prompt.text, question, visit: visits.get(question.key) ?? 0 };
      const answer = player.answer({ ...prompt, ...asking }, steps);
      visits.set(question.key, asking.visit + 1);
      printed = '';
      add({ type: 'asked', isGuess: false, ...asking, ...answer });
      return answer.reply;
    },
    face(draw) {
      const face = player.face(draw, steps);
      if (face !== undefined) add({ type: 'drawn', ...draw, face });
      return face;
    },
  };
  if (watch)
    script.watch = (line) => {
      const made = steps.slice(watched);
      watched = steps.length;
      return watch(line, made);
    };
  return { ...program.run(script), steps, given };
}

/** Gives a program the files, replies and faces of an earlier run, and stops it if it wants more. */
export function replay(program: Program, run: Pick<Run, 'steps' | 'given'>, watch?: Player['watch']): Run {
  const [replies, faces] = [askedIn(run.steps), drawsIn(run.steps)];
  return record(program, {
    given: run.given,
    answer: () => ({ reply: replies.shift()?.reply }),
    face: () => faces.shift()?.face,
    watch,
  });
}
