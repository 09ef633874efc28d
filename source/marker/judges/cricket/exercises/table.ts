import { tableOf } from '../../../../../machines/classroom/tasks/cricket/cases.ts';
import { at } from '../../../../../machines/lists.ts';
import { bestFirst, emptySlots, type Slots } from '../../../../../machines/scores/top-scores.ts';
import { type Judgement, unsure } from '../../../runs/result.ts';
import { runBefore } from '../driver.ts';
import { cricketExercise, planOf, usualFile } from '../exercise.ts';
import {
  display,
  isGame,
  load,
  type MenuAction,
  menuNumbers,
  realGame,
  secondPair,
  tableInWords,
} from '../plan.ts';
import { readPlainScores, savedIn, scoreFileName, scoreFileText } from '../score-file.ts';
import { emptyRowsIn, figuresIn, rowsIn, showsScore } from '../screen.ts';
import { fault } from '../shown.ts';
import type { Demand, Subject } from '../sitting.ts';

// These are the four exercises about the table of top scores.

const firstGame = realGame([6, 4, 'LBW'], [6, 6, 1, 'CAUGHT']);
const secondGame = realGame([6, 6, 2, 'BOWLED'], [6, 4, 1, 'LBW'], secondPair);

function judgeEntry({ opening }: Subject, word: 'save' | 'reset'): Judgement {
  const number = menuNumbers[word];
  const expected = `A line of the menu has ${number} and the word "${word}".`;
  const line = opening.menu?.lines.find(
    (each) => figuresIn(each).includes(number) && each.toLowerCase().includes(word),
  );
  const found: Judgement = line
    ? { verdict: 'pass', got: `It shows "${line}".` }
    : fault(expected, `The menu has no entry ${number} with the word "${word}".`);
  return { ...found, case: 'Start the program.', run: runBefore(opening, 0) };
}

const refusal: MenuAction = { type: 'load', isConfirmed: false };
const hidden = unsure(
  `It writes ${scoreFileName} without being asked, so the marker cannot see what loading does.`,
);

/** A program may skip the question while its table is empty, since nothing would be lost. */
const asksFirst: Demand = ({ action, before, questions, isBackAtMenu }) =>
  action.type === 'load' && isBackAtMenu && bestFirst(before.table ?? []).length > 0 && questions.length === 0
    ? fault('It asks for Y or N before it loads.', 'It loads without asking when the table has scores in it.')
    : undefined;

export const confirmLoad = cricketExercise({
  rules: {
    asks: 'Choosing 3 asks a question first, each time',
    yes: "Y puts the file's scores in place of the table",
    no: 'N leaves the top scores as they are',
  },
  demand: asksFirst,
  cases: ({ savesUnasked }) => ({
    asks: [planOf(firstGame, load, load, secondGame, load)],
    yes: [savesUnasked ? hidden : planOf(load, firstGame, load, display)],
    no: [savesUnasked ? hidden : planOf(refusal, display, load, firstGame, refusal, display)],
  }),
  extras: () => ({ choices: [[load], [refusal], [refusal, load]] }),
  ruleFor({ plan: { actions }, isOfBrief }) {
    const last = actions.findLast((action) => action.type === 'load');
    if (isOfBrief) return 'asks';
    return last && (last.isConfirmed ? 'yes' : 'no');
  },
});

const reset: MenuAction = { type: 'reset' };

/** A program may hide its empty slots, so they are expected only if it showed them when it started. */
const showsEmptySlots: Demand = ({ action, lines }, visits, _, { opening }) => {
  const isDue = action.type === 'display' && visits.at(-2)?.action.type === 'reset';
  const isKnown = emptyRowsIn(opening.visits[0]?.shown ?? '') >= emptySlots.length;
  return isDue && isKnown && emptyRowsIn(lines.join('\n')) < emptySlots.length
    ? fault('Each slot has the name - and a score of 0.', 'After a reset, not every slot shows - and 0.')
    : undefined;
};

export const resetScores = cricketExercise({
  rules: {
    'on the menu': 'The menu offers 6 to reset',
    empties: 'Choosing 6 empties all four slots',
    'plays on': 'Later games fill all four slots again',
    'file kept': 'The file is left alone, so 3 brings its scores back',
  },
  demand: showsEmptySlots,
  cases: (subject) => ({
    'on the menu': [judgeEntry(subject, 'reset')],
    empties: [planOf(load, reset, display)],
    'plays on': [planOf(load, reset, firstGame, secondGame, display, reset, display)],
    'file kept': [planOf(load, reset, load, display)],
  }),
  extras: () => ({ choices: [[reset], [reset], [reset, load]] }),
  ruleFor({ plan: { actions } }) {
    const later = actions.slice(actions.lastIndexOf(reset));
    if (!actions.includes(reset)) return undefined;
    return later.includes(load) ? 'file kept' : later.some(isGame) ? 'plays on' : 'empties';
  },
});

