import { worstOf } from '../../../../machines/classroom/result.ts';
import { at, countOf } from '../../../../machines/lists.ts';
import { isBroken, judgeRuns, judgeUnfinished } from '../../runs/broken-runs.ts';
import { idleLine } from '../../runs/evidence/tests.ts';
import { judgeIdle, judgeSeed } from '../../runs/idle-runs.ts';
import type { Program } from '../../runs/program.ts';
import type { Plan } from '../../runs/prompts/conversation.ts';
import { hasTriedEveryOption } from '../../runs/prompts/replies.ts';
import { askedIn, type Run, throwsIn } from '../../runs/prompts/steps.ts';
import { type Judgement, unsure } from '../../runs/result.ts';
import { mentionsAttributes, mentionsFighting } from '../ocr/character-fields.ts';
import { isShared, judgeWrongDie, scarceDie, sharedThrows } from './dice.ts';
import { judgeFile, judgeNoFile } from './file.ts';
import { judgeFormula, judgeTraced, judgeUntraced } from './formula.ts';
import type { CharactersJudgements } from './judgements.ts';
import {
  always,
  type ChangedThrow,
  type CharactersRun,
  learnMaker,
  make,
  namesAskedIn,
  plainDice,
  traceThrows,
  valuesOn,
  valuesWanted,
} from './making.ts';
import { type Trial, tryCases } from './trials.ts';

interface Evidence {
  readonly program: Program;
  readonly plan: Plan;
  readonly plain: CharactersRun;
  readonly trials: readonly Trial[];
  /** Whether no other replies to the program's questions would get further. */
  readonly triedEveryReply: boolean;
}

/** Judges a program in which fewer than four values were traced to throws of their own. */
function judgeShortage(
  { plain, trials, triedEveryReply }: Evidence,
  d12s: readonly ChangedThrow[],
  formula: Judgement | undefined,
): CharactersJudgements {
  const { steps, files, ending } = plain.run;
  const hasNamedTwo = triedEveryReply && namesAskedIn(steps) >= 2;
  const { file, expected } = at(trials, 0);
  if (formula?.verdict === 'fail')
    return hasNamedTwo && scarceDie(plain) ? { dice: sharedThrows(plain) } : {};
  if (formula?.verdict !== 'pass') {
    const isFixed = trials.every((trial) => trial.file.lines.join() === file.lines.join());
    return { file: isFixed && !scarceDie(plain) ? judgeFile(plain, [], triedEveryReply) : undefined };
  }
  // If enough dice were thrown and no value is used twice, then some values were made but never stored.
  const isReused = d12s.some(
    ({ screen, value }) =>
      screen.shown
        .filter((each) => each.value === value)
        .map(({ attribute }) => attribute)
        .join() === 'strength,skill',
  );
  if (!scarceDie(plain) && d12s.length < valuesWanted && !isReused)
    return { file: judgeFile(plain, d12s, triedEveryReply) };
  if (countOf(valuesOn(file), expected) >= valuesWanted || hasNamedTwo) return { dice: sharedThrows(plain) };
  const isOne = triedEveryReply && ending.type === 'finished' && namesAskedIn(steps) + files.length > 0;
  return {
    'two characters': isOne
      ? { verdict: 'fail', got: 'One', slip: 'Only one character is made.', clue: idleLine, run: plain.run }
      : unsure('No way was found to make a second character.', plain.run),
  };
}

function judgeValues(evidence: Evidence): CharactersJudgements {
  const { program, plan, plain, trials, triedEveryReply } = evidence;
  const wrongDie = judgeWrongDie(program, plan, plain);
  if (wrongDie) return { dice: wrongDie };

  const { judgement: byCases, slip } = judgeFormula(program, trials);
  const traces = traceThrows(program, plan, plain, 12, slip);
  const d12s = traces.filter(({ follows }) => follows);
  const d4s = traceThrows(program, plan, plain, 4, slip).filter(({ follows }) => follows);
  const formula =
    byCases?.verdict === 'fail'
      ? byCases
      : worstOf([
          judgeTraced(program, trials, d12s),
          ...traces.map((trace) => judgeUntraced(trace, plain)),
          byCases,
        ]);
  const seeded = judgeSeed(program, plain.run);
  if (Math.min(d12s.length, d4s.length) < valuesWanted)
    return {
      formula,
      ...(seeded?.verdict === 'fail' ? { dice: seeded } : judgeShortage(evidence, d12s, formula)),
    };
  const pass = (got: string): Judgement => ({ verdict: 'pass', got, run: plain.run });
  const file = judgeFile(plain, d12s, triedEveryReply);
  return {
    dice: d12s.every(isShared)
      ? sharedThrows(plain)
      : (seeded ?? pass('Four values each came from a d12 and a d4 of their own.')),
    formula,
    'two characters': pass('It made two.'),
    // A value that is wrong only in the file looks like one that is missing from it.
    file: formula?.verdict === 'fail' && d12s.some(({ isInFile }) => !isInFile) ? undefined : file,
  };
}

