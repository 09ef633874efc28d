import { answerUpdate } from '../../../../machines/classroom/tasks/cricket/examples.ts';
import { winningSide } from '../../../../machines/cricket/innings.ts';
import { at, otherSide } from '../../../../machines/lists.ts';
import { bestFirst, emptySlots, type Slots } from '../../../../machines/scores/top-scores.ts';
import { isBroken, judgeRuns } from '../../runs/broken-runs.ts';
import type { Crash, Program } from '../../runs/program.ts';
import { askedIn } from '../../runs/prompts/steps.ts';
import { type Judgement, unsure } from '../../runs/result.ts';
import type { Sitting } from './driver.ts';
import { excerptOf, type Onset } from './excerpt.ts';
import {
  type Action,
  actionInWords,
  type Game,
  isGame,
  type Move,
  menuNumbers,
  runsIn,
  tableInWords,
} from './plan.ts';
import { lastLineOf } from './prompts.ts';
import { figuresIn, linesOf, namesIn, rowsIn, showsScore, winnersIn } from './screen.ts';
import { type Departure, isMidGame, type Visit } from './visit.ts';

// A sitting is one run of the program. Its games and its top scores are checked against the app's own rules.

export type Fault = Omit<Judgement, 'run'> & { readonly onset?: Onset };

export const fault = (expected: string, got: string, slip = got): Fault => ({
  verdict: 'fail',
  expected,
  got,
  slip,
});

/** What a check is told about one visit. */
export interface Seen extends Visit {
  /** The lines that were shown, without the menu's own. */
  readonly lines: readonly string[];
  /** The lines after a game's last move. */
  readonly lastLines: readonly string[];
  /** What the top scores should be, before the visit and after it. */
  readonly before: Slots;
  readonly table: Slots;
}

/** An exercise's own demand on a visit. It gives `undefined` if all is well. */
export type Demand = (seen: Seen, all: readonly Seen[], sitting: Sitting) => Fault | undefined;

function tableAfter(table: Slots, action: Action, file: Slots): Slots {
  if (isGame(action)) return answerUpdate({ table, runs: runsIn(action) }, action.names).slots;
  if (action.type === 'load' && action.isConfirmed) return file;
  return action.type === 'reset' ? emptySlots : table;
}

function visitsOf({ plan, visits, menu }: Sitting): Seen[] {
  const own = (text = '') => linesOf(text).filter((line) => !menu?.lines.includes(line));
  let table = emptySlots;
  return visits.map((visit) => {
    const before = table;
    table = tableAfter(before, visit.action, plan.file);
    return { ...visit, lines: own(visit.shown), lastLines: own(visit.turns.at(-1)?.shown), before, table };
  });
}

function checkWinner(game: Game, { lastLines }: Seen): Fault | undefined {
  const runs = runsIn(game);
  const winner = winningSide(...runs);
  const named = winnersIn(lastLines.join('\n'), game.names);
  const [first] = named;
  if (first === winner && named.length < 2) return undefined;
  if (first === undefined || (winner !== undefined && named.length > 1))
    return unsure(
      `The winner could not be read. After a win, show the name and then "wins", as in "${game.names[winner ?? 0]} wins".`,
    );
  const got = `It says that ${at(game.names, first)} wins`;
  if (winner === undefined)
    return fault(`Nobody wins, since both have ${runs[0]}.`, `${got}.`, `${got} when the scores are level.`);
  return fault(
    `${game.names[winner]} wins, by ${runs[winner]} to ${runs[otherSide(winner)]}.`,
    `${got}.`,
    `${got}, who should have lost.`,
  );
}

function checkTable({ lines, table }: Seen, all: readonly Seen[]): Fault | undefined {
  const wanted = bestFirst(table);
  const rows = rowsIn(lines.join('\n'));
  const others = lines.filter((line) => !rows.some((row) => row.line === line));
  const missing = wanted.filter((score) => !rows.some((row) => showsScore(row, score)));
  const extra = rows.filter((row) => !wanted.some((score) => showsScore(row, score)));
  const oldScores = wanted.length > 0 ? [] : all.flatMap(({ before }) => bestFirst(before));
  const hasScoreOf = (scores: Slots) => (line: string) =>
    scores.some(({ score }) => figuresIn(line).includes(score));
  const leftOver = others.filter(hasScoreOf(oldScores));
  if (missing.length + extra.length + leftOver.length === 0) return undefined;
  if (missing.length > 0 && others.some((line) => namesIn(line).length > 0 || hasScoreOf(missing)(line)))
    return unsure('The top scores could not be read. Show each name with its score, on a line of its own.');

  const shown = [...rows.map(({ line }) => line), ...leftOver].map(
    (line) => `"${line.replace(/\s+/g, ' ')}"`,
  );
  const isMixedUp =
    missing.length > 1 &&
    missing.every(
      ({ name, score }) =>
        extra.some((row) => row.name === name) && extra.some((row) => row.numbers.includes(score)),
    );
  const stray = (extra[0]?.line ?? leftOver[0])?.replace(/\s+/g, ' ');
  const instead = stray ? `, and have "${stray}" instead` : '';
  const difference =
    missing.length > 0 ? `lack ${tableInWords(missing)}${instead}` : `should not have "${stray}"`;
  return fault(
    wanted.length > 0 ? `The top scores are ${tableInWords(wanted)}.` : 'Every slot is empty.',
    shown.length > 0 ? `It shows ${shown.join(', ')}.` : "It shows nobody's score.",
    isMixedUp ? 'The names do not stay with their scores.' : `The top scores ${difference}.`,
  );
}

