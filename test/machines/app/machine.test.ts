import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { appMachine } from '../../../machines/app/machine.ts';
import { followingSeed } from '../../../machines/dice/stream.ts';
import { FileProblem } from '../../../machines/file-problem.ts';
import { games } from '../../../machines/games.ts';
import { cricketPlan, matchPlan, played, rollerPlan } from '../support/games.ts';
import { done, failed, testStatechart } from '../support/statechart.ts';

const window = { width: 80, height: 24 };
const input = { seed: 42, window, overrides: { animation: false } };
const saved = { path: 'saved.json', text: '', save: { rosterEdits: [] } };
const halfPlayed = played(cricketPlan, '4 6');
const plans = [cricketPlan, matchPlan({ overs: 1, wickets: 1 })];
const fixture = { cup: 'one', number: 1, replay: 0 };
const cupGame = { session: { ...halfPlayed, fixture }, resumed: saved };

/** The screens that Home opens with one bare event, and that Esc leaves for Home. */
const besideHome = { SETTINGS: 'settings' };

const events = [
  ...[
    'BACK',
    'QUIT',
    'SAVES',
    'TOGGLE_STATECHART',
    'COVERED',
    'UNCOVERED',
    'GAME_FILED',
    ...Object.keys(besideHome),
  ].map((type) => ({ type })),
  ...[games.cricket, games.match, games.roller].map((game) => ({ type: 'OPEN', game })),
  ...plans.map((plan) => ({ type: 'PLAY', plan })),
  { type: 'REMATCH', plan: cricketPlan },
  { type: 'SHOW', page: 'display' },
  { type: 'SET_UP', game: games.cricket, answers: { dice: 'real' } },
  { type: 'RESUME', path: saved.path },
  done('openSave', { session: halfPlayed, resumed: saved }),
  failed('openSave', new FileProblem(saved.path, 'It has gone.')),
  { type: 'REPLAY', session: halfPlayed },
  { type: 'RESIZE', window: { width: 9, height: 9 } },
  { type: 'RECORDER_CLOSED', id: 'gone' },
  { type: 'xstate.after.patience.app.closing' },
  ...['form', 'solver', 'finishWriting'].map((id) => done(id)),
  done('findUnfinished', [saved]),
  { type: 'xstate.after.homeShown.app.home' },
  { type: 'RECORDS' },
  { type: 'xstate.after.recordsShown.app.records' },
  { type: 'CLASSROOM' },
  done('classroom', 7),
  { type: 'WORKSHOP' },
  { type: 'LEARN' },
  done('workshop'),
  { type: 'CUP' },
  { type: 'SEED_USED' },
  done('readCups', { cups: [] }),
  done('cup', {}),
  done('cup', { game: cupGame }),
];

/** A screen, with its game if it has one. */
function place({ value, context }) {
  if (value.game === 'playing' && context.open.session.fixture) return 'fixture';
  return value.game ? `${context.game.kind} ${value.game}` : value;
}

/** A screen is reached by these events alone, and on the way back only from these places. */
const screen =
  (opensOn: string[], backFrom: string[] = [], check = (_) => {}) =>
  (step) => {
    const { from, event, to } = step;
    if (place(from) === place(to) && !opensOn.includes(event.type)) return;
    const ends = ['form', 'classroom', 'workshop', 'cup'].map((id) => done(id).type);
    if (['BACK', ...ends].includes(event.type)) expect(backFrom).toContain(place(from));
    else expect(opensOn).toContain(event.type);
    check(step);
  };

const reads =
  (action: string) =>
  ({ actions }) =>
    expect(actions).toContain(action);

function checkPlaying({ from, event, to, actions }): void {
  const { session } = to.context.open;
  const opened = event.output?.game ?? event.output;
  expect(actions.includes('leaveRecorder')).toBe(from.matches({ game: 'playing' }));
  expect(to.children.play.getSnapshot().context.session).toBe(session);
  expect(to.context.recorders.at(-1).getSnapshot().context).toMatchObject({ file: opened?.resumed });
  expect(session.game).toBe((event.plan ?? opened?.session ?? event).game);
  expect(session.log.length).toBe(event.output ? 2 : 0);
}

