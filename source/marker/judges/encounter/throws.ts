import { mirrored } from '../../../../machines/classroom/tasks/encounter/examples.ts';
import { bothSides, otherSide, type Side } from '../../../../machines/lists.ts';
import { wrongThrow } from '../../runs/evidence/throws.ts';
import { makerOf } from '../../runs/evidence/values.ts';
import { askedIn, stepsAfter, throwsIn } from '../../runs/prompts/steps.ts';
import { ownersIn } from '../../runs/reading.ts';
import { fail, type Judgement, pass, unsure } from '../../runs/result.ts';
import { isExact } from '../ocr/die-size.ts';
import { type ShownNumber, shownIn, valueAt } from '../ocr/reading.ts';
import { slipInRound } from './clues.ts';
import { fitsOf, usual } from './learning.ts';
import { type EncounterSetup, failedRound, type PlayedRound, play, untilTyped } from './playing.ts';

const saidToWin =
  /[①②][^\w①②]{0,3}(?:(?:has )?(?:wins|won)\b(?!'t|\W*(?:no|0|false))|is the winner)|\bwinner(?: is|:)[^\w①②]{1,3}[①②]/g;

/** The characters that some line calls the winner. */
export const winnersIn = (lines: readonly string[]) =>
  lines.flatMap((line) => (line.match(saidToWin) ?? []).flatMap(ownersIn));

export const namesOnly = (named: readonly number[], side: Side) =>
  named.length > 0 && named.every((each) => each === side);

export function judgeDieSizes({ accepted, throwsAt }: EncounterSetup): Judgement | undefined {
  const wrong = throwsIn(accepted.steps).find(({ sides }, nth) => throwsAt.includes(nth) && sides !== 6);
  if (!wrong) return undefined;
  // A die that was chosen for an earlier task has been thrown by the time that the characters are typed.
  const earlierThrow = throwsIn(untilTyped(accepted.steps)).at(-1);
  const asked = askedIn(stepsAfter(accepted.steps, earlierThrow === wrong ? undefined : earlierThrow));
  const wasChosen = asked.some(({ question }) => question.kind === 'choice');
  if (wasChosen || !isExact(wrong) || wrong.sides > 20)
    return unsure('It is not clear how its dice are thrown.', accepted);
  const slip = `A die with ${wrong.sides} sides is thrown, but it should have 6. Check its lowest and highest numbers.`;
  const details = { expected: 'A die with 6 sides', clue: wrongThrow(wrong.sides, 6) };
  return fail(`A die with ${wrong.sides} sides`, slip, accepted, details);
}

/** The character named before a throw on its line, or else just above it, as in "Asha, press Enter to throw". */
function throwerOf({ owner, line }: ShownNumber, lines: readonly string[]): number | undefined {
  if (ownersIn(line).length > 0) return owner;
  const before = lines.slice(0, lines.indexOf(line)).slice(-3);
  const above = before.findLast((each) => ownersIn(each).length > 0) ?? '';
  return /roll|throw|turn/.test(above) && ownersIn(above).length === 1 ? ownersIn(above)[0] : undefined;
}

/** Whether the variables of the two throws are named after the second character and then the first. */
function namesSecondFirst({ program, accepted }: EncounterSetup): boolean {
  const throws = program.code.statements.flatMap(({ targets, calls }) =>
    targets.length === 1 && calls.some((name) => /rand|roll|throw/i.test(name)) ? targets : [],
  );
  const asked = askedIn(accepted.steps).filter(({ question }) => question.kind === 'field');
  const [earlier, later] = throws.slice(-2).map((name) => name.toLowerCase().match(/[a-z]{3,}|\d/g) ?? []);
  const [first = '', last = ''] = [asked[0], asked.at(-1)].map((each) => each?.question.words);
  const isNamedIn = (words: string, others: string, parts: readonly string[] = []) =>
    parts.some((part) => words.includes(part) && !others.includes(part));
  return isNamedIn(last, first, earlier) && isNamedIn(first, last, later);
}

interface ThrowsVerdict {
  readonly setup: EncounterSetup;
  readonly judgement: Judgement;
  /** One die scores more than the other for the same face, so the marker cannot choose who wins a round. */
  readonly isUneven?: boolean;
}

/** Learns which throw is whose, and judges whether the higher one wins. */
export function judgeThrows(start: EncounterSetup): ThrowsVerdict {
  const [one, other] = [play(start, usual), play(start, { ...usual, throws: [3, 1] })];
  const [shown, shownNext] = [shownIn(one.lines), shownIn(other.lines)];
  const throwsShown = (offset: number) =>
    ([0, 1] as const).map((side) =>
      shown.find(
        ({ key, value }) =>
          value === one.example.throws[side] + offset &&
          valueAt(shownNext, key) === other.example.throws[side] + offset,
      ),
    );
  const [first, second] = throwsShown(0);
  const [firstOwner, secondOwner] = [first, second].map((each) => each && throwerOf(each, one.lines));
  const labelled = firstOwner !== undefined && secondOwner !== undefined && firstOwner !== secondOwner;
  const [fit, swappedFit] = fitsOf(start);
  const isSwapped = labelled ? firstOwner === 1 : swappedFit > fit;
  const swapped: EncounterSetup = { ...start, throwsAt: [start.throwsAt[1], start.throwsAt[0]] };
  const setup = isSwapped ? swapped : start;

  for (const [side, offset] of bothSides.flatMap((side) => [-1, 1].map((by) => [side, by] as const))) {
    if (throwsShown(0)[side] || !throwsShown(offset)[side]) continue;
    const [wanted, got] = [one.example.throws[side], one.example.throws[side] + offset];
    const judgement = failedRound(setup, one, {
      expected: `A score of ${wanted}`,
      got: `A score of ${got}`,
      slip: `A die scores from ${1 + offset} to ${6 + offset}, not from 1 to 6.`,
      clue: (lines) => makerOf(lines, { got, wanted, working: [6] }),
    });
    return { setup, judgement, isUneven: throwsShown(offset)[otherSide(side)] === undefined };
  }
  const wrongWinner = (played: PlayedRound, winner: Side, verb: string, slip: string) => {
    const [expected, got] = [winner, otherSide(winner)].map((side) => `${setup.names[side]} ${verb}`);
    return failedRound(setup, played, { expected, got, slip, clue: slipInRound });
  };
  if (labelled && (isSwapped ? fit : swappedFit) === 8 && (isSwapped ? swappedFit : fit) < 8) {
    const slip = 'The character with the lower throw gains, and the one with the higher throw loses.';
    const judgement = wrongWinner(play(setup, usual), 0, 'gains', slip);
    // The other rules can still be judged, with the throws the way that the program takes them.
    return { setup: isSwapped ? start : swapped, judgement };
  }
  for (const winner of bothSides) {
    const played = play(setup, winner === 0 ? usual : mirrored(usual));
    const slip = 'The character who loses the round is named as the winner.';
    if (namesOnly(winnersIn(played.lines), otherSide(winner)) && Math.max(fit, swappedFit) === 8)
      return { setup, judgement: wrongWinner(played, winner, 'wins', slip) };
  }
  const doubt = (reason: string) => ({ setup, judgement: unsure(reason, one.run) });
  const isAnotherShown = (side: Side) =>
    shown.some(({ owner, label }) => owner === side && /(?:roll|thr[eo]w)\w*\W+(?:an? )?$/.test(label));
  if (!first && !second && bothSides.every(isAnotherShown) && throwsIn(one.run.steps).length > 2)
    return doubt('The throws that it shows are not those that decide the round.');
  const isInOrder = first && second && shown.indexOf(second) < shown.indexOf(first);
  // If the first throw seems to be the second character's, it may be that the lower throw wins.
  const isHidden = one.lines.join() === other.lines.join();
  return isSwapped && !labelled && !isInOrder && !(isHidden && namesSecondFirst(setup))
    ? doubt('It is not clear which throw is whose.')
    : { setup, judgement: pass('Two 6-sided dice were thrown.', one.run) };
}