const wholeGame = 'Each innings goes on until the batter is out, and no longer.';
const departures: Readonly<Record<Departure, Fault>> = {
  'plays on': fault(wholeGame, 'It wants another throw when both players should be out.'),
  'wrong die': fault(wholeGame, 'It throws one die when the other is due.'),
  'wants a face': fault(
    'It throws the virtual dice itself.',
    "It asks for a real die's face in a virtual game.",
  ),
  'no referral': fault(
    'The batter is asked whether to refer.',
    'It goes on without offering a referral that is due.',
  ),
  'starts a game': fault(
    'It asks for a choice again.',
    'It starts a game after a choice that is not on the menu.',
  ),
};

/** Gives `undefined` if the visit came to its proper end. */
function checkEnd(program: Program, { run, plan }: Sitting, visit: Visit): Fault | undefined {
  const { action, departure, isBackAtMenu } = visit;
  if (departure) return departures[departure];
  if (isBackAtMenu && visit.movesLeft[0]?.type === 'referral') return departures['no referral'];
  if (isBackAtMenu && isMidGame(visit))
    return fault(wholeGame, 'The game ends while a player should still be batting.');
  if (isBackAtMenu)
    return action.type === 'quit'
      ? fault('The program ends.', `Choosing ${menuNumbers.quit} does not end the program.`)
      : undefined;
  if (run.ending.type === 'finished')
    return action.type === 'quit'
      ? undefined
      : fault('It asks for another choice.', 'The program ends before Quit is chosen.');
  if (!isBroken(run)) return lost(run);
  // A crash that quotes a reply is usually blamed on the marker, but the program must survive a planned mistake.
  const planned = plan.actions.flatMap((each): readonly (Action | Move)[] =>
    isGame(each) ? each.moves.flat() : [each],
  );
  const mistakes = planned.flatMap((each) => (each.type === 'mistake' ? [each.text, each.text.trim()] : []));
  const explain = (crash: Crash, replies: readonly string[]) =>
    program.code.explain(
      crash,
      replies.filter((reply) => !mistakes.includes(reply)),
    );
  return {
    expected: 'It carries on, with no crash.',
    ...judgeRuns({ ...program, code: { ...program.code, explain } }, [run]),
  };
}

function lost({ steps }: Sitting['run']): Fault {
  const last = askedIn(steps).at(-1);
  const prompt = last ? ` The marker did not know what to type at "${lastLineOf(last.question)}".` : '';
  return unsure(`The program could not be followed.${prompt}`);
}

function checkRules(seen: Seen, all: readonly Seen[]): Fault | undefined {
  if (isGame(seen.action)) return checkWinner(seen.action, seen);
  const found = seen.action.type === 'display' ? checkTable(seen, all) : undefined;
  return found && { ...found, onset: 'last change' };
}

/** A fault that follows a guessed reply may be the marker's own. */
function settle({ run }: Sitting, found: Judgement): Judgement {
  const guess = askedIn(run.steps).find(({ isGuess }) => isGuess);
  if (found.verdict !== 'fail' || !guess) return found;
  return unsure(`${found.got} But it may have wanted another reply to "${lastLineOf(guess.question)}".`, run);
}

/** Judges the first visit that goes wrong. The exercise's own demand comes first, since it says more of the cause. */
export function judgeSitting(program: Program, sitting: Sitting, demand?: Demand): Judgement {
  const { plan, run, menu } = sitting;
  if (!menu && isBroken(run)) return judgeRuns(program, [run]);
  if (!menu)
    return unsure(
      'No menu with the choices 1, 2, 3 and 4 was seen. Start from the Dice Cricket skeleton.',
      run,
    );
  const all = visitsOf(sitting);
  for (const [nth, seen] of all.entries()) {
    const found = demand?.(seen, all, sitting) ?? checkEnd(program, sitting, seen) ?? checkRules(seen, all);
    if (!found) continue;
    const { onset, ...judgement } = found;
    return settle(sitting, { ...judgement, ...excerptOf(sitting, nth, onset) });
  }
  const played = plan.actions.map((each) => actionInWords(each, plan.file)).join(' ');
  return { verdict: 'pass', case: played, got: 'It did as expected.', run };
}
