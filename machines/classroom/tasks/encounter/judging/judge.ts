import type { Attribute } from '../../../../roster/character.ts';
import { isBroken, judgeRuns, judgeUnfinished } from '../../../marking/broken-runs.ts';
import type { Program } from '../../../marking/program.ts';
import { type Run, throwsIn } from '../../../marking/prompts/steps.ts';
import { unsure, worstOf } from '../../../marking/result.ts';
import { transcriptOf } from '../../../marking/transcript.ts';
import type { EncounterJudgements } from '../rules.ts';
import { type BoundaryRound, judgeFloor, judgeTie } from './boundaries.ts';
import { judgeDeath } from './death.ts';
import { learnSetup, usual } from './learning.ts';
import { observe } from './observing.ts';
import { attributesGiven, type EncounterSetup, firstAccepted, play, playIfAccepted } from './playing.ts';
import { allRounds, type RoundKind, spared } from './rounds.ts';
import { judgeDieSizes, judgeThrows } from './throws.ts';
import { judgeAttribute, type ObservedCase } from './values.ts';

const roundsOn = (topic: RoundKind) => allRounds().filter((round) => round.topic === topic);

const observeAll = (setup: EncounterSetup, topic: RoundKind): ObservedCase[] =>
  roundsOn(topic).flatMap((round) => {
    const observed = firstAccepted(setup, round, (example) => observe(setup, example));
    return observed ? { ...observed, round } : [];
  });

/** The list has `undefined` for each round whose values the program refuses. */
const compareAll = (setup: EncounterSetup, topic: RoundKind, attribute: Attribute) =>
  roundsOn(topic).map((round) =>
    firstAccepted(setup, round, (example): BoundaryRound | undefined => {
      const played = playIfAccepted(setup, example);
      const control = played && observe(setup, spared(example, attribute));
      return played && control && { ...played, round, control };
    }),
  );

function tryPlain(setup: EncounterSetup, earlier: readonly ObservedCase[] = []) {
  const plain = observeAll(setup, 'plain');
  const whole = plain.filter(({ runs }) => !runs.some(isBroken));
  return {
    plain,
    whole,
    strength: judgeAttribute(setup, whole, 'strength', earlier),
    skill: judgeAttribute(setup, whole, 'skill', earlier),
  };
}

/** A fail is confirmed with small values. They make an easier case to read, and excuse a program that caps large values. */
function judgePlain(setup: EncounterSetup) {
  const wide = tryPlain(setup);
  if (wide.strength.verdict !== 'fail' && wide.skill.verdict !== 'fail') return wide;
  const narrow = tryPlain({ ...setup, isNarrow: true }, wide.whole);
  const confirmed = (attribute: Attribute) => {
    if (wide[attribute].verdict !== 'fail' || narrow[attribute].verdict === 'unsure') return wide[attribute];
    return narrow[attribute].verdict === 'fail'
      ? narrow[attribute]
      : unsure(
          `The new ${attribute} is right for small values, but not for large ones.`,
          wide[attribute].transcript,
        );
  };
  return { ...wide, strength: confirmed('strength'), skill: confirmed('skill') };
}

function judgeWithoutRound(program: Program, run: Run): EncounterJudgements {
  const isTyped = attributesGiven(run.steps) === 4;
  const throws = throwsIn(run.steps);
  if (isTyped && run.ending.type === 'finished' && throws.length === 1 && throws[0]?.sides === 6) {
    const slip = 'Only one die is thrown, but each character needs a throw.';
    return {
      runs: judgeRuns(program, [run]),
      dice: { verdict: 'fail', got: 'One throw', slip, transcript: transcriptOf(run) },
    };
  }
  const missing = isTyped
    ? 'It did not throw two dice.'
    : 'It did not take a strength and a skill for each of two characters.';
  return { runs: judgeUnfinished(program, run, missing) };
}

const isWhole = (rounds: readonly ({ run: Run } | undefined)[]) =>
  rounds.length > 0 && !rounds.some((each) => each && isBroken(each.run));

/** A round reaches its boundary only if the modifier is right, so `has` says which attributes passed. */
function judgeBoundaries(
  setup: EncounterSetup,
  survivals: readonly ObservedCase[],
  has: Record<Attribute, boolean>,
) {
  const floors = has.skill ? compareAll(setup, 'floor', 'skill') : [];
  const deaths = has.strength ? compareAll(setup, 'death', 'strength') : [];
  const played = (rounds: readonly (BoundaryRound | undefined)[]) =>
    rounds.filter((each) => each !== undefined);
  const refused = unsure(
    'It refuses the values that would take a skill below 0.',
    transcriptOf(setup.accepted),
  );
  return {
    floor: isWhole(floors)
      ? worstOf(floors.map((each) => (each ? judgeFloor(setup, each) : refused)))
      : undefined,
    death: isWhole(deaths) ? judgeDeath(setup, deaths, [...survivals, ...played(floors)]) : undefined,
    runs: played([...floors, ...deaths]).flatMap(({ run, control }) => [run, ...control.runs]),
  };
}

export function judgeEncounter(program: Program): EncounterJudgements {
  const learnt = learnSetup(program);
  if ('steps' in learnt) return judgeWithoutRound(program, learnt);
  const first = play(learnt, usual).run;
  const wrongDie = judgeDieSizes(learnt);
  if (wrongDie || isBroken(first)) return { runs: judgeRuns(program, [first]), dice: wrongDie };

  const { setup, judgement: dice } = judgeThrows(learnt);
  const { plain, whole, strength, skill } = judgePlain(setup);
  const ties = observeAll(setup, 'tie');
  const has = { strength: strength.verdict === 'pass', skill: skill.verdict === 'pass' };
  const boundaries = judgeBoundaries(setup, whole, has);
  /** Prefers the same fail with small values, which is easier to read. */
  function smallest(rule: 'floor' | 'death') {
    if (boundaries[rule]?.verdict !== 'fail') return boundaries[rule];
    const narrow = judgeBoundaries({ ...setup, isNarrow: true }, whole, has)[rule];
    return narrow?.verdict === 'fail' ? narrow : boundaries[rule];
  }

  const isRead = strength.verdict !== 'unsure' || skill.verdict !== 'unsure';
  return {
    runs: judgeRuns(program, [first, ...[...plain, ...ties].flatMap(({ runs }) => runs), ...boundaries.runs]),
    dice: dice.verdict === 'pass' && !isRead ? undefined : dice,
    strength,
    skill,
    tie: isWhole(ties) && isRead ? worstOf(ties.map((tie) => judgeTie(setup, tie, whole))) : undefined,
    'skill floor': smallest('floor'),
    death: smallest('death'),
  };
}
