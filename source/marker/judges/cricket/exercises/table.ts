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

const entryIdea =
  'A user can only choose what they can see. One function prints the menu, and it needs one more line.';

const refusal: Action = { type: 'load', isConfirmed: false };

/** A program may skip the question while its table is empty, since nothing would be lost. */
const asksFirst: Demand = ({ action, before, questions, isBackAtMenu }) =>
  action.type === 'load' && isBackAtMenu && bestFirst(before).length > 0 && questions.length === 0
    ? fault('It asks for Y or N before it loads.', 'It asks nothing when there are scores to lose.')
    : undefined;

export const confirmLoad = cricketExercise({
  name: 'cricket-load',
  title: 'Ask before loading over the scores',
  about: "Let the user say no, so that loading does not wipe today's scores.",
  rules: {
    asks: {
      demand: 'Choosing 3 asks a question first, each time',
      idea: 'Find where the choice 3 leads, and ask there, before the file is read. Keep the reply in a variable.',
    },
    no: {
      demand: 'N leaves the top scores as they are',
      idea: 'The loading must happen after the question, and only under the test of its reply. If your test has an "or" in it, each side needs a whole comparison of its own.',
    },
    yes: {
      demand: "Y puts the file's scores in place of the table",
      idea: 'After Y, loading should work exactly as it did before, whatever the table holds by then.',
    },
  },
  breakage:
    'Y must still load the file. The reply is text, so compare it with text, and remember that "Y" and "y" differ.',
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
  name: 'cricket-reset',
  title: 'Reset the top scores',
  about: 'Add a menu entry that empties the table, and play on afterwards.',
  rules: {
    'on the menu': { demand: 'The menu offers 6 to reset', idea: entryIdea },
    empties: {
      demand: 'Choosing 6 empties all four slots',
      idea: "Change the items of the lists that the rest of the program uses, both names and scores. Giving a function's parameter a new list changes nothing outside that function. If you check the menu's choice, that check must now allow 6.",
    },
    'plays on': {
      demand: 'Later games fill all four slots again',
      idea: 'An empty table still has four slots, each with a score of 0 for a new score to beat. It should be just as it was when the program started, however often it is reset.',
    },
    'file kept': {
      demand: 'The file is left alone, so 3 brings its scores back',
      idea: 'The table in memory and the file are two things. A reset has no need to open the file.',
    },
  },
  breakage:
    'The new entry needs a branch of its own in the main loop, and the other five keep their numbers.',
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
  name: 'cricket-order',
  title: 'Show the top scores in order',
  about: 'Display the table from highest to lowest, with each name beside its own score.',
  rules: {
    order: {
      demand: 'The scores are shown from highest to lowest, each with its own name',
      idea: 'Sort by the scores as numbers, and move each name whenever its score moves. One pass of swaps is not enough: the highest may have to travel from the last slot to the first.',
    },
    ties: {
      demand: 'Equal scores are all shown, and so is a name that is there twice',
      idea: 'Neither a score nor a name picks out one slot, since either can be there twice. Keep each name and score together as a pair, or sort the slot numbers.',
    },
    'after a game': {
      demand: 'It is still in order after a game, and showing it loses nothing',
      idea: 'A new score goes into whichever slot was lowest, so the order must be worked out again each time. If your sort crosses scores off as it goes, let it work on a copy.',
    },
  },
  breakage:
    'The names and the scores are two lists, tied only by their positions. Whatever moves a score must move its name too, and showing the table must not lose anything from it.',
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
  name: 'cricket-save',
  title: 'Save the top scores',
  about: 'Add a menu entry that writes the table to its file, so that it loads again.',
  rules: {
    'on the menu': { demand: 'The menu offers 5 to save', idea: entryIdea },
    file: {
      demand: 'Choosing 5 replaces HiScores.txt with the table, in the form that this app reads too',
      idea: "Open the file once, in the mode that replaces what it holds, and write a line for each slot. Writing takes only text, and adds no comma or line end for you. If you check the menu's choice, that check must now allow 5.",
    },
    'loads again': {
      demand: 'A saved table loads again, at once or in the next run, even one with empty slots',
      idea: 'Read the function that loads, and give it just what it expects. It reads four lines, so an empty slot needs its line too. What you write may not reach the file until the file is closed.',
    },
  },
  breakage:
    'The new entry needs a branch of its own in the main loop, the other five keep their numbers, and loading must still read the old file.',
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
