import { expect, it } from 'vitest';
import { tableOf } from '../../../machines/classroom/tasks/cricket/cases.ts';
import { appealDie, bowlDie } from '../../../machines/cricket/dice.ts';
import { cricket } from '../../../machines/cricket/game.ts';
import { atTheCrease, awaitsVerdict, leaderName } from '../../../machines/cricket/innings.ts';
import { offerGame } from '../../../machines/cricket/offers.ts';
import { legendOf } from '../../../machines/dice/legend.ts';
import { createStream, indexBelow, rollDie } from '../../../machines/dice/stream.ts';
import { range } from '../../../machines/lists.ts';
import { makeScores } from '../../../source/storage/scores.ts';
import { exerciseOf } from '../../support/course.ts';
import { runJobs } from './mark-jobs.ts';

const { fileName, starter } = exerciseOf('cricket-menu');
const gamesEach = 2;

/** Plays a game on the app's own statechart, and gives the face of an ordinary die for each roll. */
function play(names, stream) {
  const game = cricket.start({ names });
  const faces = [];
  while (game.getSnapshot().status !== 'done') {
    const die = awaitsVerdict(atTheCrease(game.getSnapshot().context)) ? appealDie : bowlDie;
    const rolled = rollDie(die, stream);
    faces.push(legendOf(die).find(({ roll }) => roll.face === rolled.face).pips[0]);
    game.send(rolled);
  }
  return { card: game.getSnapshot().context, faces };
}

/** The table's scores are low and close, so that equal ones are common. */
function sitting(seed) {
  const stream = createStream(seed);
  const isVirtual = seed % 2 === 0;
  let table = tableOf(...range(4).map(() => 2 * indexBelow(8, stream)));
  const files = [
    { name: fileName, text: starter },
    { name: 'HiScores.txt', text: makeScores(table) },
  ];
  const moves = { replies: ['3'], faces: [], dice: 'chosen' };
  const expected = range(gamesEach).flatMap((nth) => {
    const names = [`Asha ${nth}`, `Femi ${nth}`];
    const { card, faces } = play(names, stream);
    moves.replies.push(
      isVirtual ? '1' : '2',
      ...names,
      ...faces.map((face) => (isVirtual ? '' : `${face}`)),
      '4',
    );
    if (isVirtual) moves.faces.push(...faces);
    table = offerGame(table, card.innings).slots;
    const winner = leaderName(card);
    return [
      card.innings.map(({ name, runs }) => `${name} scored ${runs}`).join(' and '),
      ...(winner ? [`${winner} wins!`] : []),
      ...table.map(({ name, score }) => `${name} ${score}`),
    ];
  });
  moves.replies.push('9');
  return { job: { main: fileName, files, moves, seed }, expected };
}

it("the skeleton gives the app's own scores, winner and table in 400 seeded games, with both kinds of dice", () => {
  const sittings = range(200, 1).map(sitting);
  const trials = runJobs(sittings.map(({ job }) => job));
  const isResult = (text) => / scored | wins!$|^[A-Z][a-z]+( \d)? \d+$/.test(text);
  for (const [nth, { expected }] of sittings.entries()) {
    const { lines, pause } = trials[nth];
    expect(pause, `seed ${nth + 1}`).toMatchObject({ type: 'end', isFault: false });
    expect(lines.map(({ text }) => text).filter(isResult), `seed ${nth + 1}`).toEqual(expected);
  }
  const wins = sittings.flatMap(({ expected }) => expected.filter((line) => line.endsWith('wins!')));
  expect(wins.length, 'some games are drawn').toBeLessThan(sittings.length * gamesEach);
});
