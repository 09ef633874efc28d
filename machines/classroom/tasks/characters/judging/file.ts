import { attributes } from '../../../../roster/character.ts';
import { codeOf } from '../../../marking/code.ts';
import { askedIn, countOf } from '../../../marking/prompts/conversation.ts';
import { ownersIn, pupilNames } from '../../../marking/reading.ts';
import { type Finding, unsure } from '../../../marking/result.ts';
import type { Source } from '../../../marking/run.ts';
import { transcriptOf } from '../../../marking/transcript.ts';
import { type Made, namesAskedIn, type Trace, valuesWanted } from './making.ts';

type Where = 'screen' | 'file';

const tracedIn = (trace: Trace, where: Where) =>
  trace[where].shown.filter(({ value }) => value === trace.value);
const labelsOf = (trace: Trace, where: Where) =>
  tracedIn(trace, where).flatMap(({ attribute }) => attribute ?? []);
const isTypedName = (owner: number) => owner < pupilNames.length;

const fail = ({ run }: Made, got: string, slip: string): Finding => ({
  verdict: 'fail',
  case: 'Two characters are made',
  got,
  slip,
  transcript: transcriptOf(run),
});

/** `isExplored` says that no other way through the program's questions does better. */
export function judgeNoFile(source: Source, plain: Made, isExplored: boolean): Finding {
  const { steps, ending } = plain.run;
  const canWrite = /\bopen\b|write_text|sqlite|logging|shelve/.test(codeOf(source));
  const isUnderstood = askedIn(steps).every(({ question }) => question.kind !== 'unknown');
  return !canWrite || (isExplored && isUnderstood && ending.type === 'finished')
    ? fail(plain, 'No file', 'No file is written.')
    : unsure(
        'No file was written, but there may be a way to save that was not found.',
        transcriptOf(plain.run),
      );
}

const namesIn = ({ file }: Made) => new Set(ownersIn(file.lines.join()).filter(isTypedName)).size;

function judgeValues(plain: Made, traces: readonly Trace[], isExplored: boolean): Finding | undefined {
  const stored = traces.filter(({ isInFile }) => isInFile);
  const lost = traces.filter(({ isInFile }) => !isInFile);
  if (stored.length < valuesWanted) {
    if (!isExplored)
      return unsure(
        'Some values are not in the file, but there may be a way to save them.',
        transcriptOf(plain.run),
      );
    const got = `${stored.length} of the ${valuesWanted} values`;
    if (stored.length === 0) return fail(plain, got, 'A file is made, but the attributes are not in it.');
    return namesIn(plain) === 1 && stored.length === 2
      ? fail(plain, got, 'Only one character is in the file. Is the first written over?')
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
  // A value may have been thrown away by a user who asked for another.
  const isWhole = attributes.every(
    (each) => stored.filter((trace) => labelsOf(trace, 'screen').includes(each)).length >= 2,
  );
  return isWhole
    ? undefined
    : unsure('A strength or a skill is shown but not stored.', transcriptOf(dropped.run));
}

const plainWord =
  /^(?:name|stre|skil|character|player|attrib|stat)|^(?:and|has|the|with|for|first|second|one|two|txt|csv|json|dat|their|are)$/;

/** For a program that names its characters itself: the words beside each value must part the values in two. */
function judgeOwnNames(plain: Made, stored: readonly Trace[]): Finding | undefined {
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
    ? unsure(
        'It does not ask for two names, and it is not clear that the characters have any.',
        transcriptOf(plain.run),
      )
    : fail(plain, 'No names', 'The names are not in the file.');
}

function judgeNames(plain: Made, stored: readonly Trace[]): Finding | undefined {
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

/** The character last named before each value, if that shares the values evenly between two. */
function ownersOn(traces: readonly Trace[], where: Where): number[] | undefined {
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
function judgeAgreement(stored: readonly Trace[]): Finding | undefined {
  const relabelled = stored.filter((trace) => {
    const [screen, file] = [labelsOf(trace, 'screen'), labelsOf(trace, 'file')];
    return screen.length > 0 && file.length > 0 && !file.some((label) => screen.includes(label));
  });
  if (relabelled[0]) {
    return new Set(relabelled.flatMap((trace) => labelsOf(trace, 'file'))).size > 1
      ? fail(relabelled[0], 'Strength stored as skill', 'Strength and skill are changed over in the file.')
      : unsure('The screen and the file give one value different labels.', transcriptOf(relabelled[0].run));
  }
  const [onScreen, inFile] = [ownersOn(stored, 'screen'), ownersOn(stored, 'file')];
  const moved = stored.find((_, index) => onScreen && inFile && onScreen[index] !== inFile[index]);
  return (
    moved &&
    fail(moved, 'A value under the other name', "One character's attribute is stored under the other's name.")
  );
}

export function judgeFile(plain: Made, traces: readonly Trace[], isExplored: boolean): Finding {
  const transcript = transcriptOf(plain.run);
  if (plain.run.files.some(({ text }) => text.includes('\0') || text === '\ufffd'))
    return unsure('The file is not text, so it could not be read.', transcript);
  const stored = traces.filter(({ isInFile }) => isInFile);
  return (
    judgeValues(plain, traces, isExplored) ??
    judgeNames(plain, stored) ??
    judgeAgreement(stored) ?? {
      verdict: 'pass',
      got: 'Both names and all four values were stored.',
      transcript,
    }
  );
}
