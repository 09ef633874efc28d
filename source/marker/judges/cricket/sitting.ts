import { isBroken, judgeRuns } from '../../runs/broken-runs.ts';
import { limits, type Program } from '../../runs/program.ts';
import { askedIn, type Run } from '../../runs/prompts/steps.ts';
import { linesOf } from '../../runs/reading.ts';
import { type Judgement, unsure } from '../../runs/result.ts';
import { runBefore, type Sitting } from './driver.ts';
import { isGame, load, menuNumbers, type SittingPlan } from './plan.ts';
import { lastLineOf } from './prompts.ts';
import { type Habits, type Scores, scoresAfter, scoresAtStart } from './scores.ts';
import { checkTable, checkWinner, fault } from './shown.ts';
import type { VirtualDice } from './virtual-dice.ts';
import { type Departure, isMidGame, type Visit } from './visit.ts';

// A sitting is one run of the program. Its games and its top scores are checked against the app's own rules.

/** What has been learnt about the program. */
export interface Subject extends Habits {
  readonly program: Program;
  /** This sitting shows the menu, and then the table that the program starts with. */
  readonly opening: Sitting;
  readonly dice?: VirtualDice | undefined;
}

/** A visit as a check sees it, with the scores that it should leave behind. */
export interface Seen extends Visit, Scores {
  /** The lines that were shown, without the menu's own. */
  readonly lines: readonly string[];
  /** The lines after a game's last move. */
  readonly lastLines: readonly string[];
  readonly before: Scores;
}

/** An exercise's own check of the last of `visits`. It gives `undefined` if all is well. */
export type Demand = (
  seen: Seen,
  visits: readonly Seen[],
  sitting: Sitting,
  subject: Subject,
) => Judgement | undefined;

/** The first fault of a sitting. The plan, the visits and the run all stop there. */
export interface Finding {
  readonly fault: Judgement;
  /** Whether the exercise's own demand found it. */
  readonly isOfBrief: boolean;
  readonly plan: SittingPlan;
  readonly visits: readonly Seen[];
  readonly run: Run;
}

function visitsOf({ plan, visits, menu }: Sitting, habits: Habits): Seen[] {
  const own = (text = '') => linesOf(text).filter((line) => !menu?.lines.includes(line));
  let scores = scoresAtStart(habits, plan.file);
  return visits.map((visit) => {
    const before = scores;
    // A load that asks no question gives the user no chance to refuse it.
    const action = visit.action.type === 'load' && visit.questions.length === 0 ? load : visit.action;
    scores = scoresAfter(habits, before, action);
    const lastLines = own(visit.turns.at(-1)?.shown);
    return { ...visit, ...scores, action, lines: own(visit.shown), lastLines, before };
  });
}

const wholeGame = 'Each innings goes on until the batter is out, and no longer.';
const departures: Readonly<Record<Departure, Judgement>> = {
  'plays on': fault(wholeGame, 'It still wants a throw when both players should be out.'),
  'wrong die': fault(wholeGame, 'It throws the wrong one of the two dice.'),
  'wants a face': fault(
    'It throws the virtual dice itself.',
    "It asks for a real die's face in a virtual game.",
  ),
  'no referral': fault(
    'The batter is asked whether to refer.',
    'It does not offer a referral to a batter who is given out and still has one.',
  ),
  'starts a game': fault(
    'It asks for a choice again.',
    'It starts a game after a choice that is not on the menu.',
  ),
};

/** Gives `undefined` if the visit came to its proper end. */
function checkEnd(program: Program, { run, visits }: Sitting, visit: Visit): Judgement | undefined {
  const { action, departure, isBackAtMenu } = visit;
  if (departure) return departures[departure];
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
  const last = askedIn(run.steps).at(-1);
  if (!isBroken(run))
    return unsure(`The marker did not know what to type at "${last ? lastLineOf(last.question) : ''}".`);
  const planned = visits.flatMap((each) => [each.action, ...each.turns.map(({ move }) => move)]);
  const mistakes = planned.flatMap((each) => (each.type === 'mistake' ? [each.text, each.text.trim()] : []));
  return { expected: 'It carries on, with no crash.', ...judgeRuns(program, [run], mistakes) };
}

function checkRules(seen: Seen, visits: readonly Seen[]): Judgement | undefined {
  const { action, table, lines } = seen;
  if (isGame(action)) return checkWinner(action, seen.lastLines);
  const earlier = visits.flatMap(({ before }) => before.table ?? []);
  return action.type === 'display' && table ? checkTable(table, lines, earlier) : undefined;
}

/** A fail is only `unsure` if the marker had to guess at a reply or at a random number before it. */
function allowingForGuesses(
  found: Judgement,
  { dice }: Subject,
  visits: readonly Seen[],
  run: Run,
): Judgement {
  const guess = askedIn(run.steps).find(({ isGuess }) => isGuess);
  if (found.verdict !== 'fail') return found;
  if (guess)
    return unsure(
      `${found.got} But the marker may have typed the wrong thing at "${lastLineOf(guess.question)}".`,
    );
  return dice?.isDoubtful && visits.some(({ action }) => action.type === 'virtual')
    ? unsure(`${found.got} But the marker may have taken some other random number for a throw.`)
    : found;
}

/** A program that prints a lot may use up its output on a long plan, with no loop at fault. */
const isCutShort = ({ ending }: Run, { isBackAtMenu, turns, shown }: Visit) =>
  !isBackAtMenu &&
  ending.type === 'limit' &&
  ending.limit === 'output' &&
  (turns.at(-1)?.shown ?? shown).length < limits.characters / 10;

/** The exercise's own demand is checked first, since it says more about the cause. */
export function findFault(subject: Subject, sitting: Sitting, demand?: Demand): Finding | undefined {
  const all = visitsOf(sitting, subject);
  for (const [nth, seen] of all.entries()) {
    if (nth > 0 && isCutShort(sitting.run, seen)) return undefined;
    const visits = all.slice(0, nth + 1);
    const ofBrief = demand?.(seen, visits, sitting, subject);
    const found = ofBrief ?? checkEnd(subject.program, sitting, seen) ?? checkRules(seen, visits);
    if (!found) continue;
    const run = runBefore(sitting, nth + 1);
    const plan = { file: sitting.plan.file, actions: visits.map(({ action }) => action) };
    return {
      fault: allowingForGuesses(found, subject, visits, run),
      isOfBrief: ofBrief !== undefined,
      plan,
      visits,
      run,
    };
  }
  return undefined;
}
