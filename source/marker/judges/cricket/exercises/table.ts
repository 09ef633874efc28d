import { tableOf } from '../../../../../machines/classroom/tasks/cricket/cases.ts';
import { at } from '../../../../../machines/lists.ts';
import { bestFirst, emptySlots, fillSlots, type Slots } from '../../../../../machines/scores/top-scores.ts';
import { type Judgement, unsure } from '../../../runs/result.ts';
import { drive } from '../driver.ts';
import { runBefore } from '../excerpt.ts';
import { cricketExercise, inTurn, type Marker, usualFile } from '../exercise.ts';
import { type Action, display, load, menuNumbers, realGame, secondPair, tableInWords } from '../plan.ts';
import { readPlainScores, savedIn, scoreFileName } from '../score-file.ts';
import { figuresIn, rowsIn, showsScore } from '../screen.ts';
import { type Demand, fault, judgeSitting } from '../sitting.ts';

// The four exercises about the table of top scores.

const firstGame = realGame([6, 4, 'LBW'], [6, 6, 1, 'CAUGHT']);
const secondGame = realGame([6, 6, 2, 'BOWLED'], [6, 4, 1, 'LBW'], secondPair);

function judgeEntry({ opening }: Marker, word: 'save' | 'reset'): Judgement {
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

const refusal: Action = { type: 'load', isConfirmed: false };

/** A program may skip the question while its table is empty, since nothing would be lost. */
const asksFirst: Demand = ({ action, before, questions, isBackAtMenu }) =>
  action.type === 'load' && isBackAtMenu && bestFirst(before).length > 0 && questions.length === 0
    ? fault('It asks for Y or N before it loads.', 'It asks nothing when there are scores to lose.')
    : undefined;

export const confirmLoad = cricketExercise({
  rules: {
    asks: 'Choosing 3 asks a question first, each time',
    no: 'N leaves the top scores as they are',
    yes: "Y puts the file's scores in place of the table",
  },
  judge({ judge }) {
    const asks = judge([load, firstGame, load, secondGame, load], asksFirst);
    if (asks.verdict !== 'pass') return { asks };
    function judgeLoading(...actions: readonly Action[]): Judgement {
      const judgement = judge([load, firstGame, ...actions, display]);
      return judgement.run && savedIn(judgement.run)
        ? unsure(
            `It writes ${scoreFileName} without being asked, so what loading does cannot be seen.`,
            judgement.run,
          )
        : judgement;
    }
    return { asks, no: judgeLoading(refusal), yes: judgeLoading(refusal, load) };
  },
});

const reset: Action = { type: 'reset' };

export const resetScores = cricketExercise({
  rules: {
    'on the menu': 'The menu offers 6 to reset',
    empties: 'Choosing 6 empties all four slots',
    'plays on': 'Later games fill all four slots again',
    'file kept': 'The file is left alone, so 3 brings its scores back',
  },
  judge(marker) {
    const { judge } = marker;
    const empties = judge([load, reset, display]);
    const later = empties.verdict === 'pass' && {
      'plays on': judge([load, reset, firstGame, secondGame, display, reset, display]),
      'file kept': judge([load, reset, load, display]),
    };
    return { 'on the menu': judgeEntry(marker, 'reset'), empties, ...later };
  },
});

/** Other lines may name a score too, such as a champion's, so any unbroken stretch of rows will do. */
const isInOrder: Demand = ({ action, lines, table }) => {
  const wanted = bestFirst(table);
  const shown = rowsIn(lines.join('\n')).flatMap(
    (row) => wanted.find((score) => showsScore(row, score)) ?? [],
  );
  if (action.type !== 'display' || new Set(shown).size < wanted.length) return undefined;
  const startsAt = (start: number) => wanted.every(({ score }, nth) => shown[start + nth]?.score === score);
  return shown.some((_, start) => startsAt(start))
    ? undefined
    : fault(
        `${tableInWords(wanted)}.`,
        `${tableInWords(shown)}.`,
        'The top scores are not shown from highest to lowest.',
      );
};

export const inOrder = cricketExercise({
  rules: {
    order: 'The scores are shown from highest to lowest, each with its own name',
    ties: 'Equal scores are all shown, and so is a name that is there twice',
    'after a game': 'It is still in order after a game, and showing it loses nothing',
  },
  judge({ judge }) {
    const show = (file: Slots) => () => judge([load, display], isInOrder, file);
    const twice = usualFile.with(2, { name: at(usualFile, 0).name, score: 30 });
    return {
      order: inTurn(show(tableOf(9, 12, 45, 100)), show(tableOf(12, 45, 7, 30))),
      ties: inTurn(show(tableOf(20, 7, 45, 20)), show(twice)),
      'after a game': judge([load, display, firstGame, display, secondGame, display], isInOrder),
    };
  },
});

const save: Action = { type: 'save' };
const inAnyOrder = (slots: Slots) =>
  bestFirst(slots)
    .map((each) => tableInWords([each]))
    .sort()
    .join();

/** The file is read as the run leaves it, so only the last visit is looked at. */
const isSaved: Demand = (seen, all, { run, plan }) => {
  if (seen !== all[plan.actions.length - 1] || !seen.isBackAtMenu) return undefined;
  const expected = `${scoreFileName} has ${tableInWords(seen.table)}, each on a line such as Ricky,12.`;
  const saved = savedIn(run);
  if (!saved) return fault(expected, `Choosing ${menuNumbers.save} does not write ${scoreFileName}.`);
  const scores = readPlainScores(saved.text);
  if (scores && inAnyOrder(scores) === inAnyOrder(seen.table)) return undefined;
  const got = saved.text.trim() ? `It holds ${JSON.stringify(saved.text.slice(0, 120))}.` : 'It is empty.';
  return fault(
    expected,
    got,
    scores
      ? "The file does not hold the table's scores."
      : 'The file is not four lines of a name, a comma and a score.',
  );
};

/** Starts the program again with the very text that it saved. */
function judgeReloading({ program }: Marker, saving: Judgement): Judgement | undefined {
  const saved = saving.verdict === 'pass' && saving.run && savedIn(saving.run);
  if (!saved) return undefined;
  const plan = {
    file: fillSlots(readPlainScores(saved.text) ?? []),
    text: saved.text,
    actions: [load, display],
  };
  const judgement = judgeSitting(program, drive(program, plan));
  return { ...judgement, case: `Save ${tableInWords(plan.file)}. Start again, load and display.` };
}

export const saveScores = cricketExercise({
  rules: {
    'on the menu': 'The menu offers 5 to save',
    file: 'Choosing 5 replaces HiScores.txt with the table, in the form that this app reads too',
    'loads again': 'A saved table loads again, at once or in the next run, even one with empty slots',
  },
  judge(marker) {
    const { judge } = marker;
    const full = judge([load, firstGame, save, secondGame, display, save], isSaved);
    const halfFull = full.verdict === 'pass' ? judge([load, firstGame, save], isSaved, emptySlots) : full;
    return {
      'on the menu': judgeEntry(marker, 'save'),
      file: halfFull,
      'loads again': inTurn(
        () => judgeReloading(marker, full),
        () => judgeReloading(marker, halfFull),
        () => (full.verdict === 'pass' ? judge([load, save, load, display]) : undefined),
      ),
    };
  },
});
