import { isBroken } from '../../runs/broken-runs.ts';
import { firstOf } from '../../runs/evidence/lines.ts';
import { floorOf } from '../../runs/evidence/tests.ts';
import { type Judgement, pass, unsure } from '../../runs/result.ts';
import { type BoundaryRound, inPlaceOf, newLines } from './boundaries.ts';
import { slipInRound } from './clues.ts';
import { failedRound } from './playing.ts';
import type { ReadableSetup } from './reading.ts';
import { loserOf } from './rounds.ts';
import { cutShort } from './values.ts';

export function judgeFloor(setup: ReadableSetup, compared: BoundaryRound): Judgement {
  const { example, shown, control, run, lines, left } = compared;
  const loser = loserOf(example) ?? 0;
  const right = pass('The skill stopped at 0.', run);
  const skill =
    inPlaceOf(compared, setup.read(control, 'skill', loser).number) ??
    shown.findLast(({ text, attribute }) => Number(text) === left && attribute !== 'strength');
  if (skill?.value === 0) return right;

  // A program may show the negative value first, and then say that it has put it right.
  const later = skill ? lines.slice(lines.lastIndexOf(skill.line)) : lines;
  const remarks = newLines(compared).filter((line) => later.includes(line));
  const hasNewZero = shown
    .slice(skill ? shown.indexOf(skill) : 0)
    .some((each) => each.value === 0 && !control.shown.some(({ key }) => key === each.key));
  if (hasNewZero || remarks.some((line) => /\bzero\b|\bno skill/.test(line))) return right;
  if (isBroken(run)) return cutShort(compared);
  if (!skill || remarks.some((line) => /skil|negative/.test(line) && line !== skill.line))
    return unsure('When a character lost all their skill, the marker could not find the new value.', run);
  const name = setup.names[loser];
  const slip = skill.text.startsWith('-')
    ? `The skill of ${name} can go below 0.`
    : `When a skill runs out, it becomes ${skill.text} instead of 0.`;
  return failedRound(setup, compared, {
    expected: `${name} has skill 0`,
    got: `${name} has skill ${skill.text}`,
    slip,
    clue: firstOf(slipInRound, floorOf(left, Number(skill.text))),
  });
}
