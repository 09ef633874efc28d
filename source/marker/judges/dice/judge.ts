import { rules } from '../../../../machines/classroom/tasks/dice/rules.ts';
import { isBroken, judgeRuns } from '../../runs/broken-runs.ts';
import type { MarkScheme } from '../../runs/mark.ts';
import type { Program } from '../../runs/program.ts';
import { throwsIn } from '../../runs/prompts/steps.ts';
import { type Judgements, overEveryCase } from '../../runs/result.ts';
import { sizes } from '../ocr/die-size.ts';
import { ocrValues } from '../ocr/values.ts';
import { learnRoller, throwOnce } from './choosing.ts';
import { judgeDieShown, judgeFaces, judgeScoreShown, sampleDie } from './faces.ts';
import { judgeUnasked, judgeUnthrown } from './no-throws.ts';
import { judgeOtherDice } from './other-dice.ts';
import { judgeEndless, judgeRepeats } from './repeats.ts';

export function judgeDice(program: Program, mustRefuse = false): Judgements<keyof typeof rules> {
  const roller = learnRoller(program);
  if ('steps' in roller) return judgeUnasked(program, roller);
  const first = throwOnce(roller, roller.spell(6)).run;
  if (first.ending.type === 'limit')
    return { runs: judgeEndless(roller, first) ?? judgeRuns(program, [first]) };

  const samples = sizes.map((sides) => sampleDie(roller, sides));
  const runs = samples.flatMap(({ throws }) => throws.map(({ run }) => run));
  const broken = runs.find(isBroken);
  if (runs.every(({ steps }) => throwsIn(steps).length === 0)) return judgeUnthrown(roller, broken ?? first);

  const dice = overEveryCase(samples.map((sample) => judgeFaces(roller, sample, samples)));
  const isThrown = samples.some(({ size, isCutOff }) => size && !isCutOff) && dice?.verdict !== 'unsure';
  const isEachThrown = samples.every(({ size }) => size);
  const repeats =
    isEachThrown && !broken && dice?.verdict !== 'unsure' ? judgeRepeats(roller, samples) : undefined;
  return {
    runs: judgeRuns(program, [...runs, ...(repeats?.runs ?? [])]),
    dice,
    'score shown': overEveryCase(samples.map((sample) => judgeScoreShown(roller, sample))),
    'die shown': isThrown
      ? overEveryCase(samples.map((sample) => judgeDieShown(sample, samples)))
      : undefined,
    repeats: repeats?.judgement,
    'other dice': isThrown ? judgeOtherDice(roller, samples, mustRefuse) : undefined,
  };
}

export const diceScheme: MarkScheme = { rules, values: ocrValues, judge: judgeDice };
