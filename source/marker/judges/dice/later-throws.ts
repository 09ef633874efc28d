import { worstOf } from '../../../../machines/classroom/result.ts';
import { countOf, range } from '../../../../machines/lists.ts';
import type { Clue } from '../../runs/evidence/lines.ts';
import { idleLine } from '../../runs/evidence/tests.ts';
import type { Program } from '../../runs/program.ts';
import { type Run, type Step, textOf, throwsIn } from '../../runs/prompts/steps.ts';
import { numbersIn } from '../../runs/reading.ts';
import { fail, type Judgement, unsure } from '../../runs/result.ts';
import { choicesIn } from './choosing.ts';
import type { Sample } from './faces.ts';
import { changedLines, diceNamed } from './scores.ts';

// A program's first throw can be right and its later ones wrong, so each throw of a long run is checked.

/** Twelve throws are asked for, to catch a program whose loop stops at ten. */
export const wanted = range(4).flatMap(() => [12, 4, 6]);

export const failedRun = (run: Run, got: string, slip: string, clue: Clue = idleLine) =>
  fail(got, slip, run, { clue, case: 'You choose 12 sides, then 4, then 6, and so on' });

/** The steps before the first choice of a die, and then those from each choice to the next. */
function turnsOf({ steps }: Run): Step[][] {
  const starts = [0, ...choicesIn(steps).map((choice) => steps.indexOf(choice))];
  return starts.map((start, index) => steps.slice(start, starts[index + 1]));
}

/** Fails a run that has fewer throws of a die than choices of it. */
export function judgeThrowCount({ code }: Program, run: Run, samples: readonly Sample[]) {
  const thrown = throwsIn(run.steps).map(({ sides }) => sides);
  const chosen = wanted.slice(0, choicesIn(run.steps).length);
  const short = samples.find(({ sides, size }) => size && countOf(thrown, size) < countOf(chosen, sides));
  if (!short) return undefined;
  const unused = 'The die cannot be changed: a later choice is not used.';
  if (!thrown.includes(short.size ?? 0))
    return failedRun(run, `The ${short.sides}-sided die is never thrown`, unused);
  const slip = code.has('seeds its dice')
    ? 'The same seed is used again, so the same score comes again.'
    : 'A die is not thrown again each time that it is chosen.';
  return failedRun(run, 'Fewer throws than choices', slip);
}

/** `control` is the same run with other faces. It shows which lines hold the score. */
export function judgeEachThrow(run: Run, control: Run, samples: readonly Sample[]): Judgement | undefined {
  const [turns, controls] = [turnsOf(run), turnsOf(control)];
  const unclear = (reason: string) => unsure(reason, run);
  /** For each turn that has several throws, the positions of those that were shown. */
  const picked: number[][] = [];
  const judgements = turns.slice(1).map((turn, index) => {
    const sample = samples.find(({ sides }) => sides === wanted[index]);
    const [text, other] = [textOf(turn), textOf(controls[index + 1] ?? [])];
    if (text === other) return unclear('After some of the choices, no score was shown.');
    if (!sample || sample.size !== sample.sides) return undefined;
    const { sides, scores, throws } = sample;
    const focused = { ...run, focus: turn[0] };
    const named = diceNamed(text, other);
    const wasNamed = diceNamed(throws[0]?.text ?? '', throws[1]?.text ?? '').includes(sides);
    const misnamed = `On a later go, the ${sides}-sided die is said to have ${named[0]} sides.`;
    if (wasNamed && named.length > 0 && !named.includes(sides))
      return failedRun(focused, `A die with ${named[0]} sides`, misnamed);

    const facesIn = (steps: readonly Step[]) =>
      throwsIn(steps).flatMap((each) => (each.sides === sides ? each.face : []));
    const shown = numbersIn(changedLines(text, other));
    const isShown = (face: number) => {
      const first = scores[face - 1] ?? [];
      return first.length === 0 || first.some((score) => shown.includes(score));
    };
    const own = facesIn(turn);
    if (own.length > 1 && own.some(isShown))
      picked.push(own.flatMap((face, nth) => (isShown(face) ? nth : [])));
    // A program may have the next throw ready before it asks for the die, or even make all its throws at the start.
    const thrown = turns.slice(0, index + 1).map(facesIn);
    const earlier = thrown.findLast(({ length }) => length > 0) ?? [];
    if ([...earlier, ...own].some(isShown)) return undefined;
    const slip = 'The first score is right, but a later throw does not show its own score.';
    return own.length === 1 && shown.length > 0
      ? failedRun(focused, `Throw ${index + 1} scores ${own[0]}, which is not shown`, slip)
      : unclear('After some of the choices, the score was not found.');
  });
  const isSteady = picked[0]?.some((nth) => picked.every((each) => each.includes(nth))) ?? true;
  return (
    worstOf(judgements) ??
    (isSteady ? undefined : unclear('It throws several dice and picks one, so the scores may not be fair.'))
  );
}
