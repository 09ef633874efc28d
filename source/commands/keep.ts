import { createActor, fromPromise, toPromise } from 'xstate';
import { asFileProblem } from '../../machines/file-problem.ts';
import { recorderMachine } from '../../machines/play/recorder.ts';
import type { Session } from '../../machines/play/session.ts';
import type { CharactersToStore, StoreOutcome } from '../../machines/roster/edits.ts';
import { namesakes } from '../../machines/roster/roster.ts';
import type { TableAfterGame } from '../../machines/scores/top-scores.ts';
import { changeRoster, type RosterChange } from '../storage/change-roster.ts';
import type { OnNews } from '../storage/change-table.ts';
import { FileBusy, FileError } from '../storage/file-error.ts';
import { finishLeftovers } from '../storage/finish.ts';
import { findPaths, type PathOptions, type Paths } from '../storage/paths.ts';
import { patiently } from '../storage/patiently.ts';
import { recorderWork } from '../storage/recorder-work.ts';
import { complain, print } from '../terminal/print.ts';
import { describeNews } from '../text/files.ts';

/** A command cannot ask before it replaces a character, so it passes in a change that decides or refuses. */
const storeWith = (paths: Paths, change: RosterChange, onNews: OnNews) =>
  fromPromise<StoreOutcome, CharactersToStore>(async ({ input: { characters } }) => {
    const before = await patiently(() => changeRoster(paths.characters, change, onNews));
    return { stored: characters, replaced: namesakes(before, characters), needConfirming: [] };
  });

/** A failure to enter older scores is ignored, since it is no fault of this game and they can go on waiting. */
async function enterWaitingScores(paths: Paths, onNews: OnNews): Promise<void> {
  await patiently(() => {
    const busy = finishLeftovers(paths, onNews).find(({ error }) => error instanceof FileBusy);
    if (busy) throw busy.error;
  }).catch(asFileProblem);
}

/** `--save` runs the app's own recorder, but stops at the first file problem so that it can be run again. */
export async function keepGame(
  session: Session,
  options: PathOptions & { readonly json?: boolean },
  change?: RosterChange,
): Promise<TableAfterGame | undefined> {
  const paths = findPaths(options);
  // With `--json`, news must stay off standard output so that the output still parses.
  const onNews: OnNews = (news) =>
    options.json ? complain(describeNews(news)) : print(`${describeNews(news)}\n`);
  // A game with top scores has to wait for the score file anyway, so only other games try it here.
  if (!session.game.topScores) await enterWaitingScores(paths, onNews);
  const recorder = recorderMachine.provide({
    actors: {
      ...recorderWork(paths, (_, news) => onNews(news)),
      ...(change && { storeCharacters: storeWith(paths, change, onNews) }),
    },
  });
  const actor = createActor(recorder, { input: { session, isFromCommand: true } });
  const { table, rosterProblem, saveProblem, finishProblem } = await toPromise(actor.start());
  const problem = rosterProblem ?? saveProblem ?? finishProblem;
  if (!(problem instanceof FileError)) return table;
  if (finishProblem) problem.afterwards = 'The game is kept, and its scores go in once that is fixed.';
  if (saveProblem)
    problem.afterwards = change
      ? 'The roster is saved, but the game cannot be replayed.'
      : 'Nothing was saved.';
  throw problem;
}
