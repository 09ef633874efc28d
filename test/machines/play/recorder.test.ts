import { describe, expect, it } from 'vitest';
import { createActor, createEmptyActor, fromPromise } from 'xstate';
import { FileProblem } from '../../../machines/file-problem.ts';
import { recorderMachine } from '../../../machines/play/recorder.ts';
import { charactersOf, hasRosterWork, isStored, needsSaving } from '../../../machines/play/recording.ts';
import { isFinished } from '../../../machines/play/session.ts';
import { planStoring, withoutEdit } from '../../../machines/roster/edits.ts';
import { withCharacters } from '../../../machines/roster/roster.ts';
import {
  character,
  charactersPlan,
  cricketPlan,
  encounterPlan,
  movesIn,
  played,
  playedOut,
  rollerPlan,
  start,
} from '../support/games.ts';
import { done, failed, testStatechart } from '../support/statechart.ts';

const problem = new FileProblem('file', 'file: cannot be written');
const made = played(charactersPlan, '1 1 1 1 1 1 1 1');

describe('the recorder', () => {
  const replyTo = createEmptyActor();

  testStatechart(recorderMachine, {
    inputs: [
      { session: made.before },
      { session: made, isFromCommand: true },
      { session: playedOut(start(cricketPlan, 'virtual')) },
    ],
    events: [
      ...[made, made.before].map((session) => ({ type: 'RECORD', session, replyTo })),
      { type: 'SHOWN' },
      { type: 'LEAVE' },
      { type: 'STORE', mayReplace: [] },
      done('writeSave', { path: 'save.json', text: '' }),
      done('storeCharacters', { stored: charactersOf(made), replaced: [], needConfirming: [] }),
      done('takeBackEdits'),
      done('finishGame', { slots: [], entered: [] }),
      ...['writeSave', 'storeCharacters', 'takeBackEdits', 'finishGame'].map((id) => failed(id, problem)),
    ],
    bound: ({ context }) => [context.session.log.length, context.rosterEdits.length > 0, context.isLeft],
    states: {
      'save.idle': ({ to: { context } }) =>
        expect([needsSaving(context), context.replyTo]).toEqual([false, undefined]),
      'save.saving': ({ from, to: { context } }) => {
        if (!from.matches({ save: 'saving' })) expect(context.lastDraft.session).toBe(context.session);
      },
      'save.finishing': ({ from, to: { context } }) => {
        if (!from.matches({ save: 'finishing' })) expect(context.lastDraft.over).toBe(true);
      },
      'save.finished': ({ to: { context } }) => expect(context.table ?? context.finishProblem).toBeDefined(),
      'save.closed': ({ to }) => expect(to.context.isLeft).toBe(true),
      'roster.idle': ({ to }) =>
        expect([hasRosterWork(to.context), to.context.isLeft]).toEqual([false, false]),
      'roster.storing': ({ to }) => expect(to.context.storeRequests).not.toEqual([]),
      'roster.takingBack': ({ to: { context } }) => {
        expect(context.takingBack).not.toEqual([]);
        expect(context.rosterEdits).toEqual(expect.arrayContaining(context.takingBack));
      },
      'roster.closed': ({ to }) => expect(to.context.isLeft).toBe(true),
    },
  });
});

/** A recorder over a roster in memory. It lists what it does, in order. */
function record(session, { roster = [], rosterIsBad = false, resumed = undefined } = {}) {
  const disk = { roster, rosterIsBad, deeds: [], edits: [], wait: undefined };
  const work = (deed) => fromPromise(async ({ input }) => deed(input));
  const actors = {
    writeSave: work(({ draft }) => {
      disk.deeds.push(`${draft.over ? 'seal' : 'save'} ${movesIn(draft.session)}`);
      disk.edits = draft.rosterEdits;
    }),
    storeCharacters: work(async (storing) => {
      await disk.wait;
      if (disk.rosterIsBad) throw problem;
      const outcome = planStoring(disk.roster, storing);
      disk.roster = withCharacters(disk.roster, outcome.stored);
      return outcome;
    }),
    takeBackEdits: work((edits) => {
      if (disk.rosterIsBad) throw problem;
      disk.roster = edits.reduce(withoutEdit, disk.roster);
    }),
    finishGame: work(() => void disk.deeds.push('finish')),
  };
  const actor = createActor(recorderMachine.provide({ actors }), { input: { session, resumed } }).start();
  const replyTo = { send: () => disk.deeds.push('reply') };
  async function send(event) {
    actor.send(typeof event === 'string' ? { type: event } : event);
    await new Promise(setImmediate);
  }
  const move = (next) => send({ type: 'RECORD', session: next, replyTo });
  return { actor, disk, send, move, show: (next) => move(next).then(() => send('SHOWN')) };
}

