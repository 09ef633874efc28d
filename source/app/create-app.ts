import { type AnyActorRef, createActor, fromPromise, waitFor } from 'xstate';
import type { AppContext, AppInput } from '../../machines/app/context.ts';
import { appMachine } from '../../machines/app/machine.ts';
import { recorderMachine } from '../../machines/play/recorder.ts';
import { finishedGameOf } from '../../machines/play/recording.ts';
import { classroomActor } from '../classroom/actor.ts';
import { workshopActor } from '../classroom/workshop/actor.ts';
import { cupActor, cupsReader } from '../cup/actor.ts';
import type { Paths } from '../storage/paths.ts';
import { recorderWork } from '../storage/recorder-work.ts';
import type { Lend } from '../terminal/terminal.ts';
import { characterSummary } from '../text/roster.ts';
import { recordsActor } from './records-actor.ts';
import { findUnfinished, openSave, savesActor, unsavedActor } from './save-actors.ts';
import { rosterActor, scoresActor, settingsActor } from './table-actors.ts';
import { betweenKeys, showFileNews, waitVisibly } from './waiting.ts';

const recorderActor = (paths: Paths) =>
  recorderMachine.provide({
    actors: recorderWork(paths, showFileNews, waitVisibly),
    actions: {
      askToReplace({ context, self, system }, needConfirming) {
        if (needConfirming.length === 0 || context.isLeft) return;
        const text = `Replace ${needConfirming.map(characterSummary).join(' and ')} in the roster?`;
        const event = { type: 'STORE', mayReplace: needConfirming };
        system.get('dialog')?.send({ type: 'ASK', confirmation: { text, actor: self, event } });
      },
      reportRoster: ({ system }) => system.get('roster')?.send({ type: 'READ' }),
      reportFinish({ context, system }) {
        const { session, saveProblem, finishProblem: problem } = context;
        if (problem && saveProblem && session.game.topScores) {
          system
            .get('unsaved')
            ?.send({ type: 'CHANGE', change: { session, problem, held: finishedGameOf(context) } });
        }
        system.get('app')?.send({ type: 'GAME_FILED' });
      },
      reportClosed: ({ self, system }) => system.get('app')?.send({ type: 'RECORDER_CLOSED', id: self.id }),
    },
  });

const untilIdle = (actor: AnyActorRef) =>
  waitFor(actor, (now) => now.status !== 'active' || !now.hasTag('busy'));

/** The recorders are awaited first, since they give the other actors more to write. */
async function finishWriting({ recorders, unsaved, scores, roster, saves, settings }: AppContext) {
  await Promise.all(recorders.map((recorder) => waitFor(recorder, ({ status }) => status !== 'active')));
  await Promise.all([unsaved, scores, roster, settings, saves].map(untilIdle));
}

/** The statecharts in machines/ cannot touch files or the clock, so the actors that do are provided here. */
export function createApp(paths: Paths, input: AppInput, lend: Lend) {
  const machine = appMachine.provide({
    actors: {
      scores: scoresActor(paths.scores),
      unsaved: unsavedActor(paths),
      roster: rosterActor(paths.characters),
      saves: savesActor(paths),
      records: recordsActor(paths),
      settings: settingsActor(paths),
      recorder: recorderActor(paths),
      classroom: classroomActor(paths, input.seed),
      workshop: workshopActor(paths, input.seed, lend),
      findUnfinished: findUnfinished(paths),
      cup: cupActor(paths),
      readCups: cupsReader(paths),
      openSave,
      finishWriting: fromPromise(({ input }) => finishWriting(input)),
      solver: fromPromise(async ({ input: { game, state }, signal }) => {
        // Solving waits a turn of the event loop, so that the game's first frame is drawn before it.
        if (game.solver) await new Promise(setImmediate);
        await betweenKeys(game.solver?.steps(state) ?? [], signal);
      }),
    },
  });
  return createActor(machine, { input, systemId: 'app' });
}
