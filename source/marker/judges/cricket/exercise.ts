import { tableOf } from '../../../../machines/classroom/tasks/cricket/cases.ts';
import type { Slots } from '../../../../machines/scores/top-scores.ts';
import { isBroken, judgeRuns } from '../../runs/broken-runs.ts';
import type { MarkScheme } from '../../runs/mark.ts';
import type { Program } from '../../runs/program.ts';
import { type Judgement, type Judgements, unsure } from '../../runs/result.ts';
import { drive, type Sitting } from './driver.ts';
import { type Action, display, everyScore, load, quit, realGame, secondPair, virtualGame } from './plan.ts';
import { type Demand, judgeSitting } from './sitting.ts';
import { judgeAppealFaces, learnDice, type VirtualDice } from './virtual-dice.ts';

// What the nine exercises share: the classic game is judged first, and then the change.

/** No case has two lowest scores when one is replaced, since a program that sorts its table may pick either. */
export const usualFile = tableOf(12, 45, 8, 7);

/** What an exercise's judge can do with a program whose classic game works. */
export interface Marker {
  readonly program: Program;
  /** One of the classic game's sittings, which shows the menu. */
  readonly opening: Sitting;
  readonly dice: VirtualDice | undefined;
  /** Runs the program with real dice, and holds it to the game's rules and to the demand. */
  judge(actions: readonly Action[], demand?: Demand, file?: Slots): Judgement;
  /** The same with virtual dice. It gives `undefined` if they could not be followed, which the rule `game` reports. */
  judgeVirtual(actions: readonly Action[], demand?: Demand): Judgement | undefined;
}

/** Tries the cases in turn, and stops at the first that does not pass, which saves runs. */
export function inTurn(...cases: readonly (() => Judgement | undefined)[]): Judgement | undefined {
  let judgement: Judgement | undefined;
  for (const each of cases) {
    judgement = each();
    if (judgement?.verdict !== 'pass') break;
  }
  return judgement;
}

const realPlans: readonly (readonly Action[])[] = [
  [load, display, realGame([1, 2, 0, 'NOT OUT', 4, 6, 'CAUGHT'], [6, 4, 'LBW']), display, quit],
  // Player two bats on when ahead, player one only equals the lowest score, and then a draw has room for one.
  [
    load,
    realGame([4, 4, 'BOWLED'], [6, 4, 6, 'CAUGHT']),
    display,
    realGame([4, 6, 'LBW'], [6, 4, 'BOWLED'], secondPair),
    display,
  ],
];
const virtualPlan = [
  load,
  virtualGame([...everyScore, 'CAUGHT'], [...everyScore, 'NOT OUT', ...everyScore, 'LBW']),
  display,
  virtualGame([...everyScore, 'BOWLED'], ['BOWLED'], secondPair),
];

function judgeWith(program: Program, judgeChange: (marker: Marker) => Judgements): Judgements {
  const sittings: Sitting[] = [];
  const real = inTurn(
    ...realPlans.map((actions) => () => {
      const sitting = drive(program, { file: usualFile, actions });
      sittings.push(sitting);
      return judgeSitting(program, sitting);
    }),
  );
  const [opening] = sittings;
  const runs = sittings.map(({ run }) => run);
  if (!opening?.menu || runs.some(isBroken)) return { runs: real };
  if (real?.verdict !== 'pass') return { runs: judgeRuns(program, runs), game: real };

  const learnt = learnDice(program, runs);
  const faces = 'appeals' in learnt ? judgeAppealFaces(learnt) : learnt;
  const dice = 'appeals' in learnt && faces.verdict === 'pass' ? learnt : undefined;
  function judgeVirtual(actions: readonly Action[], demand?: Demand): Judgement | undefined {
    if (!dice) return undefined;
    const judgement = judgeSitting(program, drive(program, { file: usualFile, actions }, dice), demand);
    return dice.isDoubtful && judgement.verdict === 'fail'
      ? unsure(`${judgement.got} But not every random number may be a throw of a die.`, judgement.run)
      : judgement;
  }
  const judge: Marker['judge'] = (actions, demand, file = usualFile) =>
    judgeSitting(program, drive(program, { file, actions }), demand);

  const game = judgeVirtual(virtualPlan) ?? faces;
  const change = judgeChange({ program, opening, dice, judge, judgeVirtual });
  if (game.run && isBroken(game.run)) return { runs: game, ...change };
  return { runs: judgeRuns(program, runs), game, ...change };
}

interface Change<Rule extends string> {
  readonly rules: Readonly<Record<Rule, string>>;
  judge(marker: Marker): Judgements<Rule>;
}

export const cricketExercise = <Rule extends string>({ rules, judge }: Change<Rule>): MarkScheme => ({
  rules: {
    runs: 'It plays an ordinary game without a crash',
    game: "The menu, the game and the top scores still follow the skeleton's rules",
    ...rules,
  },
  values: { fields: [] },
  judge: (program) => judgeWith(program, judge),
});
