import { worstOf } from '../../../../machines/classroom/result.ts';
import { otherSide } from '../../../../machines/lists.ts';
import { isBroken } from '../../runs/broken-runs.ts';
import { firstOf } from '../../runs/evidence/lines.ts';
import { announcerOf, boundaryTest } from '../../runs/evidence/tests.ts';
import { askedIn } from '../../runs/prompts/steps.ts';
import { anyOwner, ownersIn, wordingOf } from '../../runs/reading.ts';
import { type Judgement, pass, unsure } from '../../runs/result.ts';
import { type BoundaryRound, newLines } from './boundaries.ts';
import { slipInRound } from './clues.ts';
import {
  afterTyping,
  type EncounterSetup,
  failedRound,
  isStoppedAtThrow,
  type PlayedRound,
  play,
} from './playing.ts';
import { leftOf, loserOf, type RoundCase } from './rounds.ts';
import { namesOnly, winnersIn } from './throws.ts';
import { cutShort, type ObservedCase } from './values.ts';

// Programs announce a death in any words, so it is recognised as the lines that are printed when the loser's strength
// runs out, but not when 1 is left. The patterns below only tell who is said to have died.

const deathWords =
  /\b(?:dead|died|dies|death|slain|killed|perish|fallen|defeated|eliminated|rip\b|game over|no more)/;
const saidToDie =
  /[①②][^\w①②]{0,3}(?:(?:is|was|has been|has|have|are) )?(?:now )?(?:dead|died|dies|perished|(?<=(?:is|was|been|now) )(?:slain|killed))\b(?!\W*(?:false|no?\b|\d|roll|score)|\?)/g;
const deadIn = (lines: readonly string[]) =>
  lines.flatMap((line) =>
    (line.replace(/\b(?:if|when|until|unless)\b.*/, '').match(saidToDie) ?? []).flatMap(ownersIn),
  );

/** A line must end with the word for a death, since "Asha dies at 0" only states the rule. */
const endsInDeath = (line: string) => /\b(?:dead|died|dies|slain|killed)[.! ]*$/.test(line);

const diesOfNoSkill = 'A character dies when skill runs out, but only strength can kill.';

const isOnlyAFloor = (signs: readonly string[]) =>
  !deathWords.test(signs.join()) &&
  signs.every((line) => /negative|below|\bset\b|reset|zero|\bno strength|warning|\blow\b|careful/.test(line));

const lettersOf = (line: string) => wordingOf(line.replace(/\p{Extended_Pictographic}/gu, ''));

/** The lines that announce a death. A line does not count if it only lacks a word, or shows an empty bar of hearts. */
function signsIn(compared: BoundaryRound): string[] {
  const { lines } = compared.control;
  const known = new Set(['', ...lines.flatMap((line) => wordingOf(line).split(' '))]);
  const hasNewWord = (line: string) =>
    wordingOf(line)
      .split(' ')
      .some((word) => !known.has(word));
  const isReworded = (line: string) => !lines.map(lettersOf).includes(lettersOf(line));
  return newLines(compared).filter((line) => hasNewWord(line) || (deathWords.test(line) && isReworded(line)));
}

type Round = PlayedRound & { readonly round: RoundCase; readonly left?: number };

function failOf(setup: EncounterSetup, played: Round, got: string, slip: string) {
  const { round, example, left } = played;
  const dies = round.topic === 'death';
  const expected = dies ? `${setup.names[loserOf(example) ?? 0]} dies` : 'Both live';
  const clue = firstOf(
    slipInRound,
    boundaryTest((dies ? left : undefined) ?? leftOf(example, 'strength'), 0),
  );
  return failedRound(setup, played, { expected, got, slip, clue });
}

const diesTooSoon = 'A character who still has strength is said to die.';
const isDenied = (line: string) => /\b(?:no|not|nobody|neither|none|if|until|when)\b|n't|\?/.test(line);

function slipForNoDeath(
  setup: EncounterSetup,
  compared: BoundaryRound,
  all: readonly BoundaryRound[],
  survivals: readonly PlayedRound[],
): string {
  const loser = loserOf(compared.example) ?? 0;
  const { outcome } = compared.control;
  if (outcome.some((line) => endsInDeath(line) && !isDenied(line)))
    return 'It says that a character has died even when both still have strength. Check the test for a death.';
  const noticed = all.filter((each) => signsIn(each).length > 0);
  const isNoticed = noticed.some(({ example }) => loserOf(example) === loser);
  if (isNoticed && leftOf(compared.example, 'skill') <= 0)
    return 'A death is missed when the skill runs out in the same round. The test for a death must run even then.';
  if (isNoticed)
    return compared.left === 0
      ? 'A character lives on at a strength of exactly 0: the test needs <= 0.'
      : 'A character lives on at a strength below 0: the test needs <= 0.';
  const usual = survivals.flatMap(({ lines }) => lines.map(wordingOf));
  return survivals.length > 0 && outcome.every((line) => usual.includes(wordingOf(line)))
    ? `It shows the same words whether ${setup.names[loser]} lives or dies.`
    : `It shows the same words whether ${setup.names[loser]} has 1 strength left or none.`;
}

