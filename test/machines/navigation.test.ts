import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { followingSeed } from '../../machines/dice/stream.ts';
import { type NavigationEvent, navigationMachine } from '../../machines/navigation.ts';
import type { Plan } from '../../machines/play/session.ts';
import {
  charactersPlan,
  cricketPlan,
  encounterPlan,
  matchPlan,
  names,
  played,
  rollerPlan,
} from './support/games.ts';
import { type Step, testStatechart } from './support/statechart.ts';

type Type = NavigationEvent['type'];
type NavigationStep = Step<typeof navigationMachine>;

const input = { seed: 42, animated: false };
const saved = played(cricketPlan, '4 6');
const encounter = encounterPlan('22/14', '10/11');
const plans = [cricketPlan, matchPlan({ overs: 1, wickets: 1 }), rollerPlan, charactersPlan, encounter];

const bare = [
  'CRICKET',
  'MATCH',
  'CHARACTERS',
  'ENCOUNTER',
  'SAVES',
  'TOP_SCORES',
  'LOAD_SCORES',
  'ROSTER',
  'BACK',
  'QUIT',
] as const;

const samples: NavigationEvent[] = [
  ...bare.map((type) => ({ type })),
  ...plans.map((plan) => ({ type: 'PLAY', plan }) as const),
  { type: 'SET_UP', dice: 'real' },
  { type: 'MUSTER', fighters: 'stored' },
  { type: 'RESUME', session: saved, from: { path: 'saved.json', text: '' } },
  { type: 'REPLAY', session: saved },
  { type: 'MADE', characters: encounter.setup.fighters },
];

/** A screen, or the kind of game if one is being played. */
const place = ({ value, context }: NavigationStep['from']) =>
  value === 'playing' ? context.opened?.kind : value;

/** A screen opens on one event or on the way back from certain places, and reads certain files. */
const screen =
  (opensOn: Type | undefined, backFrom: string[], reads: string[] = [], context = {}) =>
  ({ from, event, to, actions }: NavigationStep) => {
    if (event.type === 'BACK') expect(backFrom).toContain(place(from));
    else expect(event.type).toBe(opensOn);
    expect(actions).toEqual([...(from.matches('playing') ? ['leaveGame'] : []), ...reads]);
    expect(to.context).toEqual({ ...from.context, ...context });
  };

function playing({ from, event, to, actions }: NavigationStep): void {
  if (event.type === 'MADE') {
    expect([to.context, actions]).toEqual([{ ...from.context, justMade: event.characters }, []]);
    return;
  }
  expect(actions).toEqual(from.matches('playing') ? ['leaveGame', 'enterGame'] : ['enterGame']);
  expect(to.context.gamesOpened).toBe(from.context.gamesOpened + 1);
  expect(to.context.opened).toMatchObject(
    event.type === 'PLAY' ? { ...event.plan, log: [] } : { log: saved.log },
  );
}

describe('navigation', () => {
  testStatechart(navigationMachine, {
    inputs: [input],
    events: samples,
    bound: place,
    states: {
      home: screen(undefined, [
        'cricketMenu',
        'matchSetup',
        'charactersMenu',
        'encounterMenu',
        'saves',
        'match',
        'roller',
      ]),
      cricketMenu: screen(
        'CRICKET',
        ['cricketSetup', 'loadedScores', 'topScores', 'cricket'],
        ['readScores'],
      ),
      cricketSetup: screen('SET_UP', [], [], { dice: 'real' }),
      loadedScores: screen('LOAD_SCORES', [], ['readScores']),
      topScores: screen('TOP_SCORES', [], ['readScores']),
      matchSetup: screen('MATCH', []),
      charactersMenu: screen('CHARACTERS', ['charactersSetup', 'roster', 'characters'], ['readRoster']),
      charactersSetup: screen('SET_UP', [], [], { dice: 'real' }),
      roster: screen('ROSTER', [], ['readRoster']),
      encounterMenu: screen('ENCOUNTER', ['encounterSetup', 'encounter'], ['readRoster']),
      encounterSetup: screen('MUSTER', [], [], { fighters: 'stored' }),
      saves: screen('SAVES', ['replaying']),
      replaying: ({ to, actions }) => expect([to.context.opened?.log, actions]).toEqual([saved.log, []]),
      playing,
      closed: screen('QUIT', [], ['quit']),
    },
  });
});

describe('a run of games', () => {
  function run() {
    const actor = createActor(navigationMachine, { input }).start();
    return (plan: Plan) => {
      actor.send({ type: 'PLAY', plan: { ...plan, dice: 'virtual' } });
      return actor.getSnapshot();
    };
  }

  it('plays the seed itself first, and then the seed that follows it', () => {
    const open = run();
    const seeds = [cricketPlan, cricketPlan].map(
      (plan) => open(plan).children.play?.getSnapshot().context.session.seed,
    );
    expect(seeds).toEqual([42, followingSeed(42)]);
  });

  it('remembers the names of the last game of cricket through other games', () => {
    const open = run();
    expect([rollerPlan, cricketPlan, rollerPlan].map((plan) => open(plan).context.lastNames)).toEqual([
      undefined,
      names,
      names,
    ]);
  });
});
