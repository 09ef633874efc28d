import { askedIn, countOf, type Plan, throwsIn } from '../driving/conversation.ts';
import { type Finding, type Findings, unsure } from '../result.ts';
import type { Runnable } from '../run.ts';
import { transcriptOf } from '../transcript.ts';
import { isBroken, judgeRuns, notDriven } from '../trouble.ts';
import { judgeFile, judgeNoFile } from './file.ts';
import { judgeFormula, tryCases } from './formula.ts';
import {
  always,
  learnMaker,
  type Made,
  make,
  namesAskedIn,
  plainDice,
  traceThrows,
  valuesOn,
  valuesWanted,
} from './making.ts';

/** A die that stands in for a missing d12 or d4, and changes the numbers that are shown. */
function judgeWrongDie(program: Runnable, plan: Plan, plain: Made): Finding | undefined {
  const throws = throwsIn(plain.run.steps);
  const thrown = throws.map(({ sides }) => sides);
  const missing = [12, 4].find((sides) => countOf(thrown, sides) < valuesWanted);
  const numbersWith = (size: number, face: number) => {
    const { screen, file } = make(program, plan, (sides, nth) =>
      sides === size ? face : always({ d12: 12, d4: 1 })(sides, nth),
    );
    return valuesOn(file.shown.length > 0 ? file : screen).join();
  };
  const others = [...new Set(thrown)].filter((sides) => sides !== 12 && sides !== 4).slice(0, 4);
  const used =
    missing && others.find((size) => numbersWith(size, Math.min(2, size - 1)) !== numbersWith(size, size));
  // Half as many of both is one character, or throws that are shared, and the other die is for something else.
  if (
    !used ||
    (countOf(thrown, 12) > 0 &&
      countOf(thrown, 12) === countOf(thrown, 4) &&
      countOf(thrown, 12) <= 2 &&
      countOf(thrown, used) < 4)
  )
    return undefined;
  const transcript = transcriptOf(plain.run);
  if (used > 24 || throws.some(({ kind }) => kind !== 'whole'))
    return unsure('It is not clear how its dice are thrown.', transcript);
  return {
    verdict: 'fail',
    expected: `A d${missing}`,
    got: `A die of ${used} sides`,
    slip: `A die of ${used} sides is thrown in place of the d${missing}. Check the ends of its range.`,
    transcript,
  };
}

function judgeMade(program: Runnable, plan: Plan, isExplored: boolean): Findings<'characters'> {
  const plain = make(program, plan, always(plainDice));
  const trials = tryCases(program, plan);
  const runs = judgeRuns(
    program,
    [plain, ...trials].map(({ run }) => run),
  );
  if (runs.verdict !== 'pass') return { runs };
  const { steps, files } = plain.run;
  const noFile = files.length === 0 ? judgeNoFile(program, plain, isExplored) : undefined;
  const wrongDie = judgeWrongDie(program, plan, plain);
  if (wrongDie) return { runs, dice: wrongDie, file: noFile };

  const [d12s, d4s] = [traceThrows(program, plan, plain, 12), traceThrows(program, plan, plain, 4)];
  const isTraced = Math.min(d12s.length, d4s.length) >= valuesWanted;
  const formula = judgeFormula(trials, isTraced);
  const transcript = transcriptOf(plain.run);
  const pass = (got: string): Finding => ({ verdict: 'pass', got, transcript });
  const fail = (got: string, slip: string): Finding => ({ verdict: 'fail', got, slip, transcript });
  if (isTraced) {
    return {
      runs,
      dice: pass('Four values each came from a d12 and a d4 of their own.'),
      formula,
      'two characters': pass('It made two.'),
      file: noFile ?? judgeFile(plain, d12s, isExplored),
    };
  }
  if (formula?.verdict !== 'pass') return { runs, formula, file: noFile };

  const thrown = throwsIn(steps).map(({ sides }) => sides);
  const scarce = [12, 4].find((sides) => countOf(thrown, sides) < valuesWanted);
  if (!scarce && d12s.length < valuesWanted)
    return { runs, formula, file: noFile ?? judgeFile(plain, d12s, isExplored) };
  const stored = countOf(valuesOn(trials[0]?.file ?? plain.file), trials[0]?.expected);
  if (namesAskedIn(steps) < 2 && stored < valuesWanted) {
    const isSure =
      isExplored && plain.run.ending.type === 'finished' && namesAskedIn(steps) + files.length > 0;
    const one = isSure
      ? fail('One', 'Only one character is made.')
      : unsure('No way was found to make a second character.', transcript);
    return { runs, formula, 'two characters': one, file: noFile };
  }
  const got = scarce
    ? `Throws of the d${scarce}: ${countOf(thrown, scarce)}, for ${valuesWanted} attributes`
    : 'A throw of the d4 is not used';
  const isSure = isExplored || stored >= valuesWanted;
  const dice = isSure
    ? fail(got, 'The dice are not thrown afresh for each attribute of each character.')
    : unsure(`${got}.`, transcript);
  return { runs, dice, formula, file: noFile };
}

export function judgeCharacters(program: Runnable): Findings<'characters'> {
  const { plan, run, progress, triedAll } = learnMaker(program);
  const thrown = throwsIn(run.steps).map(({ sides }) => sides);
  const isOtherTask = askedIn(run.steps).some(({ question }) =>
    ['sides', 'strength', 'skill'].includes(question.kind),
  );
  if (isBroken(run) || thrown.length === 0) return { runs: notDriven(program, run, 'It threw no dice.') };
  const findings = judgeMade(program, plan, triedAll || progress === 1);
  const isInDoubt = isOtherTask || askedIn(run.steps).some(({ question }) => question.kind === 'unknown');
  if (!isInDoubt || findings.runs?.verdict !== 'pass' || findings.dice?.verdict === 'pass') return findings;
  // The attributes could not be traced, and a reply that was only a guess may be the reason.
  return { runs: notDriven(program, run, 'Its attributes could not be traced to a d12 and a d4.') };
}
