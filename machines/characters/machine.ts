import { assign, setup } from 'xstate';
import type { NumberRoll } from '../dice/numbered.ts';
import { at, mapPair, type Pair, type Side } from '../lists.ts';
import { type Attribute, attributes, type Character } from '../roster/character.ts';
import { attributeFrom } from './rules.ts';

export interface CharactersSetup {
  readonly names: Pair<string>;
}

export interface CharactersContext extends CharactersSetup {
  readonly throws: readonly number[];
}

/** A working is the calculation of one attribute, with the throws that have been made for it so far. */
export interface Working {
  readonly side: Side;
  readonly attribute: Attribute;
  readonly d12?: number;
  readonly d4?: number;
  readonly value?: number;
}

/** The four attributes are listed in the order in which they are thrown. */
export function workings({ names, throws }: CharactersContext): Working[] {
  return mapPair(names, (_, side) => attributes.map((attribute) => ({ side, attribute })))
    .flat()
    .map((slot, index) => {
      const [d12, d4] = throws.slice(2 * index);
      return { ...slot, d12, d4, value: d12 && d4 ? attributeFrom(d12, d4) : undefined };
    });
}

/** A character is included only once both of its attributes have been thrown. */
export function madeCharacters(context: CharactersContext): Character[] {
  const values = workings(context).map(({ value }) => value);
  return context.names.flatMap((name, side) => {
    const [strength, skill] = values.slice(side * attributes.length);
    return strength && skill ? [{ name, strength, skill }] : [];
  });
}

export const latestWorking = (context: CharactersContext) =>
  at(workings(context), Math.max(0, Math.ceil(context.throws.length / 2) - 1));

const characters = setup({
  types: {} as { context: CharactersContext; events: NumberRoll; input: CharactersSetup },
  guards: {
    bothMade: ({ context }) => madeCharacters(context).length === context.names.length,
  },
  actions: {
    note: assign({ throws: ({ context, event }) => [...context.throws, event.face] }),
  },
});

/** An attribute takes a d12 and then a d4. */
const throwsUntil = (next: string) =>
  characters.createStateConfig({
    initial: 'dividend',
    states: {
      dividend: { on: { D12: { target: 'divisor', actions: 'note' } } },
      divisor: { tags: 'midTurn', on: { D4: { target: next, actions: 'note' } } },
    },
  });

export const charactersMachine = characters.createMachine({
  id: 'characters',
  context: ({ input }) => ({ ...input, throws: [] }),
  initial: 'strength',
  states: {
    strength: { ...throwsUntil('#characters.skill'), always: { guard: 'bothMade', target: 'made' } },
    skill: throwsUntil('#characters.strength'),
    made: { type: 'final', tags: 'finished' },
  },
});