/** Other lines may name a score too, such as a champion's, so any unbroken stretch of rows will do. */
const isInOrder: Demand = ({ action, lines, table = [] }) => {
  const wanted = bestFirst(table);
  const rows = rowsIn(lines.join('\n')).filter((row) => wanted.some((each) => showsScore(row, each)));
  const isWhole =
    rows.length >= wanted.length && wanted.every((each) => rows.some((row) => showsScore(row, each)));
  if (action.type !== 'display' || !isWhole || rows.length === 0) return undefined;
  const startsAt = (start: number) =>
    wanted.every(({ score }, nth) => rows[start + nth]?.numbers.includes(score));
  const shown = rows.flatMap((row) => wanted.find((each) => showsScore(row, each)) ?? []);
  return rows.some((_, start) => startsAt(start))
    ? undefined
    : fault(
        `${tableInWords(wanted)}.`,
        `${tableInWords(shown)}.`,
        'The top scores are not shown from highest to lowest.',
      );
};

const everyOrderOf = (scores: readonly number[]): number[][] =>
  scores.length === 0
    ? [[]]
    : scores.flatMap((first, nth) => everyOrderOf(scores.toSpliced(nth, 1)).map((rest) => [first, ...rest]));
const showing = (file: Slots) => ({ file, actions: [load, display] });

export const inOrder = cricketExercise({
  rules: {
    order: 'The scores are shown from highest to lowest, each with its own name',
    ties: 'Equal scores are all shown, and so is a name that is there twice',
    'after a game': 'It is still in order after a game, and showing it loses nothing',
  },
  demand: isInOrder,
  cases: () => ({
    order: everyOrderOf([9, 12, 45, 100]).map((scores) => showing(tableOf(...scores))),
    ties: [30, 12].map((score) => showing(tableOf(12, 7, 45, 30).with(2, { ...at(usualFile, 0), score }))),
    'after a game': [planOf(load, display, firstGame, display, secondGame, display)],
  }),
  ruleFor({ plan: { actions }, visits }) {
    const scores = bestFirst(visits.at(-1)?.table ?? []);
    if (actions.at(-1) !== display) return undefined;
    if (actions.some(isGame) || actions.indexOf(display) < actions.length - 1) return 'after a game';
    const different = new Set(scores.flatMap(({ name, score }) => [name, score]));
    return different.size < 2 * scores.length ? 'ties' : 'order';
  },
});

const save: MenuAction = { type: 'save' };
const inAnyOrder = (slots: Slots) =>
  slots
    .map((each) => tableInWords([each]).toLowerCase())
    .sort()
    .join();

/** The file is read as the run leaves it, so this looks only at a plan's last visit. */
const isSaved: Demand = ({ file, isBackAtMenu }, visits, { run, plan }) => {
  if (visits.length < plan.actions.length || !plan.actions.includes(save) || !file || !isBackAtMenu)
    return undefined;
  const expected = `${scoreFileName} holds these lines, in any order: ${JSON.stringify(scoreFileText(file))}.`;
  const saved = savedIn(run);
  const scores = saved ? readPlainScores(saved.text) : plan.file;
  if (scores && inAnyOrder(scores) === inAnyOrder(file)) return undefined;
  if (!saved) return fault(expected, `Choosing ${menuNumbers.save} writes nothing to ${scoreFileName}.`);
  const got = saved.text.trim() ? `It holds ${JSON.stringify(saved.text.slice(0, 120))}.` : 'It is empty.';
  return fault(
    expected,
    got,
    scores
      ? "The file does not hold the table's scores."
      : 'The file is not four lines of a name, a comma and a score.',
  );
};

export const saveScores = cricketExercise({
  rules: {
    'on the menu': 'The menu offers 5 to save',
    file: 'Choosing 5 replaces HiScores.txt with the table, in the form that this app reads too',
    'loads again': 'A saved table loads again, even one with empty slots',
  },
  demand: isSaved,
  cases: (subject) => ({
    'on the menu': [judgeEntry(subject, 'save')],
    file: [planOf(load, firstGame, save, secondGame, display, save), planOf(firstGame, save), planOf(save)],
    'loads again': [planOf(load, save, load, display), planOf(firstGame, save, secondGame, load, display)],
  }),
  extras: () => ({ choices: [[save], [save, load]] }),
  ruleFor({ plan: { actions }, isOfBrief }) {
    if (!actions.includes(save)) return undefined;
    return !isOfBrief && actions.includes(load, actions.indexOf(save)) ? 'loads again' : 'file';
  },
});
