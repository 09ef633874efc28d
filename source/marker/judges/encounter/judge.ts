import { worstOf } from '../../../../machines/classroom/result.ts';
import { rules } from '../../../../machines/classroom/tasks/encounter/rules.ts';
import { bothSides } from '../../../../machines/lists.ts';
import { type Attribute, attributes } from '../../../../machines/roster/character.ts';
import { judgeRuns } from '../../runs/broken-runs.ts';
import type { MarkScheme } from '../../runs/mark.ts';
import type { Program } from '../../runs/program.ts';
import type { Run } from '../../runs/prompts/steps.ts';
import { type Judgement, type Judgements, unsure } from '../../runs/result.ts';
import { ocrValues } from '../ocr/values.ts';
import { judgeOtherValues, playBoundary, playOwnBoundary } from './boundaries.ts';
import { judgeDeath } from './death.ts';
import { judgeLevelFight } from './endless.ts';
import { judgeFloor } from './floor.ts';
import { learnSetup, usual } from './learning.ts';
import { observeToTheEnd } from './observing.ts';
import { type EncounterSetup, firstAccepted, isStoppedAtThrow, play } from './playing.ts';
import { type ReadableSetup, readerFrom } from './reading.ts';
import { allRounds, type RoundCase, type RoundKind } from './rounds.ts';
import { judgeDieSizes, judgeThrows } from './throws.ts';
import { judgeWithoutRound } from './unfinished.ts';
import { judgeAttribute, judgeTies, type Observations, type ObservedCase } from './values.ts';

const roundsOn = (topic: RoundKind) => allRounds().filter((round) => round.topic === topic);
const meetsLimit = ({ run }: { run: Run }) => run.ending.type === 'limit';

function observeAll(setup: EncounterSetup, rounds: readonly RoundCase[]): Observations {
  const played: ObservedCase[] = [];
  const refused: RoundCase[] = [];
  for (const round of rounds) {
    const observed = firstAccepted(setup, round, (example) => observeToTheEnd(setup, example));
    if (observed) played.push({ ...observed, round });
    else refused.push(round);
    // A run that meets a limit is slow, and the program can no longer pass, so no more are played.
    if (observed && meetsLimit(observed)) return { played, refused: [round] };
  }
  return { played, refused };
}

/** A fail is confirmed with small values. They make an easier case to read, and excuse a program that caps large values. */
function judgePlain(setup: ReadableSetup, wide: Observations, attribute: Attribute): Judgement {
  const judgement = judgeAttribute(setup, wide, attribute, []);
  if (judgement.verdict !== 'fail') return judgement;
  const wrong = wide.played
    .filter((each) => bothSides.some((side) => setup.read(each, attribute, side).is === 'wrong'))
    .map(({ round }) => round);
  const confirm = (rounds: readonly RoundCase[]) =>
    judgeAttribute(setup, observeAll({ ...setup, isNarrow: true }, rounds), attribute, wide.played);
  // The first few rounds nearly always confirm it, which saves many runs.
  const first = confirm(wrong.slice(0, 3));
  const again = first.verdict === 'fail' ? first : confirm(wrong);
  if (again.verdict !== 'pass') return again.verdict === 'fail' ? again : judgement;
  return unsure(`The new ${attribute} is right for small values, but not for large ones.`, judgement.run);
}

/** Plays the cases in which an attribute runs out. The list has `undefined` for each that could not be reached. */
function playBoundaries(setup: ReadableSetup, attribute: Attribute, { verdict }: Judgement) {
  return roundsOn(attribute === 'skill' ? 'floor' : 'death').map((round) =>
    verdict === 'pass' ? playBoundary(setup, round, attribute) : playOwnBoundary(setup, round, attribute),
  );
}

function judgeBoundaries(
  setup: ReadableSetup,
  plain: readonly ObservedCase[],
  strength: Judgement,
  skill: Judgement,
) {
  const floors = playBoundaries(setup, 'skill', skill);
  const deaths = playBoundaries(setup, 'strength', strength);
  const played = (rounds: typeof floors) => rounds.filter((each) => each !== undefined);
  const areRight = strength.verdict === 'pass' && skill.verdict === 'pass';

  function over(
    rounds: typeof floors,
    modifier: Judgement,
    own: (Judgement | undefined)[],
    boundary: string,
  ) {
    const others = areRight ? played(rounds).map((each) => judgeOtherValues(setup, each)) : [];
    const worst = worstOf([...own, ...others]);
    if (worst?.verdict === 'fail' || !rounds.includes(undefined)) return worst;
    return modifier.verdict === 'pass'
      ? unsure(`It does not accept the values that lead to ${boundary} in one round.`, setup.accepted)
      : undefined;
  }
  // A round in which the loser should live tells nothing if the program takes the wrong amount of strength.
  const survivals = strength.verdict === 'pass' ? [...plain, ...played(floors)] : [];
  const floorJudgements = played(floors).map((each) => judgeFloor(setup, each));
  return {
    floor: over(floors, skill, floorJudgements, 'a skill below 0'),
    death: over(deaths, strength, [judgeDeath(setup, played(deaths), survivals)], 'a death'),
    runs: played([...floors, ...deaths]).flatMap(({ run, control }) => [run, ...control.runs]),
  };
}

function judgeEncounter(program: Program): Judgements<keyof typeof rules> {
  const learnt = learnSetup(program);
  if ('steps' in learnt) return judgeWithoutRound(program, learnt);
  const first = play(learnt, usual);
  const wrongDie = judgeDieSizes(learnt);
  if (wrongDie?.verdict === 'unsure' || meetsLimit(first))
    return { runs: judgeRuns(program, [first.run]), dice: wrongDie };

  const { setup: playable, judgement: dice, isUneven } = judgeThrows(learnt);
  if (isUneven) return { runs: judgeRuns(program, [first.run]), dice: wrongDie ?? dice };
  const wide = observeAll(playable, roundsOn('plain'));
  const setup = { ...playable, read: readerFrom(wide.played) };
  const plain = wide.played;
  const [strength, skill] = [judgePlain(setup, wide, 'strength'), judgePlain(setup, wide, 'skill')];
  const ties = observeAll(setup, roundsOn('tie'));
  const boundaries = judgeBoundaries(setup, plain, strength, skill);
  /** Prefers the same fail with small values, which is easier to read. */
  function smallest(rule: 'floor' | 'death') {
    if (boundaries[rule]?.verdict !== 'fail') return boundaries[rule];
    const narrow = judgeBoundaries({ ...setup, isNarrow: true }, plain, strength, skill)[rule];
    return narrow?.verdict === 'fail' ? narrow : boundaries[rule];
  }

  const runs = [first.run, setup.accepted, ...[...plain, ...ties.played].flatMap((each) => each.runs)];
  const fightsOn = plain.some(({ run }) => isStoppedAtThrow(run)) || setup.throwsOn;
  const isRead = plain.some((round) => attributes.some((each) => setup.read(round, each, 0).number));
  return {
    runs: worstOf([
      judgeRuns(program, [...runs, ...boundaries.runs]),
      fightsOn ? judgeLevelFight(setup) : undefined,
    ]),
    dice: wrongDie ?? (dice.verdict === 'pass' && !isRead ? undefined : dice),
    strength,
    skill,
    tie: isRead ? judgeTies(setup, ties, plain) : undefined,
    'skill floor': smallest('floor'),
    death: smallest('death'),
  };
}

export const encounterScheme: MarkScheme = { rules, values: ocrValues, judge: judgeEncounter };
