import { worstOf } from '../../../../machines/classroom/result.ts';
import { rules } from '../../../../machines/classroom/tasks/characters/rules.ts';
import { at, countOf } from '../../../../machines/lists.ts';
import { judgeRuns } from '../../runs/broken-runs.ts';
import { idleLine } from '../../runs/evidence/tests.ts';
import { judgeSeed } from '../../runs/idle-runs.ts';
import type { MarkScheme } from '../../runs/mark.ts';
import type { Program } from '../../runs/program.ts';
import { asksForNumbers } from '../../runs/prompts/questions.ts';
import { askedIn, throwsIn } from '../../runs/prompts/steps.ts';
import { fail, type Judgement, type Judgements, pass, unsure } from '../../runs/result.ts';
import { mentionsAttributes, mentionsFighting } from '../ocr/character-fields.ts';
import { judgeDraft, judgeNoDice, unfinished } from '../ocr/unfinished.ts';
import { ocrValues } from '../ocr/values.ts';
import { type CaseRun, tryCases } from './cases.ts';
import { judgeWrongDie, scarceDie, sharedThrows } from './dice.ts';
import { isShared, judgeFile, judgeNoFile } from './file.ts';
import { judgeFormula, judgeTraced, judgeUntraced } from './formula.ts';
import {
  always,
  type ChangedThrow,
  learnMaker,
  type Maker,
  make,
  namesAskedIn,
  plainDice,
  tracedIn,
  traceThrows,
  valuesOn,
  valuesWanted,
} from './making.ts';

type Found = Judgements<keyof typeof rules>;

/** Judges a program in which fewer than four values were traced to throws of their own. */
function judgeShortage(
  maker: Maker,
  cases: readonly CaseRun[],
  d12s: readonly ChangedThrow[],
  formula?: Judgement,
): Found {
  const { plain, triedEveryReply } = maker;
  const { steps, files, ending } = plain.run;
  const hasNamedTwo = triedEveryReply && namesAskedIn(steps) >= 2;
  const { file, expected } = at(cases, 0);
  if (formula?.verdict === 'fail')
    return hasNamedTwo && scarceDie(plain) ? { dice: sharedThrows(plain) } : {};
  if (formula?.verdict !== 'pass') {
    const isFixed = cases.every((each) => each.file.lines.join() === file.lines.join());
    return { file: isFixed && !scarceDie(plain) ? judgeFile(maker, []) : undefined };
  }
  // If enough dice were thrown and no value is used twice, then some values were made but never stored.
  const labelsOf = (trace: ChangedThrow) => tracedIn(trace, 'screen').map(({ attribute }) => attribute);
  const isReused = d12s.some((each) => labelsOf(each).join() === 'strength,skill');
  if (!scarceDie(plain) && d12s.length < valuesWanted && !isReused) return { file: judgeFile(maker, d12s) };
  if (countOf(valuesOn(file), expected) >= valuesWanted || hasNamedTwo) return { dice: sharedThrows(plain) };
  const isOne = triedEveryReply && ending.type === 'finished' && namesAskedIn(steps) + files.length > 0;
  return {
    'two characters': isOne
      ? fail('One', 'Only one character is made.', plain.run, { clue: idleLine })
      : unsure('The marker could not find how to make a second character.', plain.run),
  };
}

function judgeValues(maker: Maker, cases: readonly CaseRun[]): Found {
  const { program, plain } = maker;
  const wrongDie = judgeWrongDie(maker);
  if (wrongDie) return { dice: wrongDie };

  const { judgement: byCases, slip } = judgeFormula(program, cases);
  const traces = traceThrows(maker, 12, slip);
  const d12s = traces.filter(({ follows }) => follows);
  const d4s = traceThrows(maker, 4, slip).filter(({ follows }) => follows);
  const byThrows = [judgeTraced(program, cases, d12s), ...traces.map((trace) => judgeUntraced(trace, plain))];
  const formula = byCases?.verdict === 'fail' ? byCases : worstOf([...byThrows, byCases]);
  const seeded = judgeSeed(program, plain.run);
  if (Math.min(d12s.length, d4s.length) < valuesWanted)
    return seeded?.verdict === 'fail'
      ? { formula, dice: seeded }
      : { formula, ...judgeShortage(maker, cases, d12s, formula) };
  const file = judgeFile(maker, d12s);
  return {
    dice: d12s.every((trace) => isShared(trace, 'file'))
      ? sharedThrows(plain)
      : (seeded ?? pass('Four values each came from a d12 and a d4 of their own.', plain.run)),
    formula,
    'two characters': pass('It made two.', plain.run),
    // A value that is wrong only in the file looks like one that is missing from it.
    file: formula?.verdict === 'fail' && d12s.some(({ isInFile }) => !isInFile) ? undefined : file,
  };
}

/** A crash explains whatever is missing after it, so only a wrong value or a rule that held is then reported. */
function beforeCrash({ dice, formula, ...rest }: Found): Found {
  const held = (judgement: Judgement | undefined) => (judgement?.verdict === 'pass' ? judgement : undefined);
  const isWhole = rest['two characters']?.verdict === 'pass';
  return {
    dice: isWhole ? dice : undefined,
    formula: isWhole || formula?.verdict === 'fail' ? formula : undefined,
    'two characters': held(rest['two characters']),
    file: held(rest.file),
  };
}

function judgeMade(maker: Maker): Found {
  const { program, plan, plain } = maker;
  const cases = tryCases(program, plan);
  const made = [plain, ...cases].map(({ run }) => run);
  const runs = judgeRuns(program, made);
  if (made.some(({ ending }) => ending.type === 'limit' || ending.type === 'blocked')) return { runs };
  const values = judgeValues(maker, cases);
  const noFile = plain.run.files.length === 0 ? judgeNoFile(maker) : undefined;
  if (runs.verdict === 'pass') return { runs, ...values, file: noFile ?? values.file };
  const early = beforeCrash(values);
  return { runs, ...early, file: noFile && !program.code.has('writes files') ? noFile : early.file };
}

function judgeCharacters(program: Program): Found {
  const { plan, run, progress, triedAll } = learnMaker(program);
  const isThisTask = mentionsAttributes(program.code) && !mentionsFighting(program.code);
  if (run.ending.type === 'limit' || throwsIn(run.steps).length === 0)
    return judgeDraft(program, run, 'It threw no dice.', isThisTask ? judgeNoDice(program, run) : undefined);
  const triedEveryReply = triedAll || progress === 1;
  const judgements = judgeMade({
    program,
    plan,
    plain: make(program, plan, always(plainDice)),
    triedEveryReply,
  });
  const isOtherWork = askedIn(run.steps).some(
    ({ question }) => question.kind === 'choice' || asksForNumbers(question),
  );
  const runs = worstOf([judgements.runs, judgeRuns(program, [run])]);
  if (!isOtherWork || judgements['two characters']?.verdict === 'pass') return { ...judgements, runs };
  // It asked for a die or a strength, so it may be an answer to another task.
  const missing = 'It is not clear how its strengths and skills come from a d12 and a d4.';
  return { runs: runs?.verdict === 'pass' ? unfinished(run, missing) : runs };
}

export const charactersScheme: MarkScheme = { rules, values: ocrValues, judge: judgeCharacters };