/** A crash explains whatever is missing after it, so only a wrong value or a rule that held is then reported. */
function beforeCrash({ dice, formula, ...rest }: CharactersJudgements): CharactersJudgements {
  const held = (judgement: Judgement | undefined) => (judgement?.verdict === 'pass' ? judgement : undefined);
  const isWhole = rest['two characters']?.verdict === 'pass';
  return {
    dice: isWhole ? dice : undefined,
    formula: isWhole || formula?.verdict === 'fail' ? formula : undefined,
    'two characters': held(rest['two characters']),
    file: held(rest.file),
  };
}

/** What the file holds in place of a value may show why the value is missing. */
function withCause({ code }: Program, file: Judgement | undefined): Judgement | undefined {
  if (file?.verdict !== 'fail' || !file.run) return file;
  const stored = file.run.files.map(({ text }) => text).join('\n');
  return { ...file, slip: `${file.slip}${code.explainOutput(stored)}` };
}

function judgeMade(program: Program, plan: Plan, triedEveryReply: boolean): CharactersJudgements {
  const plain = make(program, plan, always(plainDice));
  const trials = tryCases(program, plan);
  const made = [plain, ...trials].map(({ run }) => run);
  const runs = judgeRuns(program, made);
  if (made.some(({ ending }) => ending.type === 'limit' || ending.type === 'blocked')) return { runs };
  const values = judgeValues({ program, plan, plain, trials, triedEveryReply });
  const noFile = plain.run.files.length === 0 ? judgeNoFile(program, plain, triedEveryReply) : undefined;
  if (runs.verdict === 'pass') return { runs, ...values, file: noFile ?? withCause(program, values.file) };
  const early = beforeCrash(values);
  return { runs, ...early, file: noFile && !program.code.has('writes files') ? noFile : early.file };
}

const isThisTask = ({ code }: Program) => mentionsAttributes(code) && !mentionsFighting(code);

function judgeUnthrown(program: Program, run: Run): CharactersJudgements {
  const slip = 'No random number is used, so no dice are really thrown.';
  const isWithoutDice = isThisTask(program) && !program.code.has('uses chance') && run.files.length > 0;
  const dice: Judgement | undefined = isWithoutDice
    ? { verdict: 'fail', got: 'No throw', slip, run }
    : judgeIdle(program, run);
  return dice && !isBroken(run)
    ? { runs: judgeRuns(program, [run]), dice }
    : { runs: judgeUnfinished(program, run, 'It threw no dice.') };
}

export function judgeCharacters(program: Program): CharactersJudgements {
  const { plan, run, progress, triedAll } = learnMaker(program);
  if (run.ending.type === 'limit' || throwsIn(run.steps).length === 0) return judgeUnthrown(program, run);
  const judgements = judgeMade(program, plan, triedAll || progress === 1 || hasTriedEveryOption(run));
  const wasGuided = askedIn(run.steps).some(
    ({ question }) =>
      question.kind === 'choice' ||
      question.fields.some(({ texts }) => !texts) ||
      (question.kind === 'unknown' && (question.wantsNumber || !isThisTask(program))),
  );
  const runs = worstOf([judgements.runs, judgeRuns(program, [run])]);
  if (!wasGuided || judgements['two characters']?.verdict === 'pass') return { ...judgements, runs };
  // The attributes were not found, and a reply that was only a guess may be the reason.
  const missing = 'It is not clear how its attributes come from a d12 and a d4.';
  return { runs: runs?.verdict === 'pass' ? judgeUnfinished(program, run, missing) : runs };
}
