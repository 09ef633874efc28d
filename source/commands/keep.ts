import { createActor, fromPromise, toPromise } from 'xstate';
import { recorderMachine } from '../../machines/play/recorder.ts';
import type { Session } from '../../machines/play/session.ts';
import type { Stored, Storing } from '../../machines/roster/edits.ts';
import { namesakes } from '../../machines/roster/roster.ts';
import type { TableAfterGame } from '../../machines/scores/top-scores.ts';
import { changeRoster, type RosterChange } from '../storage/change-roster.ts';
import { FileError } from '../storage/file-error.ts';
import { findPaths, type PathOptions, type Paths } from '../storage/paths.ts';
import { patiently } from '../storage/patiently.ts';
import { recorderWork } from '../storage/recorder-work.ts';

/** A command cannot ask before it replaces a character, so its own change decides, and may refuse. */
const storeWith = (paths: Paths, change: RosterChange) =>
  fromPromise<Stored, Storing>(async ({ input: { characters } }) => {
    let replaced: Stored['replaced'] = [];
    await patiently(() =>
      changeRoster(paths.characters, (roster) => {
        replaced = namesakes(roster, characters);
        return change(roster);
      }),
    );
    return { stored: characters, replaced, inTheWay: [] };
  });

/** What `--save` does. It runs the app's recorder, but stops at the first bad file, so that it can be run again. */
export async function keepGame(
  session: Session,
  options: PathOptions,
  change?: RosterChange,
): Promise<TableAfterGame | undefined> {
  const paths = findPaths(options);
  const recorder = recorderMachine.provide({
    actors: { ...recorderWork(paths), ...(change && { storeCharacters: storeWith(paths, change) }) },
    guards: { givesUp: ({ context }) => Boolean(context.rosterProblem ?? context.saveProblem) },
  });
  const actor = createActor(recorder, { input: { session, isPlayedOut: true } });
  const { table, rosterProblem, saveProblem, finishProblem } = await toPromise(actor.start());
  const problem = rosterProblem ?? saveProblem ?? finishProblem;
  if (!(problem instanceof FileError)) return table;
  if (finishProblem) problem.afterwards = 'The game is kept, and its scores go in once that is mended.';
  if (saveProblem)
    problem.afterwards = change
      ? 'The roster is saved, but the game cannot be replayed.'
      : 'Nothing was saved.';
  throw problem;
}
