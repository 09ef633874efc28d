import { appealDie } from '../../../../../machines/cricket/dice.ts';
import { cricketExercise, inTurn, type Marker } from '../exercise.ts';
import {
  appeal,
  ball,
  display,
  type Game,
  load,
  mistake,
  quit,
  quoted,
  realFaces,
  realGame,
  runOut,
} from '../plan.ts';
import { figuresIn, linesOf, rowsIn, verdictsIn } from '../screen.ts';
import { type Demand, fault } from '../sitting.ts';

// The two exercises in which a program must refuse what is typed, and ask again.

const withoutFigures = (line: string) => line.replace(/-?\d+/g, '');

const complains: Demand = ({ action, lines, isBackAtMenu }, all) => {
  if (action.type !== 'mistake' || !isBackAtMenu) return undefined;
  const expected = 'It shows a message, and asks again.';
  if (rowsIn(lines.join('\n')).length > 1)
    return fault(expected, `It shows the top scores after ${quoted(action.text)}.`);
  const usual = all.flatMap((each) => (each.action.type === 'mistake' ? [] : each.lines.map(withoutFigures)));
  if (lines.some((line) => !usual.includes(withoutFigures(line)))) return undefined;
  return lines.length > 0
    ? fault(expected, `It shows "${lines[0]}" after a good choice too.`)
    : fault(expected, `It shows no message after ${quoted(action.text)}.`);
};

/** The game makes the table differ from the file, so that a mistake which is taken for Load shows. */
function judgeAtMenu({ judge }: Marker, first: string, ...others: readonly string[]) {
  const game = realGame([6, 4, 'LBW'], ['LBW']);
  return judge([load, game, ...[first, ...others].map(mistake), display, mistake(first), quit], complains);
}

export const menu = cricketExercise({
  rules: {
    text: 'Text at the menu gets a message, and it asks again',
    'empty line': 'An empty line gets a message, and it asks again',
    'out of range': 'A number that is not on the menu gets a message, and it asks again',
  },
  judge(marker) {
    // A pupil may have given any of the spare numbers to a new entry.
    const offered = marker.opening.menu?.lines.flatMap(figuresIn) ?? [];
    const unused = [0, 5, 6, 7, 8, 10, 12].filter((each) => !offered.includes(each));
    return {
      text: judgeAtMenu(marker, 'hello', '1.5', '4x'),
      'empty line': judgeAtMenu(marker, '', ' ', ''),
      'out of range': judgeAtMenu(marker, '99', ...unused.map(String), '-1'),
    };
  },
});

/** A mistake at the Bowl Die that is played as a 0 changes no score, so it is known by the lines that a 0 shows. */
const isNoBall: Demand = ({ turns }) => {
  const [four, nought, wrong] = turns;
  if (!four || !nought || wrong?.move.type !== 'mistake') return undefined;
  const shown = linesOf(nought.shown);
  const isAlike = shown.every((line) => linesOf(wrong.shown).includes(line));
  return isAlike && shown.some((line) => !linesOf(four.shown).includes(line))
    ? {
        ...fault(
          'It asks for the face again.',
          `It plays ${quoted(wrong.move.text)} as a ball that scores 0.`,
        ),
        onset: { move: turns.indexOf(wrong) },
      }
    : undefined;
};

const atBowl = (...texts: readonly string[]) =>
  realGame([4, 0, ...texts.map(mistake), 6, 1, 'LBW'], [6, 4, 'CAUGHT']);
const atAppeal = (...texts: readonly string[]) => {
  const mistakes = [ball('OUT'), ...texts.map(mistake)];
  return realGame([4, 6, ...mistakes, appeal('NOT OUT'), 1, 'LBW'], [6, 4, ...mistakes, appeal('BOWLED')]);
};

export const faces = cricketExercise({
  rules: {
    'bowl die': 'A number below 1 or above 6 is refused for the Bowl Die, and it asks again',
    'appeal die': 'A number that the Appeal Die lacks is refused, and it asks again',
    text: 'Text or an empty line is refused for either die, and it asks again',
  },
  judge({ judge }) {
    const play = (game: Game, demand?: Demand) => () => judge([load, game, display], demand);
    const [aboveBowl, aboveAppeal] = [realFaces.ball.length + 1, appealDie.sides.length + 1];
    /** One more than the classic faces is a mistake only where the program has no RUN OUT. */
    function justAboveAppeal() {
      let hasRunOut = false;
      const judgement = play(atAppeal(String(aboveAppeal)), ({ turns }) => {
        const shown = turns.find(({ move }) => move.type === 'mistake')?.shown ?? '';
        const asked = turns.find(({ move }) => move.type === 'ball' && move.face === 'OUT')?.shown ?? '';
        hasRunOut ||= verdictsIn([shown, asked])[0] === runOut;
        return undefined;
      })();
      return hasRunOut ? { verdict: 'pass' as const } : judgement;
    }
    return {
      'bowl die': inTurn(play(atBowl(String(aboveBowl), '66'), isNoBall), play(atBowl('0', '-1'), isNoBall)),
      'appeal die': inTurn(
        justAboveAppeal,
        play(atAppeal(String(aboveAppeal + 1), '12')),
        play(atAppeal('0', '-1')),
      ),
      text: inTurn(
        play(atBowl('hello', '', String(aboveBowl), '2.5'), isNoBall),
        play(atAppeal('hello', '', '0', '2.5')),
      ),
    };
  },
});
