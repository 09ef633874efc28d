import { fromPromise } from 'xstate';
import { required } from '../../machines/app/context.ts';
import type { SavedCups } from '../../machines/cup/saved.ts';
import { cupScreenMachine } from '../../machines/cup/screen.ts';
import { waitVisibly } from '../app/waiting.ts';
import { addToCup, createCup, openFixture, readCups } from '../storage/cups.ts';
import type { Paths } from '../storage/paths.ts';

export const cupsReader = (paths: Paths) => fromPromise<SavedCups, undefined>(async () => readCups(paths));

export const cupActor = (paths: Paths) =>
  cupScreenMachine.provide({
    actors: {
      readCups: cupsReader(paths),
      createCup: fromPromise(async ({ input }) => createCup(paths, input)),
      addToCup: fromPromise(({ input: { id, event }, ...invocation }) =>
        waitVisibly(() => addToCup(paths, required(id), event), invocation),
      ),
      openFixture: fromPromise(async ({ input: { id, number } }) => openFixture(paths, required(id), number)),
    },
  });
