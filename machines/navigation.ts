import { assertEvent, assign, setup } from 'xstate';
import type { Character } from './characters/rules.ts';
import { followingSeed } from './dice/stream.ts';
import type { Pair } from './lists.ts';
import type { Kind } from './play/games.ts';
import { playMachine } from './play/machine.ts';
import { type DiceSource, isGame, type Plan, type Session, startSession } from './play/session.ts';

export type FighterSource = 'typed' | 'stored' | 'made';

interface NavigationInput {
  /** The seed of the next game. */
  readonly seed: number;
  readonly animated: boolean;
}

interface NavigationContext extends NavigationInput {
  /** What the menu before a set-up chose. */
  readonly dice: DiceSource;
  readonly fighters: FighterSource;
  /** The game that was last opened, as it stood then. */
  readonly opened?: Session;
  readonly gamesOpened: number;
  readonly lastNames?: readonly string[];
  readonly justMade?: Pair<Character>;
}

export type NavigationEvent =
  | {
      type:
        | 'CRICKET'
        | 'MATCH'
        | 'CHARACTERS'
        | 'ENCOUNTER'
        | 'SAVES'
        | 'TOP_SCORES'
        | 'LOAD_SCORES'
        | 'ROSTER';
    }
  | { type: 'SET_UP'; dice: DiceSource }
  | { type: 'MUSTER'; fighters: FighterSource }
  | { type: 'PLAY'; plan: Plan }
  | { type: 'RESUME'; session: Session; from: { path: string; text: string } }
  | { type: 'REPLAY'; session: Session }
  | { type: 'MADE'; characters: Pair<Character> }
  | { type: 'BACK' }
  | { type: 'QUIT' };

function peopleIn(session: Session): readonly string[] {
  if (isGame(session, 'cricket')) return session.setup.names;
  return isGame(session, 'match')
    ? session.setup.players.flatMap(({ name, strategy }) => (strategy ? [] : name))
    : [];
}

function open({ gamesOpened, lastNames }: NavigationContext, opened: Session) {
  const people = peopleIn(opened);
  return { opened, gamesOpened: gamesOpened + 1, lastNames: people.length > 0 ? people : lastNames };
}

const playing =
  (kind: Kind) =>
  ({ context }: { context: NavigationContext }) =>
    context.opened?.kind === kind;

/** Which screen is open. */
export const navigationMachine = setup({
  types: {} as {
    context: NavigationContext;
    events: NavigationEvent;
    input: NavigationInput;
    children: { play: 'play' };
  },
  actors: { play: playMachine },
  guards: {
    inCricket: playing('cricket'),
    inCharacters: playing('characters'),
    inEncounter: playing('encounter'),
  },
  actions: {
    chooseDice: assign(({ event }) => {
      assertEvent(event, 'SET_UP');
      return { dice: event.dice };
    }),
    chooseFighters: assign(({ event }) => {
      assertEvent(event, 'MUSTER');
      return { fighters: event.fighters };
    }),
    startGame: assign(({ context, event }) => {
      assertEvent(event, 'PLAY');
      return { ...open(context, startSession(event.plan, context.seed)), seed: followingSeed(context.seed) };
    }),
    openSaved: assign(({ context, event }) => {
      assertEvent(event, ['RESUME', 'REPLAY']);
      return open(context, event.session);
    }),
    rememberMade: assign(({ event }) => {
      assertEvent(event, 'MADE');
      return { justMade: event.characters };
    }),
    // The app provides the rest, which touch files or the terminal.
    readScores: () => {},
    readRoster: () => {},
    enterGame: () => {},
    leaveGame: () => {},
    quit: () => {},
  },
}).createMachine({
  id: 'navigation',
  context: ({ input }) => ({ ...input, dice: 'virtual', fighters: 'typed', gamesOpened: 0 }),
  initial: 'home',
  on: {
    PLAY: { target: '.playing', actions: 'startGame' },
    QUIT: '.closed',
  },
  states: {
    home: {
      on: {
        CRICKET: 'cricketMenu',
        MATCH: 'matchSetup',
        CHARACTERS: 'charactersMenu',
        ENCOUNTER: 'encounterMenu',
        SAVES: 'saves',
      },
    },
    cricketMenu: {
      entry: 'readScores',
      on: {
        SET_UP: { target: 'cricketSetup', actions: 'chooseDice' },
        LOAD_SCORES: 'loadedScores',
        TOP_SCORES: 'topScores',
        BACK: 'home',
      },
    },
    cricketSetup: { on: { BACK: 'cricketMenu' } },
    loadedScores: { entry: 'readScores', on: { BACK: 'cricketMenu' } },
    topScores: { entry: 'readScores', on: { BACK: 'cricketMenu' } },
    matchSetup: { on: { BACK: 'home' } },
    charactersMenu: {
      entry: 'readRoster',
      on: { SET_UP: { target: 'charactersSetup', actions: 'chooseDice' }, ROSTER: 'roster', BACK: 'home' },
    },
    charactersSetup: { on: { BACK: 'charactersMenu' } },
    roster: { entry: 'readRoster', on: { BACK: 'charactersMenu' } },
    encounterMenu: {
      entry: 'readRoster',
      on: { MUSTER: { target: 'encounterSetup', actions: 'chooseFighters' }, BACK: 'home' },
    },
    encounterSetup: { on: { BACK: 'encounterMenu' } },
    saves: {
      on: {
        RESUME: { target: 'playing', actions: 'openSaved' },
        REPLAY: { target: 'replaying', actions: 'openSaved' },
        BACK: 'home',
      },
    },
    replaying: { on: { BACK: 'saves' } },
    playing: {
      entry: 'enterGame',
      exit: 'leaveGame',
      invoke: {
        id: 'play',
        src: 'play',
        input: ({ context: { opened, animated } }) => {
          if (!opened) throw new Error('a game is opened before it is played');
          return { session: opened, animated };
        },
      },
      on: {
        MADE: { actions: 'rememberMade' },
        MUSTER: { target: 'encounterSetup', actions: 'chooseFighters' },
        BACK: [
          { guard: 'inCricket', target: 'cricketMenu' },
          { guard: 'inCharacters', target: 'charactersMenu' },
          { guard: 'inEncounter', target: 'encounterMenu' },
          { target: 'home' },
        ],
      },
    },
    closed: { type: 'final', entry: 'quit' },
  },
});