describe('a game on its way to the disk', () => {
  it('leaves no trace if nothing is rolled, or if it is never saved', async () => {
    const [idle, roller] = [record(played(cricketPlan)), record(played(rollerPlan))];
    await roller.move(played(rollerPlan, '3'));
    for (const game of [idle, roller]) await game.send('LEAVE');
    expect([idle.disk.deeds, roller.disk.deeds]).toEqual([[], ['reply']]);
  });

  it('with real dice is saved before each reply, and stands only once it is left', async () => {
    const game = record(played(cricketPlan, 'out lbw out'));
    await game.show(played(cricketPlan, 'out lbw out lbw'));
    expect(game.disk.deeds).toEqual(['save out lbw out lbw', 'reply']);
    await game.send('LEAVE');
    expect(game.disk.deeds.slice(2)).toEqual(['seal out lbw out lbw', 'finish']);
  });

  it('with virtual dice is sealed at its last roll, and entered once that roll is shown', async () => {
    const end = playedOut(start(cricketPlan, 'virtual'));
    const game = record(end.before);
    await game.move(end);
    expect([isFinished(end), game.disk.deeds]).toEqual([true, [`seal ${movesIn(end)}`, 'reply']]);
    await game.send('SHOWN');
    await game.send('LEAVE');
    expect(game.disk.deeds.slice(2)).toEqual(['finish']);
  });

  it('stays unfinished while a bad roster keeps its characters out', async () => {
    const game = record(made.before, { rosterIsBad: true });
    await game.show(made);
    await game.send('LEAVE');
    expect(game.disk.deeds).toEqual([`save ${movesIn(made)}`, 'reply']);
  });
});

describe('while the roster is busy', () => {
  function makeBusy({ disk }) {
    let free: () => void;
    disk.wait = new Promise<void>((resolve) => {
      free = resolve;
    });
    return () => {
      free();
      return new Promise(setImmediate);
    };
  }

  it('moves are still saved, and the characters are stored as they stood when that was asked', async () => {
    const plan = encounterPlan('22/14', '10/11');
    const game = record(played(plan, '6 1'));
    const free = makeBusy(game);
    await game.send({ type: 'STORE', mayReplace: [] });
    await game.show(played(plan, '6 1 6 1'));
    expect(game.disk.deeds).toEqual(['save 6 1 6 1', 'reply']);
    await free();
    expect(game.disk.roster.map(({ strength }) => strength)).toEqual([24, 8]);
  });

  it('a game that is left stays unfinished if a namesake then needs a yes', async () => {
    const game = record(made.before, { roster: [character('Asha', '1/1')] });
    const free = makeBusy(game);
    await game.show(made);
    await game.send('LEAVE');
    await free();
    expect(game.disk.deeds.filter((deed) => /seal|finish/.test(deed))).toEqual([]);
    expect(game.actor.getSnapshot().status).toBe('done');
  });
});

it('characters count as stored only as they were last stored', async () => {
  const plan = encounterPlan('10/20', '10/10');
  const game = record(played(plan));
  for (const rolls of ['1 6', '1 6 6 1']) {
    await game.show(played(plan, rolls));
    await game.send({ type: 'STORE', mayReplace: [] });
  }
  await game.show(played(plan, '1 6 6 1 1 6'));
  expect(isStored(game.actor.getSnapshot().context)).toBe(false);
});

describe('an undo takes back what was stored', () => {
  const old = character('asha', '1/1');

  it('at the next move, if the roster was bad at the first', async () => {
    const game = record(made.before);
    await game.show(made);
    game.disk.rosterIsBad = true;
    await game.show(made.before);
    game.disk.rosterIsBad = false;
    await game.show(made.before.before);
    expect([game.disk.roster, game.actor.getSnapshot().context.rosterProblem]).toEqual([[], undefined]);
  });

  it('and brings back a character that was replaced, even after a resume', async () => {
    const game = record(made.before, { roster: [old] });
    await game.show(made);
    await game.send({ type: 'STORE', mayReplace: [old] });
    expect(game.disk.roster).toEqual(charactersOf(made));

    const resumed = record(made, {
      roster: game.disk.roster,
      resumed: { save: { rosterEdits: game.disk.edits } },
    });
    await resumed.send('SHOWN');
    await resumed.show(made.before);
    expect([resumed.disk.roster, resumed.disk.edits]).toEqual([[old], []]);
  });

  it('one storing at a time, and only once a move that it stored is undone', async () => {
    const plan = encounterPlan('22/14', '10/11');
    const game = record(played(plan), { roster: plan.setup.fighters });
    const strengths = () => game.disk.roster.map(({ strength }) => strength).join();
    for (const rolls of ['6 1', '6 1 6 1']) {
      await game.show(played(plan, rolls));
      await game.send({ type: 'STORE', mayReplace: plan.setup.fighters });
    }
    const seen = [strengths()];
    for (const rolls of ['6 1 6', '6 1', '6']) {
      await game.show(played(plan, rolls));
      seen.push(strengths());
    }
    expect(seen).toEqual(['27,5', '24,8', '24,8', '22,10']);
  });

  it('but leaves a character that a classmate has changed since', () => {
    const edit = { moves: 8, stored: charactersOf(made), replaced: [] };
    expect(withoutEdit([old, edit.stored[1]], edit)).toEqual([old]);
  });
});
