import type { Attribute } from '../../../../roster/character.ts';
import { type Run, throwsIn } from '../../../marking/prompts/conversation.ts';
import { type Findings, unsure, worstOf } from '../../../marking/result.ts';
import type { Runnable } from '../../../marking/run.ts';
import { transcriptOf } from '../../../marking/transcript.ts';
import { isBroken, judgeRuns, notDriven } from '../../../marking/trouble.ts';
import { type Compared, judgeFloor, judgeTie } from './boundaries.ts';
import { judgeDeath } from './death.ts';
import { learnArena, usual } from './learning.ts';
import { observe } from './observing.ts';
import { type Arena, attributesGiven, firstAccepted, play, playIfAccepted } from './playing.ts';
import { allRounds, spared, type Topic } from './rounds.ts';
import { judgeDieSizes, judgeThrows } from './throws.ts';
import { judgeAttribute, type Seen } from './values.ts';

const roundsOn = (topic: Topic) => allRounds().filter((round) => round.topic === topic);

const observeAll = (arena: Arena, topic: Topic): Seen[] =>
  roundsOn(topic).flatMap((round) => {
    const observed = firstAccepted(arena, round, (example) => observe(arena, example));
    return observed ? { ...observed, round } : [];
  });

/** Gives nothing in the place of a round whose values are all refused. */
const compareAll = (arena: Arena, topic: Topic, attribute: Attribute) =>
  roundsOn(topic).map((round) =>
    firstAccepted(arena, round, (example): Compared | undefined => {
      const played = playIfAccepted(arena, example);
      const control = played && observe(arena, spared(example, attribute));
      return played && control && { ...played, round, control };
    }),
  );

function tryPlain(arena: Arena, earlier: readonly Seen[] = []) {
  const plain = observeAll(arena, 'plain');
  const whole = plain.filter(({ runs }) => !runs.some(isBroken));
  return {
    plain,
    whole,
    strength: judgeAttribute(arena, whole, 'strength', earlier),
    skill: judgeAttribute(arena, whole, 'skill', earlier),
  };
}

/** A fail must show with small values too. That gives a smaller case, and clears a program that caps large values unasked. */
function judgePlain(arena: Arena) {
  const wide = tryPlain(arena);
  if (wide.strength.verdict !== 'fail' && wide.skill.verdict !== 'fail') return wide;
  const narrow = tryPlain({ ...arena, isNarrow: true }, wide.whole);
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

function judgeUndriven(program: Runnable, run: Run): Findings<'encounter'> {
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
  return { runs: notDriven(program, run, missing) };
}

const isWhole = (rounds: readonly ({ run: Run } | undefined)[]) =>
  rounds.length > 0 && !rounds.some((each) => each && isBroken(each.run));

/** A boundary is met only if the modifier is right, so `has` says which attributes have passed. */
function judgeBoundaries(arena: Arena, survivals: readonly Seen[], has: Record<Attribute, boolean>) {
  const floors = has.skill ? compareAll(arena, 'floor', 'skill') : [];
  const deaths = has.strength ? compareAll(arena, 'death', 'strength') : [];
  const played = (rounds: readonly (Compared | undefined)[]) => rounds.filter((each) => each !== undefined);
  const refused = unsure(
    'It refuses the values that would take a skill below 0.',
    transcriptOf(arena.accepted),
  );
  return {
    floor: isWhole(floors)
      ? worstOf(floors.map((each) => (each ? judgeFloor(arena, each) : refused)))
      : undefined,
    death: isWhole(deaths) ? judgeDeath(arena, deaths, [...survivals, ...played(floors)]) : undefined,
    runs: played([...floors, ...deaths]).flatMap(({ run, control }) => [run, ...control.runs]),
  };
}

export function judgeEncounter(program: Runnable): Findings<'encounter'> {
  const learnt = learnArena(program);
  if ('steps' in learnt) return judgeUndriven(program, learnt);
  const first = play(learnt, usual).run;
  const wrongDie = judgeDieSizes(learnt);
  if (wrongDie || isBroken(first)) return { runs: judgeRuns(program, [first]), dice: wrongDie };

  const { arena, finding: dice } = judgeThrows(learnt);
  const { plain, whole, strength, skill } = judgePlain(arena);
  const ties = observeAll(arena, 'tie');
  const has = { strength: strength.verdict === 'pass', skill: skill.verdict === 'pass' };
  const boundaries = judgeBoundaries(arena, whole, has);
  /** The same fail with small values, if they show it. */
  function smallest(rule: 'floor' | 'death') {
    if (boundaries[rule]?.verdict !== 'fail') return boundaries[rule];
    const narrow = judgeBoundaries({ ...arena, isNarrow: true }, whole, has)[rule];
    return narrow?.verdict === 'fail' ? narrow : boundaries[rule];
  }

  const isRead = strength.verdict !== 'unsure' || skill.verdict !== 'unsure';
  return {
    runs: judgeRuns(program, [first, ...[...plain, ...ties].flatMap(({ runs }) => runs), ...boundaries.runs]),
    dice: dice.verdict === 'pass' && !isRead ? undefined : dice,
    strength,
    skill,
    tie: isWhole(ties) && isRead ? worstOf(ties.map((tie) => judgeTie(arena, tie, whole))) : undefined,
    'skill floor': smallest('floor'),
    death: smallest('death'),
  };
}
