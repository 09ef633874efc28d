import type { RoundExample } from '../../../../machines/classroom/tasks/encounter/examples.ts';
import { at } from '../../../../machines/lists.ts';
import { isBroken, judgeRuns } from '../../runs/broken-runs.ts';
import { throwsIn } from '../../runs/prompts/steps.ts';
import { fail, type Judgement, unsure } from '../../runs/result.ts';
import { type EncounterSetup, enter, hasCharacters, isStoppedAtThrow, middleFace } from './playing.ts';

/** These characters' strength modifier is always 0, so neither can die. */
const level: RoundExample = {
  characters: [
    { strength: 12, skill: 18 },
    { strength: 14, skill: 11 },
  ],
  throws: [6, 3],
};

const mostRounds = 120;
/** These have long runs of wins, losses and ties, since a program may end its fight after any of those. */
const faces = ['63', '51', '44', '26', '21', '15', '33'].flatMap((pair) => [...pair.repeat(12)].map(Number));

/** Lets two level characters fight for as long as the program goes on by itself. */
export function judgeLevelFight(setup: EncounterSetup): Judgement | undefined {
  const sides = throwsIn(setup.accepted.steps)[setup.throwsAt[0]]?.sides;
  let [thrown, others] = [0, 0];
  const run = enter({ ...setup, goesOn: false }, level, (draw, _, steps) => {
    if (!hasCharacters(setup, steps)) return middleFace(draw);
    // Any other die shows each face in turn, since one of them may end the fight.
    if (draw.sides !== sides) return (others++ % draw.sides) + 1;
    return thrown < 2 * mostRounds ? Math.min(at(faces, thrown++ % faces.length), draw.sides) : undefined;
  });
  const lastAsked = run.steps.findLastIndex(({ type }) => type === 'asked');
  const unasked = run.steps.slice(lastAsked + 1).filter(({ type }) => type === 'drawn').length;
  if (isBroken(run)) return judgeRuns(setup.program, [run]);
  if (!isStoppedAtThrow(run) || unasked < mostRounds) return undefined;

  const got = `It was still fighting after ${thrown} throws, without asking anything.`;
  // A program that throws other dice too, such as for an animation, has played fewer rounds than it seems.
  const [first, second] = setup.throwsAt;
  const hasOtherDice = Math.max(first, second) > 1;
  // A number in the code may be a limit on the rounds that is too high to have been reached.
  const reached = hasOtherDice ? 13 : mostRounds;
  if (setup.program.code.numbers.some((number) => number >= reached)) return unsure(got, run);
  const slip =
    'The fight never ends when the strengths are less than 5 apart. The modifier is then 0, so nobody can die.';
  return fail(got, slip, run, {
    case: `The strengths are ${level.characters.map(({ strength }) => strength).join(' and ')}`,
    expected: 'The program ends, or asks whether to go on',
  });
}
