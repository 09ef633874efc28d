import { countOf } from '../../../../machines/lists.ts';
import { attributes } from '../../../../machines/roster/character.ts';
import { type Clue, firstOf } from '../../runs/evidence/lines.ts';
import { onlySave, overwriter, repeatedSave, replacer } from '../../runs/evidence/output.ts';
import { inLastRound, slipIn } from '../../runs/evidence/tests.ts';
import { uncalledSlip } from '../../runs/idle-runs.ts';
import type { Program } from '../../runs/program.ts';
import { askedIn } from '../../runs/prompts/steps.ts';
import { ownersIn } from '../../runs/reading.ts';
import { type Judgement, unsure } from '../../runs/result.ts';
import { typedNames } from '../ocr/character-fields.ts';
import { type ChangedThrow, type CharactersRun, namesAskedIn, type Page, valuesWanted } from './making.ts';

const tracedIn = (trace: ChangedThrow, where: Page) =>
  trace[where].shown.filter(({ value }) => value === trace.value);
const labelsOf = (trace: ChangedThrow, where: Page) =>
  tracedIn(trace, where).flatMap(({ attribute }) => attribute ?? []);
const isTypedName = (owner: number) => owner < typedNames.length;

const lostData = firstOf(slipIn('step', 'output'), overwriter, replacer, repeatedSave);
const neverSaved = firstOf(slipIn('step'), inLastRound(slipIn('test')));

const fail = (
  { run }: CharactersRun,
  got: string,
  slip: string,
  clue: Clue = firstOf(lostData, onlySave),
): Judgement => ({
  verdict: 'fail',
  case: 'Two characters are made',
  clue,
  got,
  slip,
  run,
});

/** `triedEveryReply` is true if no other replies to the program's questions would get further. */
export function judgeNoFile(program: Program, plain: CharactersRun, triedEveryReply: boolean): Judgement {
  const { steps, ending } = plain.run;
  const uncalled = uncalledSlip(program, 'saves');
  if (uncalled) return fail(plain, 'No file', `No file is written: ${uncalled}`, neverSaved);
  const canWrite = program.code.has('writes files');
  const isUnderstood = askedIn(steps).every(({ question }) => question.kind !== 'unknown');
  return !canWrite || (triedEveryReply && isUnderstood && ending.type === 'finished')
    ? fail(plain, 'No file', 'No file is written.', neverSaved)
    : unsure('No file was written, but there may be a way to save that was not found.', plain.run);
}

const namesIn = ({ file }: CharactersRun) => new Set(ownersIn(file.lines.join()).filter(isTypedName)).size;

function judgeValues(
  plain: CharactersRun,
  traces: readonly ChangedThrow[],
  triedEveryReply: boolean,
): Judgement | undefined {
  const stored = traces.filter(({ isInFile }) => isInFile);
  const lost = traces.filter(({ isInFile }) => !isInFile);
  if (stored.length < valuesWanted) {
    if (!triedEveryReply)
      return unsure('Some values are not in the file, but there may be a way to save them.', plain.run);
    const got = `${stored.length} of the ${valuesWanted} values`;
    if (stored.length === 0) return fail(plain, got, 'A file is made, but the attributes are not in it.');
    return namesIn(plain) === 1 && stored.length === 2
      ? fail(plain, got, 'Only one character is in the file. Is the first written over?', lostData)
      : fail(
          lost[0] ?? plain,
          got,
          'An attribute is missing from the file, or another is written in its place.',
        );
  }
  const [dropped] = lost.filter((trace) => labelsOf(trace, 'screen').length > 0);
  if (!dropped) return undefined;
  if (lost.length >= valuesWanted && stored.every((trace) => tracedIn(trace, 'screen').length === 0))
    return fail(
      dropped,
      'Other values than were shown',
      'The dice are thrown again for the file, so it differs from the screen.',
    );
  // A value that is shown but not stored may be one that the user chose to throw again.
  const isWhole = attributes.every(
    (each) => stored.filter((trace) => labelsOf(trace, 'screen').includes(each)).length >= 2,
  );
  return isWhole ? undefined : unsure('A strength or a skill is shown but not stored.', dropped.run);
}

const plainWord =
  /^(?:name|stre|skil|character|player|attrib|stat)|^(?:and|has|the|with|for|first|second|one|two|txt|csv|json|dat|their|are)$/;

