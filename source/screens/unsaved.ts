import type { AppContext } from '../../machines/app/context.ts';
import { scoresIn } from './use-top-scores.tsx';

/** What is said on the way out about each score that is not in the table. */
export function unsavedWarnings({ unsaved, recorders }: AppContext): string[][] {
  const waiting = unsaved.getSnapshot().context.contents.map(({ session, problem, held }) => ({
    session,
    cause: problem.message,
    isKept: !held,
  }));
  const interrupted = recorders
    .map((recorder) => recorder.getSnapshot())
    .filter((now) => now.matches('finishing') && now.context.session.game.topScores)
    .map(({ context }) => ({
      session: context.session,
      cause: 'The score file is busy.',
      isKept: !context.saveProblem,
    }));
  return [...waiting, ...interrupted].map(({ session, cause, isKept }) => [
    `${scoresIn(session)}: not saved. ${cause}`,
    isKept
      ? 'They are kept, and go in once it is mended.'
      : 'The game could not be saved either, so note them down.',
  ]);
}