describe('the app', () => {
  testStatechart(appMachine, {
    inputs: [input],
    events,
    bound: place,
    states: {
      home: screen(
        [],
        [
          'cricket menu',
          'match setUp',
          'match playing',
          'roller playing',
          'classroom',
          'workshop',
          'cup',
          'saves',
          'records',
          ...Object.values(besideHome),
        ],
        reads('readScores'),
      ),
      'game.opening': 'passed through',
      'game.menu': screen(
        ['OPEN'],
        ['cricket page', 'cricket setUp', 'cricket playing'],
        reads('readGameFiles'),
      ),
      'game.page': screen(['SHOW'], [], ({ to }) => expect(to.context.page).toBe('display')),
      'game.setUp': screen(['OPEN', 'SET_UP'], [], ({ event, to }) =>
        expect(to.children.form.getSnapshot().context.answers).toEqual(event.answers ?? {}),
      ),
      'game.playing': screen(['OPEN', 'PLAY', 'REMATCH', done('openSave').type], ['cup'], checkPlaying),
      cup: screen(['CUP'], ['fixture'], ({ event, to }) =>
        expect(to.children.cup.getSnapshot().context.id).toBe(event.type === 'BACK' ? 'one' : undefined),
      ),
      classroom: screen(['CLASSROOM']),
      workshop: screen(['WORKSHOP', 'LEARN']),
      saves: screen(['SAVES', failed('openSave').type], ['replaying'], reads('readSaves')),
      records: screen(['RECORDS'], [], reads('readRecords')),
      resuming: screen(['RESUME']),
      replaying: screen(['REPLAY'], [], ({ to }) => {
        expect(to.context.recorders).toEqual([]);
        expect(to.children.replay.getSnapshot().context.steps.at(-1)).toBe(halfPlayed);
      }),
      ...Object.fromEntries(Object.entries(besideHome).map(([type, state]) => [state, screen([type])])),
      closing: screen(['QUIT'], [], ({ from, actions }) =>
        expect(actions.includes('leaveRecorder')).toBe(from.matches({ game: 'playing' })),
      ),
      closed: screen([done('finishWriting').type, 'xstate.after.patience.app.closing']),
    },
  });
});

describe('a run of games', () => {
  function run() {
    const app = createActor(appMachine, { input }).start();
    const play = () => app.getSnapshot().children.play;
    return {
      app,
      play,
      open(plan, more = {}) {
        app.send({ type: 'PLAY', plan: { ...plan, dice: 'virtual' }, ...more });
        return play().getSnapshot().context.session.seed;
      },
    };
  }

  it('gives the seed to the first game that rolls, and the seed that follows it to the next', () => {
    const { open, play } = run();
    const seeds = [open(rollerPlan), open(cricketPlan)];
    play().send({ type: 'ROLL' });
    expect([...seeds, open(cricketPlan)]).toEqual([42, 42, followingSeed(42)]);
  });

  it('does not use up the seed on a game whose own seed was typed', () => {
    const { open, play } = run();
    const typed = open(cricketPlan, { seed: 7 });
    play().send({ type: 'ROLL' });
    expect([typed, open(cricketPlan)]).toEqual([7, 42]);
  });

  it('counts rematches as a series, which a new game ends', () => {
    const { app, open } = run();
    const series = () => app.getSnapshot().context.open.series;
    app.send({ type: 'RESUME', path: saved.path });
    app.send(done('openSave', { session: played(cricketPlan, '6 out lbw out lbw'), resumed: saved }));
    app.send({ type: 'REMATCH', plan: cricketPlan });
    expect(series()).toEqual(['Asha']);
    open(cricketPlan);
    expect(series()).toEqual([]);
  });

  it('remembers a set-up at once, before it is written', () => {
    const { app, open } = run();
    open(cricketPlan, { remember: { names: ['Asha'] } });
    expect(app.getSnapshot().context.settings.getSnapshot().context.contents.names).toEqual(['Asha']);
  });

  it('pauses play while the help covers it or the window is too small', () => {
    const { app, open, play } = run();
    const { dialog } = app.getSnapshot().context;
    const pace = () => play().getSnapshot().value.pace;
    open(cricketPlan);
    dialog.send({ type: 'HELP' });
    app.send({ type: 'RESIZE', window: { width: 9, height: 9 } });
    dialog.send({ type: 'CLOSE' });
    expect(pace()).toBe('paused');
    app.send({ type: 'RESIZE', window });
    expect(pace()).toBe('manual');
  });

  it('lets go of a recorder once its game is left and written', () => {
    const { app, open } = run();
    open(rollerPlan);
    const [{ id }] = app.getSnapshot().context.recorders;
    app.send({ type: 'BACK' });
    app.send({ type: 'RECORDER_CLOSED', id });
    expect([app.getSnapshot().context.recorders, app.getSnapshot().children[id]]).toEqual([[], undefined]);
  });

  it("uses a closed recorder's id again, and never that of one still writing", () => {
    const { app, open } = run();
    const ids = () => app.getSnapshot().context.recorders.map(({ id }) => id);
    open(cricketPlan);
    app.send({ type: 'REMATCH', plan: cricketPlan });
    const [first, second] = ids();
    expect(second).not.toBe(first);
    app.send({ type: 'RECORDER_CLOSED', id: first });
    app.send({ type: 'REMATCH', plan: cricketPlan });
    expect(ids()).toEqual([second, first]);
  });
});
