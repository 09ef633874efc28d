import { createActor } from 'xstate';
import { gauntlet } from '../../../machines/gauntlet/game.ts';
import { gauntletMachine } from '../../../machines/gauntlet/machine.ts';
import { startSession } from '../../../machines/play/session.ts';
import { playWords, splitWords } from '../../../machines/play/words.ts';

function character(text) {
  const [strength, skill] = text.split('/').map(Number);
  return { name: text, creature: 'Rat', strength, skill };
}

/** Recruits such as '12/10 14/2', then each gate's foes. One foe stands for both. */
export const roadOf = (recruits, ...gates) => ({
  recruits: recruits.split(' ').map(character),
  gates: gates.map((gate) => [character(gate.split(' ')[0]), character(gate.split(' ').at(-1))]),
});

export const fiveGates = ['12/15 14/11', '13/22 17/12', '15/16 20/10', '18/13 16/20', '19/18 26/11'];

/** A run on a road of the test's own, with the dice that it names. */
export function played(road, words = '') {
  const start = (setup) => createActor(gauntletMachine, { input: { ...setup, road } }).start();
  return playWords(
    { game: { ...gauntlet, start }, setup: { name: 'Asha' }, dice: 'real' },
    null,
    splitWords(words),
  );
}

export const seeded = (seed, setup = { name: 'Asha' }) =>
  startSession({ game: gauntlet, setup, dice: 'virtual' }, seed);
