import { initialTransition, type SnapshotFrom } from 'xstate';
import { type CharactersSetup, charactersMachine } from '../characters/machine.ts';
import { appealDie, bowlDie } from '../cricket/dice.ts';
import { atTheCrease } from '../cricket/innings.ts';
import { type CricketSetup, cricketMachine } from '../cricket/machine.ts';
import type { Die } from '../dice/die.ts';
import { d4, d6, d12, numberedDice } from '../dice/numbered.ts';
import { encounterMachine } from '../encounter/machine.ts';
import type { EncounterSetup } from '../encounter/rules.ts';
import { matchMachine } from '../match/machine.ts';
import { shotFor } from '../match/odds.ts';
import { type MatchSetup, shotDice, shots } from '../match/rules.ts';
import { rollerMachine } from '../roller/machine.ts';

interface GameTypes {
  cricket: { setup: CricketSetup; state: SnapshotFrom<typeof cricketMachine> };
  match: { setup: MatchSetup; state: SnapshotFrom<typeof matchMachine> };
  roller: { setup: undefined; state: SnapshotFrom<typeof rollerMachine> };
  characters: { setup: CharactersSetup; state: SnapshotFrom<typeof charactersMachine> };
  encounter: { setup: EncounterSetup; state: SnapshotFrom<typeof encounterMachine> };
}

export type Kind = keyof GameTypes;
export type SetupOf<K extends Kind> = GameTypes[K]['setup'];
export type StateOf<K extends Kind> = GameTypes[K]['state'];

/**
 * What play needs to know of a game. The rest it reads from the statechart: a die is on offer when its event
 * is, and the tags `midTurn`, `pause` and `finished` set the pace.
 */
interface Game<K extends Kind> {
  start(setup: SetupOf<K>): StateOf<K>;
  readonly dice: readonly Die[];
  /** Where there is a choice, the die in hand until another is picked. */
  readonly usualDie?: Die;
  /** The die that a resumed game has in hand. */
  lastPicked?(state: StateOf<K>): Die | undefined;
  readonly computer?: {
    takesPart(setup: SetupOf<K>): boolean;
    hasTurn(state: StateOf<K>): boolean;
    choose(state: StateOf<K>): Die;
  };
}

export const games: { readonly [K in Kind]: Game<K> } = {
  cricket: { start: (setup) => initialTransition(cricketMachine, setup)[0], dice: [bowlDie, appealDie] },
  match: {
    start: (setup) => initialTransition(matchMachine, setup)[0],
    dice: [...shots.map((shot) => shotDice[shot]), appealDie],
    usualDie: shotDice.bat,
    lastPicked({ context }) {
      const shot = atTheCrease(context).balls.at(-1)?.shot;
      return shot && !context.players[context.batting].strategy ? shotDice[shot] : undefined;
    },
    computer: {
      takesPart: ({ players }) => players.some(({ strategy }) => strategy),
      hasTurn: ({ context }) => context.players[context.batting].strategy !== undefined,
      choose: ({ context }) =>
        shotDice[shotFor(context.players[context.batting].strategy ?? 'steady', context)],
    },
  },
  roller: { start: () => initialTransition(rollerMachine)[0], dice: numberedDice, usualDie: d6 },
  characters: { start: (setup) => initialTransition(charactersMachine, setup)[0], dice: [d12, d4] },
  encounter: { start: (setup) => initialTransition(encounterMachine, setup)[0], dice: [d6] },
};
