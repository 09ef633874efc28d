import { at, countOf } from '../../../../lists.ts';
import { isBroken, judgeRuns, judgeUnfinished } from '../../../marking/broken-runs.ts';
import type { Program } from '../../../marking/program.ts';
import type { Plan } from '../../../marking/prompts/conversation.ts';
import { askedIn, throwsIn } from '../../../marking/prompts/steps.ts';
import { type Judgement, unsure, worstOf } from '../../../marking/result.ts';
import { transcriptOf } from '../../../marking/transcript.ts';
import type { CharactersJudgements } from '../rules.ts';
import { judgeWrongDie, scarceDie, sharedThrows } from './dice.ts';
import { judgeFile, judgeNoFile } from './file.ts';
import { judgeFormula, judgeUntraced, tryCases } from './formula.ts';
import {
  always,
  learnMaker,
  make,
  namesAskedIn,
  plainDice,
  traceThrows,
  valuesOn,
  valuesWanted,
} from './making.ts';

/** `triedEveryReply` is true if no other replies to the program's questions would get further. */
function judgeMade(program: Program, plan: Plan, triedEveryReply: boolean): CharactersJudgements {
  const plain = make(program, plan, always(plainDice));
  const trials = tryCases(program, plan);
  const runs = judgeRuns(
    program,
    [plain, ...trials].map(({ run }) => run),
  );
  if (runs.verdict !== 'pass') return { runs };
  const { steps, files, ending } = plain.run;
  const noFile = files.length === 0 ? judgeNoFile(program, plain, triedEveryReply) : undefined;
  const wrongDie = judgeWrongDie(program, plan, plain);
  if (wrongDie) return { runs, dice: wrongDie, file: noFile };

  const traces = traceThrows(program, plan, plain, 12);
  const d12s = traces.filter(({ follows }) => follows);
  const d4s = traceThrows(program, plan, plain, 4).filter(({ follows }) => follows);
  const byCases = judgeFormula(trials, d12s.length >= valuesWanted);
  const formula =
    byCases?.verdict === 'fail'
      ? byCases
      : (worstOf(traces.map((trace) => judgeUntraced(trace, plain))) ?? byCases);
  const transcript = transcriptOf(plain.run);
  const pass = (got: string): Judgement => ({ verdict: 'pass', got, transcript });
  if (Math.min(d12s.length, d4s.length) >= valuesWanted) {
    const dice = pass('Four values each came from a d12 and a d4 of their own.');
    return {
      runs,
      dice,
      formula,
      'two characters': pass('It made two.'),
      file: noFile ?? judgeFile(plain, d12s, triedEveryReply),
    };
  }
  if (formula?.verdict !== 'pass') return { runs, formula, file: noFile };
  // If enough dice were thrown and no value is used twice, then some values were made but never stored.
  const isReused = d12s.some(
    ({ screen, value }) =>
      screen.shown
        .filter((each) => each.value === value)
        .map(({ attribute }) => attribute)
        .join() === 'strength,skill',
  );
  if (!scarceDie(plain) && d12s.length < valuesWanted && !isReused)
    return { runs, formula, file: noFile ?? judgeFile(plain, d12s, triedEveryReply) };

  const { file, expected } = at(trials, 0);
  const storesFour = countOf(valuesOn(file), expected) >= valuesWanted;
  if (storesFour || (triedEveryReply && namesAskedIn(steps) >= 2))
    return { runs, dice: sharedThrows(plain), formula, file: noFile };
  const isOne = triedEveryReply && ending.type === 'finished' && namesAskedIn(steps) + files.length > 0;
  const count: Judgement = isOne
    ? { verdict: 'fail', got: 'One', slip: 'Only one character is made.', transcript }
    : unsure('No way was found to make a second character.', transcript);
  return { runs, formula, 'two characters': count, file: noFile };
}

export function judgeCharacters(program: Program): CharactersJudgements {
  const { plan, run, progress, triedAll } = learnMaker(program);
  if (isBroken(run) || throwsIn(run.steps).length === 0)
    return { runs: judgeUnfinished(program, run, 'It threw no dice.') };
  const judgements = judgeMade(program, plan, triedAll || progress === 1);
  const wasGuided = askedIn(run.steps).some(
    ({ question }) =>
      ['choice', 'unknown'].includes(question.kind) || question.fields.some(({ texts }) => !texts),
  );
  if (!wasGuided || judgements.runs?.verdict !== 'pass' || judgements.dice?.verdict === 'pass')
    return judgements;
  // The attributes could not be traced, and a reply that was only a guess may be the reason.
  return { runs: judgeUnfinished(program, run, 'Its attributes could not be traced to a d12 and a d4.') };
}
