import type { Judgement } from '../../runs/result.ts';
import { transcriptOf } from '../../runs/transcript.ts';
import { isGame, isSkeletons, type Move, planInWords, quoted } from './plan.ts';
import type { Finding } from './sitting.ts';

// Chooses the part of a run that a pupil is shown.

function newMoveInWords(move: Move): string {
  if (move.type === 'mistake') return `${quoted(move.text)} is typed for a face`;
  return move.type === 'referral' ? 'a referral' : String(move.face);
}

/** The transcript has every choice. The trace starts at the first step that is new in the exercise, or else near the end. */
export function judgementOf({ fault, isOfBrief, plan, run, visits }: Finding): Judgement {
  const [firstNew] = visits.flatMap(({ action, turns, steps }) =>
    steps.filter((_, nth) => !isSkeletons(turns[nth - 1]?.move ?? action)),
  );
  const lastGame = visits.slice(-2).findLast(({ action }) => isGame(action));
  // A wrong reply puts the later replies out of step, so the fault that is seen may seem to have nothing to do with it.
  const move = visits.flatMap(({ turns }) => turns).find((turn) => !isSkeletons(turn.move))?.move;
  const cause =
    move && !isOfBrief && fault.slip ? `After ${newMoveInWords(move)}, the game goes wrong. ` : '';
  return {
    ...fault,
    slip: `${cause}${fault.slip ?? ''}`,
    case: planInWords(plan),
    transcript: transcriptOf({ ...run, shownFrom: visits[0]?.steps[0] }),
    run: { ...run, shownFrom: firstNew ?? (lastGame ?? visits.at(-1))?.steps.at(-1) },
  };
}
