import type { AppContext } from '../../machines/app/context.ts';
import { characterSummary } from '../text/roster.ts';
import { scoresIn } from './use-top-scores.tsx';

// These warnings are printed at exit, and name whatever a damaged or busy file kept from being saved.

const kept = 'They are kept, and go in once it is fixed.';

function scoreWarnings({ unsaved, recorders }: AppContext): string[][] {
  const state = unsaved.getSnapshot();
  const waiting = state.context.contents.map(({ session, problem, held }) => ({
    session,
    cause: problem.message,
    isKept: !held,
  }));
  const interrupted = recorders
    .map((recorder) => recorder.getSnapshot())
    .filter((now) => now.matches({ save: 'finishing' }) && now.context.session.game.topScores)
    .map(({ context }) => ({
      session: context.session,
      cause: 'The score file is busy.',
      isKept: !context.saveProblem,
    }));
  const warnings = [...waiting, ...interrupted].map(({ session, cause, isKept }) => [
    `${scoresIn(session)}: not saved. ${cause}`,
    isKept ? kept : 'The game could not be saved either, so note them down.',
  ]);
  const isStillTrying = warnings.length === 0 && state.hasTag('busy');
  return isStillTrying ? [['Earlier scores are not saved yet. The score file is busy.', kept]] : warnings;
}

function rosterWarnings({ roster, recorders }: AppContext): string[][] {
  const { changes, contents } = roster.getSnapshot().context;
  const restores = changes.filter(({ type }) => type === 'restore').length;
  const unwritten = [
    ...recorders.flatMap((recorder) => {
      const { storeRequests, editsToTakeBack } = recorder.getSnapshot().context;
      return [
        ...storeRequests
          .flatMap(({ characters }) => characters)
          .map((each) => `${characterSummary(each)} was not stored`),
        ...editsToTakeBack
          .flatMap(({ stored }) => stored)
          .map((each) => `${characterSummary(each)} was not taken back`),
      ];
    }),
    ...changes.flatMap((change) => (change.type === 'delete' ? `${change.name} was not deleted` : [])),
    ...contents.deleted
      .toReversed()
      .slice(0, restores)
      .map(({ character }) => `${characterSummary(character)} was not brought back`),
  ];
  return unwritten.length > 0 ? [[`The roster is busy, so ${[...new Set(unwritten)].join(', and ')}.`]] : [];
}

export const unsavedWarnings = (context: AppContext) => [
  ...scoreWarnings(context),
  ...rosterWarnings(context),
];
