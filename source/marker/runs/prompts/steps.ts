import type { Draw, Outcome, Script } from '../program.ts';
import type { Kind, Question } from './questions.ts';

// A run is recorded as a list of steps: what was printed, what was asked, and each random number.

export interface Asked {
  readonly type: 'asked';
  readonly text: string;
  readonly question: Question;
  /** How often this question had been asked before. */
  readonly visit: number;
  /** It is `undefined` if the run was stopped here. */
  readonly reply: string | undefined;
  /** Whether the prompt was so unclear that the reply may not be what the program wanted. */
  readonly isGuess: boolean;
  /** Whether a number was typed only because of a word in the prompt, which may have meant something else. */
  readonly mayBeMisread?: boolean;
}
export type Drawn = Draw & { readonly type: 'drawn'; readonly face: number };
export type Step = { readonly type: 'printed'; readonly text: string } | Asked | Drawn;

export interface Run extends Outcome, Pick<Script, 'given'> {
  readonly steps: readonly Step[];
  /** In a long run, the transcript and the trace start at this one of `steps`, which is a reply or a throw. */
  readonly shownFrom?: Step | undefined;
  /** A transcript that is too long keeps what follows this step. Without one, it keeps what follows the first throw. */
  readonly focus?: Step | undefined;
}

export const askedIn = (steps: readonly Step[]) => steps.filter((step) => step.type === 'asked');
export const askedFor = (steps: readonly Step[], kind: Kind) =>
  askedIn(steps).filter(({ question }) => question.kind === kind);
export const repliesIn = (steps: readonly Step[]) => askedIn(steps).flatMap(({ reply }) => reply ?? []);
export const hasGuess = ({ steps }: Run) => askedIn(steps).some(({ isGuess }) => isGuess);
export const drawsIn = (steps: readonly Step[]) => steps.filter((step) => step.type === 'drawn');
/** A pick is of something that is no number, such as a name. */
export const isPick = ({ kind }: Draw) => kind === 'other';
/** The draws that could be dice. */
export const throwsIn = (steps: readonly Step[]) => drawsIn(steps).filter((draw) => !isPick(draw));
export const timesDrawn = (steps: readonly Step[], size: number) =>
  drawsIn(steps).filter(({ sides }) => sides === size).length;
export const timesThrown = (steps: readonly Step[], size: number) => timesDrawn(throwsIn(steps), size);
export const fieldsIn = (steps: readonly Step[]) =>
  askedIn(steps).flatMap(({ question }) => question.fields.map(({ name }) => name));
/** The steps that follow `step`, or all of them if it is `undefined`. */
export const stepsAfter = (steps: readonly Step[], step: Step | undefined) =>
  step ? steps.slice(steps.indexOf(step) + 1) : steps;

/** What the program showed, without what was typed. */
export const textOf = (steps: readonly Step[]) =>
  steps
    .map((step) => (step.type === 'drawn' ? '' : step.type === 'asked' ? `${step.text}\n` : step.text))
    .join('');
