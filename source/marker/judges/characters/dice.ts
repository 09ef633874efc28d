import { countOf } from '../../../../machines/lists.ts';
import { type Clue, firstOf, only } from '../../runs/evidence/lines.ts';
import { idleLine } from '../../runs/evidence/tests.ts';
import { reuserOfThrow, wrongThrow } from '../../runs/evidence/throws.ts';
import { throwsIn, timesThrown } from '../../runs/prompts/steps.ts';
import { fail, type Judgement, unsure } from '../../runs/result.ts';
import { isExact } from '../ocr/die-size.ts';
import { always, type CharactersRun, type Maker, make, valuesOn, valuesWanted } from './making.ts';

/** A die that was thrown too few times for each attribute to have a throw of its own. */
export const scarceDie = ({ run }: CharactersRun) =>
  [12, 4].find((sides) => timesThrown(run.steps, sides) < valuesWanted);

/** Looks for a die of another size that is used in place of the d12 or the d4. */
export function judgeWrongDie({ program, plan, plain }: Maker): Judgement | undefined {
  const missing = scarceDie(plain);
  if (!missing) return undefined;
  function numbersWith(size: number, face: number): string {
    const rest = always({ d12: 12, d4: 1 });
    const { screen, file } = make(program, plan, (sides, nth) => (sides === size ? face : rest(sides, nth)));
    return valuesOn(file.shown.length > 0 ? file : screen).join();
  }
  const thrown = throwsIn(plain.run.steps).map(({ sides }) => sides);
  const others = [...new Set(thrown)].filter((sides) => sides !== 12 && sides !== 4).slice(0, 4);
  const [d12s, d4s] = [countOf(thrown, 12), countOf(thrown, 4)];
  if (d12s + d4s === 2 * valuesWanted && others.length === 0) {
    const got = `${d12s} throws of the d12 and ${d4s} of the d4`;
    return fail(got, `There are ${got}, but the four values need four of each.`, plain.run);
  }
  // One size of die alone cannot be both the d12 and the d4, even if dividing it by itself hides its faces.
  const isAlone = others.length === 1 && d12s + d4s === 0 && thrown.length === 2 * valuesWanted;
  const used = others.find(
    (size) => isAlone || numbersWith(size, Math.min(2, size - 1)) !== numbersWith(size, size),
  );
  // If there are as many d4s as d12s, the other die is for something else, such as gold.
  if (!used || (d12s > 0 && d12s === d4s)) return undefined;
  if (used > 24 || !throwsIn(plain.run.steps).every(isExact))
    return unsure('It is not clear how its dice are thrown.', plain.run);
  const meant = d12s === 0 && d4s === 0 ? (used > 8 ? 12 : 4) : d12s < d4s ? 12 : 4;
  const slip =
    d12s + d4s === 0 && others.length === 1
      ? `Only a die with ${used} sides is thrown, but each strength and skill needs a d12 and a d4.`
      : `A die with ${used} sides is thrown instead of the d${meant}.`;
  return fail(`A die with ${used} sides`, slip, plain.run, {
    expected: `A d${meant}`,
    clue: wrongThrow(used, meant),
  });
}

/** Points to a line that sets one attribute to the other. */
const copier: Clue = (lines, { code }) =>
  only(
    lines.filter((line) => {
      const { words, calls } = code.factsAt(line);
      const isCopy = !line.isSum && line.reads.length === 1 && line.changes.length > 0 && calls.length === 0;
      return isCopy && words.includes('sk') && words.includes('str');
    }),
  );

/** Fails a program that uses one throw for several attributes. */
export function sharedThrows(plain: CharactersRun): Judgement {
  const scarce = scarceDie(plain);
  const got = scarce
    ? `Only ${timesThrown(plain.run.steps, scarce)} of the ${valuesWanted} throws of the d${scarce}`
    : 'A throw is not used';
  const slip = 'Each strength and each skill needs new throws of both dice.';
  return fail(got, slip, plain.run, { clue: firstOf(idleLine, copier, reuserOfThrow) });
}
