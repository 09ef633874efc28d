import { expect, it } from 'vitest';
import { challenges, keep, stand, throwAgain, walkOn } from '../../../machines/gauntlet/moves.ts';
import { fightOf, foesAhead, isComplete, winningFaces } from '../../../machines/gauntlet/rules.ts';
import { range } from '../../../machines/lists.ts';
import { isFinished } from '../../../machines/play/session.ts';
import { playWords, splitWords } from '../../../machines/play/words.ts';
import { isSoak } from '../../support/soak.ts';
import { movesIn } from '../support/games.ts';
import { pace, play } from '../support/play.ts';
import { seeded } from './support.ts';

const indexOfMost = (values) => values.indexOf(Math.max(...values));

/** The player keeps the most skill, fights the weaker foe, and pays only to escape death. */
function choiceAt(state) {
  const run = state.context;
  if (state.matches('recruiting')) return keep[indexOfMost(run.road.recruits.map(({ skill }) => skill))];
  if (state.matches('atGate')) return challenges[indexOfMost(foesAhead(run).map((foe) => -foe.strength))];
  if (state.matches('gateWon')) return walkOn;
  if (state.matches({ fighting: 'doomed' })) return stand;
  expect(state.value).toEqual({ fighting: 'inPeril' });
  return throwAgain[indexOfMost([0, 1].map((side) => winningFaces(fightOf(run), side)))];
}

/** Each choice is one key, after an arrow for every card that the mark must pass. */
function playWithAuto(seed) {
  const game = play(seeded(seed));
  let presses = 0;
  while (!isFinished(game.shown())) {
    const { state } = game.shown();
    if (game.state().pace === 'automatic') game.tick(pace);
    else if (game.state().pace === 'manual' && state.matches('fighting')) {
      game.send('AUTO');
      presses += 1;
    } else {
      const choice = choiceAt(state);
      game.send({ type: 'CHOOSE', choice });
      presses += 1 + (choice.recruit ?? (choice.type === 'CHALLENGE' ? choice.side : 0));
    }
  }
  return { presses, session: game.shown() };
}

const median = (runs) => runs.map(({ presses }) => presses).sort((a, b) => a - b)[runs.length >> 1];

it('with Auto, the median run takes 35 presses or fewer', () => {
  const runs = range(isSoak ? 201 : 15, 1).map(playWithAuto);
  const completed = runs.filter(({ session }) => isComplete(session.state.context));
  expect(Math.max(median(runs), median(completed))).toBeLessThanOrEqual(35);
  // The rules page states this figure.
  if (isSoak) expect(median(runs)).toBe(19);
});

it('one roll lets a harmless throw stand and throws the next, and logs the same moves as two presses', () => {
  const game = play(seeded(2));
  game.send({ type: 'CHOOSE', choice: keep[1] }, { type: 'CHOOSE', choice: challenges[0] }, 'ROLL');
  expect(game.shown().state.value).toEqual({ fighting: 'landed' });
  game.send('ROLL');
  const words = movesIn(game.shown());
  expect(words).toMatch(/^recruit:2 foe:1 \d \d stand \d \d$/);
  expect(playWords(game.shown(), 2, splitWords(words)).state.context).toEqual(game.shown().state.context);
});

it('Auto can be stopped while it stands by', () => {
  const game = play(seeded(2));
  game.send({ type: 'CHOOSE', choice: keep[1] }, { type: 'CHOOSE', choice: challenges[0] }, 'AUTO');
  game.wait(30 * pace);
  expect([game.shown().state.value, game.state().pace]).toEqual(['gateWon', 'standingBy']);
  game.send('STOP', { type: 'CHOOSE', choice: walkOn }, { type: 'CHOOSE', choice: challenges[0] });
  game.wait(2 * pace);
  expect(movesIn(game.shown())).toMatch(/on foe:1$/);
});