/** If a program names its characters itself, the file must have one name beside two values and another beside the rest. */
function judgeOwnNames(plain: CharactersRun, stored: readonly ChangedThrow[]): Judgement | undefined {
  const wordsIn = (line: string) =>
    (line.match(/[a-z]{3,}/g) ?? []).filter((word) => !plainWord.test(word)).join();
  const labels = stored.map((trace) => {
    const { lines } = trace.file;
    const upTo = lines.slice(1, lines.indexOf(tracedIn(trace, 'file')[0]?.line ?? '') + 1);
    return upTo.map(wordsIn).findLast((words) => words !== '') ?? '';
  });
  const [first, , , last] = labels;
  if (
    first &&
    last &&
    first !== last &&
    labels.every((label) => 2 * countOf(labels, label) === labels.length) &&
    (labels[1] === first || labels[2] === first)
  )
    return undefined;
  const hasWords = plain.file.lines
    .slice(1)
    .some((line) => wordsIn(line) !== '' || ownersIn(line).length > 0);
  return hasWords || plain.run.files.length > 1 || namesIn(plain) > 0
    ? unsure('It does not ask for two names, and it is not clear that the characters have any.', plain.run)
    : fail(plain, 'No names', 'The names are not in the file.');
}

function judgeNames(plain: CharactersRun, stored: readonly ChangedThrow[]): Judgement | undefined {
  if (namesAskedIn(plain.run.steps) < 2) return judgeOwnNames(plain, stored);
  const names = namesIn(plain);
  return names < 2
    ? fail(
        plain,
        `${names} of the 2 names`,
        `${names === 0 ? 'The names are' : 'One name is'} not in the file.`,
      )
    : undefined;
}

/** Gives each value to the character last named before it. Returns `undefined` unless two characters get half each. */
function ownersOn(traces: readonly ChangedThrow[], where: Page): number[] | undefined {
  const found = traces.flatMap((trace) => {
    const { lines } = trace[where];
    const number = tracedIn(trace, where).at(-1);
    if (!number || (number.owner === undefined && ownersIn(number.line).length > 0)) return [];
    return number.owner ?? ownersIn(lines.slice(0, lines.lastIndexOf(number.line)).join()).at(-1) ?? [];
  });
  const isEven = found.every((owner) => isTypedName(owner) && 2 * countOf(found, owner) === traces.length);
  return isEven && found.length === traces.length ? found : undefined;
}

/** The file must call each value what the screen calls it, and give it to the same character. */
function judgeAgreement(stored: readonly ChangedThrow[]): Judgement | undefined {
  const relabelled = stored.filter((trace) => {
    const [screen, file] = [labelsOf(trace, 'screen'), labelsOf(trace, 'file')];
    return screen.length > 0 && file.length > 0 && !file.some((label) => screen.includes(label));
  });
  if (relabelled[0]) {
    return new Set(relabelled.flatMap((trace) => labelsOf(trace, 'file'))).size > 1
      ? fail(relabelled[0], 'Strength stored as skill', 'Strength and skill are changed over in the file.')
      : unsure('The screen and the file give one value different labels.', relabelled[0].run);
  }
  const unshown = stored.find((trace) => tracedIn(trace, 'screen').length === 0);
  if (unshown && stored.flatMap((trace) => labelsOf(trace, 'screen')).length >= valuesWanted) {
    const isDoubled = (trace: ChangedThrow) => {
      const owners = tracedIn(trace, 'screen').flatMap(({ owner }) => owner ?? []);
      return new Set(labelsOf(trace, 'screen')).size > 1 || new Set(owners.filter(isTypedName)).size > 1;
    };
    return stored.some(isDoubled)
      ? fail(
          unshown,
          'Other values than were shown',
          'The screen shows one value in place of another, so it differs from the file.',
        )
      : unsure('One of the stored values is not on the screen, although the others are.', unshown.run);
  }
  const [onScreen, inFile] = [ownersOn(stored, 'screen'), ownersOn(stored, 'file')];
  const isSamePair = onScreen?.every((owner) => inFile?.includes(owner));
  const moved = stored.find((_, index) => isSamePair && onScreen?.[index] !== inFile?.[index]);
  return (
    moved &&
    fail(moved, 'A value under the other name', "One character's attribute is stored under the other's name.")
  );
}

export function judgeFile(
  plain: CharactersRun,
  traces: readonly ChangedThrow[],
  triedEveryReply: boolean,
): Judgement {
  if (plain.run.files.some(({ text }) => text.includes('\0') || text === '\ufffd'))
    return unsure('The file is not text, so it could not be read.', plain.run);
  const stored = traces.filter(({ isInFile }) => isInFile);
  return (
    judgeValues(plain, traces, triedEveryReply) ??
    judgeNames(plain, stored) ??
    judgeAgreement(stored) ?? {
      verdict: 'pass',
      got: 'Both names and all four values were stored.',
      run: plain.run,
    }
  );
}
