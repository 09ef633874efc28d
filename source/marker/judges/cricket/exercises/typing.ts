import { appealDie } from '../../../../../machines/cricket/dice.ts';
import { range } from '../../../../../machines/lists.ts';
import { linesOf } from '../../../runs/reading.ts';
import { drive } from '../driver.ts';
import { cricketExercise, planOf } from '../exercise.ts';
import * as plans from '../plan.ts';
import { figuresIn, rowsIn, verdictsNamedIn, withoutFigures } from '../screen.ts';
import { fault } from '../shown.ts';
import type { Demand, Subject } from '../sitting.ts';

// These are the two exercises in which a program must refuse what is typed, and ask again.

const { appeal, ball, display, load, mistake, quit, quoted, realGame, runOut } = plans;

const words = ['hello', '1.5', '4x', '2 3', '-', 'x4'];
const blanks = ['', ' '];
const isNumber = (text: string) => text.trim() !== '' && Number.isInteger(Number(text));
/** A program that gives up after some number of tries fails this many mistakes in a row. */
const longRow = (text: string) => range(12).map(() => text);

const complains: Demand = ({ action, lines, isBackAtMenu }, visits) => {
  const expected = 'It shows a message after a wrong choice only, and asks again.';
  if (!isBackAtMenu) return undefined;
  if (action.type === 'mistake' && rowsIn(lines.join('\n')).length > 1)
    return fault(expected, `It shows the top scores after ${quoted(action.text)}.`);
  if (action.type === 'mistake' && lines.length === 0)
    return fault(expected, `It shows no message after ${quoted(action.text)}.`);
  const usual = visits.flatMap((each) =>
    each.action.type === 'mistake' ? [] : each.lines.map(withoutFigures),
  );
  const plain = visits.find(
    (each) =>
      each.action.type === 'mistake' && each.lines.every((line) => usual.includes(withoutFigures(line))),
  );
  return plain && fault(expected, `It shows "${plain.lines[0]}" after both a wrong choice and a good one.`);
};

/** A pupil may have given any of the spare numbers to a new entry. */
function spareNumbers({ opening }: Subject): string[] {
  const offered = opening.menu?.lines.flatMap(figuresIn) ?? [];
  return [99, 0, 5, 6, 7, 8, 10, 12, 34, -1, -4].filter((each) => !offered.includes(each)).map(String);
}

/** The game makes the table differ from the file, so a mistake that is taken for Load changes what is shown. */
function atMenu(texts: readonly string[]) {
  const first = texts.slice(0, 1).map(mistake);
  const game = realGame([6, 4, 'LBW'], ['LBW']);
  return planOf(...first, load, game, ...texts.map(mistake), display, ...first, quit);
}

export const menu = cricketExercise({
  rules: {
    text: 'Text at the menu gets a message, and it asks again',
    'empty line': 'An empty line gets a message, and it asks again',
    'out of range': 'A number that is not on the menu gets a message, and it asks again',
  },
  demand: complains,
  cases: (subject) => ({
    text: [atMenu([...words, ...longRow('hello')])],
    'empty line': [atMenu([...blanks, ...blanks])],
    'out of range': [atMenu(spareNumbers(subject))],
  }),
  extras: (subject) => ({
    choices: [...words, ...blanks, ...spareNumbers(subject)].map((text) => [mistake(text)]),
  }),
  ruleFor({ plan }) {
    const text = plan.actions.findLast((action) => action.type === 'mistake')?.text;
    if (text === undefined) return undefined;
    return isNumber(text) ? 'out of range' : blanks.includes(text) ? 'empty line' : 'text';
  },
});

/** A mistake that is played as a 0 changes no score, so it is known by the lines that a 0 shows and a 4 does not. */
const isNoBall: Demand = ({ turns }) => {
  const [four, nought, wrong] = turns;
  const faces = [four, nought].map((turn) => turn?.move.type === 'ball' && turn.move.face);
  if (!four || !nought || faces.join() !== '4,0' || wrong?.move.type !== 'mistake') return undefined;
  const shown = linesOf(nought.shown);
  const isAlike = shown.every((line) => linesOf(wrong.shown).includes(line));
  return isAlike && shown.some((line) => !linesOf(four.shown).includes(line))
    ? fault('It asks for the face again.', `It plays ${quoted(wrong.move.text)} as a ball that scores 0.`)
    : undefined;
};

const atBowl = (texts: readonly string[]) =>
  planOf(load, realGame([4, 0, ...texts.map(mistake), 6, 1, 'LBW'], [6, 4, 'CAUGHT']), display);
function atAppeal(texts: readonly string[]) {
  const mistakes = [ball('OUT'), ...texts.map(mistake)];
  const game = realGame(
    [4, 6, ...mistakes, appeal('NOT OUT'), 1, 'LBW'],
    [6, 4, ...mistakes, appeal('BOWLED')],
  );
  return planOf(load, game, display);
}

const notOnBowlDie = [plans.realFaces.ball.length + 1, 0, 66, 12, -1].map(String);
const notOnAppealDie = [String(plans.realFaces.appeal.length + 1), ...notOnBowlDie];
const fifthFace = String(appealDie.sides.length + 1);

/** The fifth face is a mistake only in a program that has no RUN OUT, with either kind of dice. */
function hasRunOut({ program, dice }: Subject): boolean {
  const [, fifth] = drive(program, planOf(realGame([runOut], []))).visits[0]?.turns ?? [];
  return [...(dice?.appeals ?? []), ...verdictsNamedIn(fifth?.shown ?? '')].includes(runOut);
}

export const faces = cricketExercise({
  rules: {
    'bowl die': 'The Bowl Die takes 1 to 6, and asks again after any other number',
    'appeal die': 'The Appeal Die takes each of its faces, and asks again after any other number',
    text: 'Text or an empty line is refused for either die, and it asks again',
  },
  demand: isNoBall,
  cases: (subject) => ({
    'bowl die': [atBowl(notOnBowlDie), atBowl(longRow('0'))],
    'appeal die': [
      hasRunOut(subject) ? planOf(realGame([runOut], [1, runOut])) : atAppeal([fifthFace, fifthFace]),
      atAppeal([...notOnAppealDie, ...longRow('0')]),
    ],
    text: [atBowl, atAppeal].map((atDie) => atDie([...words, ...blanks, '0', 'hello'])),
  }),
  extras: () => ({
    mistakes: { ball: [...notOnBowlDie, ...words, ''], appeal: [...notOnAppealDie, ...words, ''] },
  }),
  ruleFor({ visits }) {
    const moves = visits.flatMap(({ turns }) => turns.map(({ move }) => move));
    if (moves.some((move) => move.type === 'mistake' && !isNumber(move.text))) return 'text';
    const last = moves.findLastIndex((move) => !plans.isSkeletons(move));
    const before = moves.slice(0, last).findLast(plans.isThrow);
    return last < 0 ? undefined : before?.face === 'OUT' ? 'appeal die' : 'bowl die';
  },
});