/** A program that has further rounds may look for a death only when the next one begins. */
function withLateSigns(setup: EncounterSetup, compared: BoundaryRound): BoundaryRound {
  if (signsIn(compared).length > 0) return compared;
  const asksMore = askedIn(afterTyping(compared.run.steps)).length > 0;
  const others = [
    ...(asksMore ? [{ ...setup, goesOn: !setup.goesOn }] : []),
    ...(asksMore || isStoppedAtThrow(compared.run) ? [{ ...setup, goesOn: true, throwsOn: true }] : []),
  ];
  for (const other of others) {
    const control = { ...compared.control, ...play(other, compared.control.example) };
    const again = { ...compared, ...play(other, compared.example), control };
    if (signsIn(again).length > 0) return again;
  }
  return compared;
}

function judgeOne(
  setup: EncounterSetup,
  compared: BoundaryRound,
  all: readonly BoundaryRound[],
  survivals: readonly PlayedRound[],
): Judgement {
  const { example, run, control, lines } = compared;
  const loser = loserOf(example) ?? 0;
  const winner = otherSide(loser);
  const signs = signsIn(compared);
  if ([run, control.run].some(isBroken) && !deadIn(signs).includes(loser)) return cutShort(compared);
  if (signs.length === 0) {
    const isAlike =
      lines.map(lettersOf).join() === control.lines.map(lettersOf).join() &&
      run.ending.type === control.run.ending.type;
    const slip = slipForNoDeath(setup, compared, all, survivals);
    return isAlike
      ? failOf(setup, compared, 'The same words as when the loser lives', slip)
      : unsure('It behaves differently when strength runs out, but does not say that anyone died.', run);
  }
  const mirror = all.find(
    (each) => loserOf(each.example) === winner && each.round.name === compared.round.name,
  );
  const isSameForBoth = mirror && signsIn(mirror).map(wordingOf).join() === signs.map(wordingOf).join();
  const namesWinnerAlone = namesOnly(signs.flatMap(ownersIn), winner);
  const said = signs.join(' ').replace(anyOwner, (mark) => setup.names[ownersIn(mark)[0] ?? 0] ?? '');
  if (deadIn(signs).includes(winner) || (isSameForBoth && namesWinnerAlone && deathWords.test(signs.join())))
    return {
      ...failOf(setup, compared, said, 'The wrong character is said to die.'),
      clue: firstOf(slipInRound, announcerOf(0)),
    };
  if (!deadIn(signs).includes(loser) && namesOnly(winnersIn(signs), loser))
    return namesOnly(signs.flatMap(ownersIn), loser)
      ? failOf(setup, compared, said, 'The character whose strength ran out is named as the winner.')
      : unsure('It is not clear which character is named as the winner.', run);
  if (isSameForBoth && namesWinnerAlone)
    return unsure('It names the same character whichever of them runs out of strength.', run);
  return isOnlyAFloor(signs)
    ? unsure('It says that the strength has run out, but does not clearly say that anyone died.', run)
    : pass('A death was shown at 0 and below it, and not at 1.', run);
}

/** The character who is said to die in a round that both should survive. */
function deadTooSoon(survival: ObservedCase | BoundaryRound, deaths: readonly BoundaryRound[]) {
  const loser = loserOf(survival.example) ?? 0;
  const isFloor = 'control' in survival;
  const [named] = isFloor
    ? deadIn(signsIn(survival)).filter((each) => each === loser)
    : deadIn(survival.outcome.filter(endsInDeath));
  const death = deaths.find((each) => loserOf(each.example) === loser);
  // A line such as "Game over" may follow a stalemate too, so it must name the loser.
  const signs = (death ? signsIn(death) : []).filter((line) =>
    isFloor ? ownersIn(line).includes(loser) || deathWords.test(line) : deadIn([line]).includes(loser),
  );
  const said = survival.lines.map(wordingOf);
  return (
    named ??
    (!isOnlyAFloor(signs) && signs.every((line) => said.includes(wordingOf(line))) ? loser : undefined)
  );
}

/** `survivals` are the rounds in which the loser lives, some of them with no skill left. */
export function judgeDeath(
  setup: EncounterSetup,
  rounds: readonly BoundaryRound[],
  survivals: readonly (ObservedCase | BoundaryRound)[],
): Judgement | undefined {
  const deaths = rounds.map((each) => withLateSigns(setup, each));
  // A death that comes too soon hides the right one, which would then seem to be missed, so it is reported first.
  const early = survivals.map((survival) => {
    const dead = deadTooSoon(survival, deaths);
    const slip = survival.round.topic === 'floor' ? diesOfNoSkill : diesTooSoon;
    return dead === undefined ? undefined : failOf(setup, survival, `${setup.names[dead]} dies`, slip);
  });
  return worstOf([...early, ...deaths.map((each) => judgeOne(setup, each, deaths, survivals))]);
}
