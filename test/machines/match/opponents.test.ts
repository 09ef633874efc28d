import { describe, expect, it } from 'vitest';
import { createActor, fromCallback } from 'xstate';
import { leader } from '../../../machines/cricket/innings.ts';
import { createStream, indexBelow } from '../../../machines/dice/stream.ts';
import { otherSide, range, sum } from '../../../machines/lists.ts';
import { isChoosingPair } from '../../../machines/match/game.ts';
import { bestMixes } from '../../../machines/match/odds.ts';
import { leanOf, optionsFor, pairFrom, readableOf, repliesTo } from '../../../machines/match/opponents.ts';
import { commandBowlingFormat, readables } from '../../../machines/match/rules.ts';
import { playMachine } from '../../../machines/play/machine.ts';
import { canUndo, choose, isFinished, rollTurn, sealedChoice } from '../../../machines/play/session.ts';
import { playWords, splitWords, wordsOf } from '../../../machines/play/words.ts';
import { matchPlan, played, start } from '../support/games.ts';

const roleOf = (match, side) => (match.batting === side ? 'shot' : 'delivery');

/** The person bats first with an even seed. `see` is shown each position in which they choose. */
function playAgainst(strategy, seed, pick, see?) {
  const side = seed % 2;
  const guesses = createStream(seed + 2 ** 31);
  let now = start(
    matchPlan(commandBowlingFormat, ...(side === 0 ? [undefined, strategy] : [strategy])),
    'virtual',
    seed,
  );
  while (!isFinished(now)) {
    const match = now.state.context;
    const role = roleOf(match, side);
    if (!isChoosingPair(now.state)) now = rollTurn(now);
    else {
      see?.(now, role, roleOf(match, otherSide(side)));
      const choice = pick(strategy, match, seed)?.[role] ?? optionsFor[role][indexBelow(3, guesses)];
      now = choose(now, sealedChoice(now, { [role]: choice }));
    }
  }
  const winner = leader(now.state.context.innings);
  return winner === undefined ? 0.5 : Number(winner === side);
}

const guesser = () => undefined;

/** The reader always plays the reply to the habit, and guesses at an innings' first ball. */
function reader(strategy, match, seed) {
  const lean = leanOf(readableOf(strategy) ?? 'rookie', match, seed);
  return lean && repliesTo(lean);
}

describe('the computer', () => {
  it.each([...readables, 'perfect'])(
    'as %s, chooses the same whatever waits, and after a resume',
    (strategy) => {
      for (const seed of range(2))
        playAgainst(strategy, seed, guesser, (now, mine, theirs) => {
          const resumed = playWords(now, seed, splitWords(wordsOf(now)));
          const choices = optionsFor[mine].flatMap((option) =>
            [now, resumed].map((each) => sealedChoice(each, { [mine]: option })[theirs]),
          );
          expect(new Set(choices).size).toBe(1);
          expect(sealedChoice(now, { [theirs]: optionsFor[theirs][0] })).toBeUndefined();
        });
    },
  );

  it.each([
    ['rookie', { delivery: 'bouncer', shot: 'slog' }],
    ['captain', { delivery: 'yorker', shot: 'block' }],
    ['veteran', { delivery: 'yorker', shot: 'slog' }],
  ])('as %s, leans to %j after a bouncer is slogged', (strategy, lean) => {
    expect(
      leanOf(strategy, played(matchPlan(commandBowlingFormat), 'bouncer/slog:6').state.context, 0),
    ).toEqual(lean);
  });

  it('as mystery, leans five ways over the seeds, and one way for one seed', () => {
    const leans = (seed) =>
      ['bouncer/block:0', 'yorker/block:1'].map((ball) =>
        leanOf('mystery', played(matchPlan(commandBowlingFormat), ball).state.context, seed),
      );
    expect(new Set(range(40).map((seed) => JSON.stringify(leans(seed)))).size).toBe(5);
    expect(leans(7)).toEqual([
      { delivery: 'spinner', shot: 'slog' },
      { delivery: 'spinner', shot: 'block' },
    ]);
  });

  it('as perfect, plays the best mix', () => {
    const match = start(matchPlan(commandBowlingFormat, 'perfect', 'perfect'), 'virtual').state.context;
    const chosen = range(4000).map((seed) => pairFrom(match, {}, seed));
    for (const [role, mix] of Object.entries(bestMixes(match))) {
      const shares = optionsFor[role].map(
        (option) => chosen.filter((pair) => pair[role] === option).length / 4000,
      );
      expect(shares).toEqual(mix.map((share) => expect.closeTo(share, 1.3)));
    }
  });

  const games = Number(process.env.BOWLING_GAMES ?? 100);

  it.each([...readables, 'perfect'])(
    'as %s, loses most games to a reader only if it has a habit',
    (strategy) => {
      const rateOf = (pick) => sum(range(games, 1).map((seed) => playAgainst(strategy, seed, pick))) / games;
      const rate = rateOf(reader);
      if (process.env.BOWLING_GAMES)
        process.stdout.write(`${strategy}: reading ${rate}, guessing ${rateOf(guesser)}\n`);
      expect(rate > 0.65).toBe(strategy !== 'perfect');
    },
    600_000,
  );
});

describe('a waiting choice', () => {
  function playing(session) {
    const saved = [];
    const recorder = createActor(
      fromCallback(({ receive }) =>
        receive((event) => {
          if (event.type !== 'RECORD') return;
          saved.push(wordsOf(event.session));
          event.replyTo.send({ type: 'SAVED' });
        }),
      ),
    ).start();
    const play = createActor(playMachine, {
      input: { session, recorder, animated: false, paceMs: 800 },
    }).start();
    const seal = (part) => play.send({ type: 'SEAL', part });
    return { play, saved, seal, shown: () => play.getSnapshot().context.shown };
  }
  const twoPeople = matchPlan(commandBowlingFormat);

  it.each([
    [{ shot: 'block' }, { shot: 'slog' }, { delivery: 'yorker' }],
    [{ delivery: 'spinner' }, { delivery: 'yorker' }, { shot: 'slog' }],
  ])('is in no game or save, and gives way to a second press: %j, %j, %j', (first, second, other) => {
    const opening = start(twoPeople, 'real');
    const { saved, seal, shown } = playing(opening);
    seal(first);
    seal(second);
    expect([shown() === opening, saved]).toEqual([true, []]);
    seal(other);
    expect(saved).toEqual(['yorker/slog:']);
  });

  it('is forgotten at an undo, and after its ball', () => {
    const { play, saved, seal } = playing(played(twoPeople, 'yorker/bat:4'));
    seal({ shot: 'slog' });
    play.send({ type: 'UNDO' });
    play.send({ type: 'UNDO' });
    seal({ delivery: 'bouncer' });
    expect(saved).toEqual(['yorker/bat:', '']);
    seal({ shot: 'block' });
    expect([saved.at(-1), play.getSnapshot().context.sealed]).toEqual(['bouncer/block:', undefined]);
  });

  it("of the computer's cannot be learnt by undoing a ball of real dice", () => {
    const entered = played(matchPlan(commandBowlingFormat, undefined, 'rookie'), 'yorker/bat:4');
    expect([canUndo(entered), canUndo(entered.before)]).toEqual([true, false]);
  });
});
