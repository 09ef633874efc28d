import { countOf } from '../../../../machines/lists.ts';
import { attributes } from '../../../../machines/roster/character.ts';
import { firstOf } from '../../runs/evidence/lines.ts';
import { overwriter, repeatedSave, replacer } from '../../runs/evidence/output.ts';
import { inLastRound, slipIn } from '../../runs/evidence/tests.ts';
import { uncalledSlip } from '../../runs/idle-runs.ts';
import { mentions, ownersIn } from '../../runs/reading.ts';
import { fail, type Judgement, pass, unsure } from '../../runs/result.ts';
import { typedNames } from '../ocr/character-fields.ts';
import {
  type ChangedThrow,
  type CharactersRun,
  type Maker,
  namesAskedIn,
  type Page,
  tracedIn,
  valuesWanted,
} from './making.ts';

const labelsOf = (trace: ChangedThrow, where: Page) =>
  tracedIn(trace, where).flatMap(({ attribute }) => attribute ?? []);
const isTypedName = (owner: number) => owner < typedNames.length;

/** Whether one throw's value is given as both attributes, or to two characters. */
export function isShared(trace: ChangedThrow, where: Page): boolean {
  const owners = tracedIn(trace, where).flatMap(({ owner }) => owner ?? []);
  return new Set(labelsOf(trace, where)).size > 1 || new Set(owners.filter(isTypedName)).size > 1;
}

const lostData = firstOf(slipIn('step', 'output'), overwriter, replacer, repeatedSave);
const neverSaved = firstOf(slipIn('step'), inLastRound(slipIn('test')));

const wrongFile = ({ run }: CharactersRun, got: string, slip: string, clue = lostData) =>
  fail(got, slip, run, { case: 'You make two characters', clue });

export function judgeNoFile({ program, plain, triedEveryReply }: Maker): Judgement {
  const uncalled = uncalledSlip(program, 'saves');
  if (uncalled) return wrongFile(plain, 'No file', `No file is written: ${uncalled}`, neverSaved);
  return !program.code.has('writes files') || (triedEveryReply && plain.run.ending.type === 'finished')
    ? wrongFile(plain, 'No file', 'No file is written.', neverSaved)
    : unsure('No file was written, but the marker may have missed the way to save.', plain.run);
}

const namesIn = ({ file }: CharactersRun) => new Set(ownersIn(file.lines.join()).filter(isTypedName)).size;

function judgeValues({ plain, triedEveryReply }: Maker, traces: readonly ChangedThrow[]) {
  const stored = traces.filter(({ isInFile }) => isInFile);
  const lost = traces.filter(({ isInFile }) => !isInFile);
  if (stored.length < valuesWanted) {
    if (!triedEveryReply)
      return unsure('Some values are not in the file, but there may be a way to save them.', plain.run);
    const got = `${stored.length} of the ${valuesWanted} values`;
    if (stored.length === 0)
      return wrongFile(plain, got, 'A file is made, but the strengths and skills are not in it.');
    if (namesIn(plain) === 1 && stored.length === 2)
      return wrongFile(plain, got, 'Only one character is in the file. Is the first written over?');
    return wrongFile(
      lost[0] ?? plain,
      got,
      'A strength or a skill is missing from the file, or is there twice.',
    );
  }
  const [dropped] = lost.filter((trace) => labelsOf(trace, 'screen').length > 0);
  if (!dropped) return undefined;
  const slip = 'The dice are thrown again for the file, so it differs from the screen.';
  if (lost.length >= valuesWanted && stored.every((trace) => tracedIn(trace, 'screen').length === 0))
    return wrongFile(dropped, 'Other values than were shown', slip);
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
  const isEven = labels.every((label) => 2 * countOf(labels, label) === labels.length);
  if (first && last && first !== last && isEven && labels.slice(1, 3).includes(first)) return undefined;
  const hasWords = plain.file.lines
    .slice(1)
    .some((line) => wordsIn(line) !== '' || ownersIn(line).length > 0);
  return hasWords || plain.run.files.length > 1 || namesIn(plain) > 0
    ? unsure('It does not ask for two names, and it is not clear that the characters have any.', plain.run)
    : wrongFile(plain, 'No names', 'The names are not in the file.');
}

function judgeNames(plain: CharactersRun, stored: readonly ChangedThrow[]): Judgement | undefined {
  if (namesAskedIn(plain.run.steps) < 2) return judgeOwnNames(plain, stored);
  const names = namesIn(plain);
  const slip = `${names === 0 ? 'The names are' : 'One name is'} not in the file.`;
  return names < 2 ? wrongFile(plain, `${names} of the 2 names`, slip) : undefined;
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
      ? wrongFile(
          relabelled[0],
          'Strength stored as skill',
          'Strength and skill are the wrong way round in the file.',
        )
      : unsure('The screen and the file give one value different labels.', relabelled[0].run);
  }
  const unshown = stored.find((trace) => tracedIn(trace, 'screen').length === 0);
  if (unshown && stored.flatMap((trace) => labelsOf(trace, 'screen')).length >= valuesWanted) {
    const slip = 'The screen shows one value instead of another, so it differs from the file.';
    return stored.some((trace) => isShared(trace, 'screen'))
      ? wrongFile(unshown, 'Other values than were shown', slip)
      : unsure('One of the stored values is not on the screen, although the others are.', unshown.run);
  }
  const [onScreen, inFile] = [ownersOn(stored, 'screen'), ownersOn(stored, 'file')];
  const isSamePair = onScreen?.every((owner) => inFile?.includes(owner));
  const moved = stored.find((_, index) => isSamePair && onScreen?.[index] !== inFile?.[index]);
  const slip = "One character's value is stored under the other's name.";
  return moved && wrongFile(moved, 'A value under the other name', slip);
}

/** A reader of the file could not tell where one value ends, unless they knew how long it had to be. */
function judgeGaps(stored: readonly ChangedThrow[]): Judgement | undefined {
  const joined = stored.find(
    ({ run, value }) => !run.files.some(({ name, text }) => mentions(`${name} ${text}`, value)),
  );
  const reason = 'Two numbers in the file are joined together. Put a space or a comma between them.';
  return joined && unsure(reason, joined.run);
}

export function judgeFile(maker: Maker, traces: readonly ChangedThrow[]): Judgement {
  const { plain } = maker;
  if (plain.run.files.some(({ text }) => text.includes('\0') || text === '\ufffd'))
    return unsure('The file is not text, so it could not be read.', plain.run);
  const stored = traces.filter(({ isInFile }) => isInFile);
  const fault = judgeValues(maker, traces) ?? judgeNames(plain, stored) ?? judgeAgreement(stored);
  if (fault?.verdict !== 'fail')
    return fault ?? judgeGaps(stored) ?? pass('Both names and all four values were stored.', plain.run);
  // What the file holds in place of a value may show why the value is missing.
  const contents = (fault.run ?? plain.run).files.map(({ text }) => text).join('\n');
  return { ...fault, slip: fault.slip + maker.program.code.explainOutput(contents) };
}
