import { isBroken } from '../../runs/broken-runs.ts';
import { firstOf } from '../../runs/evidence/lines.ts';
import { floorOf } from '../../runs/evidence/tests.ts';
import { type Judgement, unsure } from '../../runs/result.ts';
import { type BoundaryRound, inPlaceOf, newLines } from './boundaries.ts';
import { slipInRound } from './clues.ts';
import type { EncounterSetup } from './playing.ts';
import type { Reader } from './reading.ts';
import { loserOf } from './rounds.ts';
import { caseOf, cutShort } from './values.ts';

export function judgeFloor(setup: EncounterSetup, compared: BoundaryRound, read: Reader): Judgement {
  const { example, shown, control, round, run, lines, left } = compared;
  const loser = loserOf(example) ?? 0;
  const pass: Judgement = { verdict: 'pass', got: 'The skill stopped at 0.', run };
  const skill =
    inPlaceOf(compared, read(control, 'skill', loser).number) ??
    shown.findLast(({ text, attribute }) => Number(text) === left && attribute !== 'strength');
  if (skill?.value === 0) return pass;

  // A program may show the negative value first, and then say that it has put it right.
  const later = skill ? lines.slice(lines.lastIndexOf(skill.line)) : lines;
  const remarks = newLines(compared).filter((line) => later.includes(line));
  const hasNewZero = shown
    .slice(skill ? shown.indexOf(skill) : 0)
    .some((each) => each.value === 0 && !control.shown.some(({ key }) => key === each.key));
  if (hasNewZero || remarks.some((line) => /\bzero\b|\bno skill/.test(line))) return pass;
  if (isBroken(run)) return cutShort(compared);
  if (!skill || remarks.some((line) => /skil|negative/.test(line) && line !== skill.line))
    return unsure('The skill of a character who loses more than they have was not found.', run);
  const name = setup.names[loser];
  return {
    verdict: 'fail',
    case: caseOf(setup, round, example),
    expected: `${name} has skill 0`,
    clue: firstOf(slipInRound, floorOf(left, Number(skill.text), example.characters[loser].skill)),
    got: `${name} has skill ${skill.text}`,
    slip: skill.text.startsWith('-')
      ? `The skill of ${name} can go below 0.`
      : `In this case a skill runs out, but becomes ${skill.text} and not 0.`,
    run,
  };
}
