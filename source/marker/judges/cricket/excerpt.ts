import type { Run, Step } from '../../runs/prompts/steps.ts';
import type { Sitting } from './driver.ts';
import { type Action, actionInWords, isGame } from './plan.ts';

// A run of several games prints hundreds of lines, so a pupil is shown only the part in which it went wrong.

/** The run as it would have been if the user had stopped when this visit was due. */
export function runBefore({ run, visits }: Sitting, nth: number): Run {
  const choice = visits[nth]?.steps[0];
  if (choice?.type !== 'asked') return run;
  const steps = [...run.steps.slice(0, run.steps.indexOf(choice)), { ...choice, reply: undefined }];
  return { ...run, steps, ending: { type: 'stopped' } };
}

/** A mistake may go wrong only because it follows others, so this finds the first of a row of them. */
function firstInRow(actions: readonly Action[], nth: number): number {
  const lastOther = actions.slice(0, nth + 1).findLastIndex(({ type }) => type !== 'mistake');
  return Math.min(nth, lastOther + 1);
}

/** Where a fault is thought to start, if that is not the last move of the visit that shows it. */
export type Onset = 'last change' | { readonly move: number };

function startOf({ visits, plan }: Sitting, nth: number, onset: Onset | undefined): Step | undefined {
  if (typeof onset === 'object') return visits[nth]?.steps[onset.move + 1];
  const previous = visits[nth - 1];
  // The unchanged skeleton loads without asking, so such a load is not where the fault starts.
  const isPlainLoad = previous?.action.type === 'load' && previous.questions.length === 0;
  const isEarlier = onset === 'last change' && previous && !isPlainLoad;
  return (isEarlier ? previous : visits[firstInRow(plan.actions, nth)])?.steps.at(-1);
}

/** The case and the run that show a fault in one visit. */
export function excerptOf(sitting: Sitting, nth: number, onset?: Onset) {
  const { actions, file } = sitting.plan;
  const action = actions[nth];
  const matters = (each: Action) => !action || !isGame(action) || isGame(each) || each.type === 'reset';
  const first = action?.type === 'mistake' ? firstInRow(actions, nth) : 0;
  return {
    case: actions
      .slice(first, nth + 1)
      .filter(matters)
      .map((each) => actionInWords(each, file))
      .join(' '),
    run: { ...runBefore(sitting, nth + 1), shownFrom: startOf(sitting, nth, onset) },
  };
}
