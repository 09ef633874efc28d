import { codeOf } from '../code.ts';
import { askedIn, countOf } from '../driving/conversation.ts';
import { ownersIn, pupilNames } from '../reading.ts';
import { type Finding, unsure } from '../result.ts';
import type { Source } from '../run.ts';
import { transcriptOf } from '../transcript.ts';
import { type Made, namesAskedIn, type Page, type Trace, valuesWanted } from './making.ts';

const headings =
  /^(?:names?|strengths?|skills?|characters?|players?|attributes?|and|has|the|of|is|with|for|first|second|txt|csv|json|dat|stats|their|are)$/;

/** The character last named before each traced value, if that shares the values evenly between two. */
function ownersOn(traces: readonly Trace[], page: 'screen' | 'file'): number[] | undefined {
  const found = traces.flatMap((trace) => {
    const { lines, shown } = trace[page];
    const number = shown.findLast(({ value }) => value === trace.value);
    if (!number || (number.owner === undefined && ownersIn(number.line).length > 0)) return [];
    return number.owner ?? ownersIn(lines.slice(0, lines.lastIndexOf(number.line)).join()).at(-1) ?? [];
  });
  const isEven = found.every(
    (owner) => owner < pupilNames.length && 2 * countOf(found, owner) === traces.length,
  );
  return isEven && found.length === traces.length ? found : undefined;
}

/** A value that the screen calls strength and the file calls skill, or the other way about. */
function isRelabelled(trace: Trace): boolean {
  const labelsOn = ({ shown }: Page) =>
    shown.flatMap((each) => (each.value === trace.value && each.attribute) || []);
  const [screen, file] = [labelsOn(trace.screen), labelsOn(trace.file)];
  return screen.length > 0 && file.length > 0 && !file.some((label) => screen.includes(label));
}

/** `isExplored` says that every way through the program's questions was tried. */
export function judgeNoFile(source: Source, { run }: Made, isExplored: boolean): Finding {
  const canWrite = /\bopen\b|write_text|sqlite|logging|shelve/.test(codeOf(source));
  const isUnderstood = askedIn(run.steps).every(({ question }) => question.kind !== 'unknown');
  const transcript = transcriptOf(run);
  return !canWrite || (isExplored && isUnderstood && run.ending.type === 'finished')
    ? { verdict: 'fail', got: 'No file', slip: 'No file is written.', transcript }
    : unsure('No file was written, but there may be a way to save that was not found.', transcript);
}

export function judgeFile(plain: Made, traces: readonly Trace[], isExplored: boolean): Finding {
  const { run, file } = plain;
  const stored = traces.filter(({ isInFile }) => isInFile);
  const lost = traces.find(({ isInFile }) => !isInFile);
  const transcript = transcriptOf(run);
  const fail = (got: string, slip: string, shownBy = plain): Finding => ({
    verdict: 'fail',
    case: 'Two characters are made',
    got,
    slip,
    transcript: transcriptOf(shownBy.run),
  });
  if (run.files.some(({ text }) => text.includes('\0') || text === '\ufffd'))
    return unsure('The file is not text, so it could not be read.', transcript);

  const names = new Set(ownersIn(file.lines.join()).filter((owner) => owner < pupilNames.length)).size;
  if (stored.length < valuesWanted) {
    if (!isExplored)
      return unsure('Some values are not in the file, but there may be a way to save them.', transcript);
    const got = `${stored.length} of the ${valuesWanted} values`;
    if (stored.length === 0) return fail(got, 'A file is made, but the attributes are not in it.');
    return names === 1 && stored.length === 2
      ? fail(got, 'Only one character is in the file. Opening it again with "w" wipes the first.')
      : fail(got, 'An attribute is missing from the file, or another is written in its place.', lost);
  }
  if (namesAskedIn(run.steps) < 2) {
    const words = run.files.flatMap(({ text }) => text.toLowerCase().match(/[a-z]{3,}/g) ?? []);
    const own = words.filter((word) => countOf(words, word) === 1 && !headings.test(word));
    const isNumbered = ownersIn(file.lines.join()).some((owner) => owner >= pupilNames.length);
    if (
      own.length < 2 ||
      isNumbered ||
      (!/name/i.test(run.files.map(({ text }) => text).join() + plain.screen.lines.join()) && own.length > 2)
    )
      return unsure(
        'It does not ask for two names, and it is not clear that the characters have any.',
        transcript,
      );
  } else if (names < 2)
    return fail(
      `${names} of the 2 names`,
      `${names === 0 ? 'The names are' : 'One name is'} not in the file.`,
    );

  const relabelled = stored.filter(isRelabelled);
  if (
    relabelled.length >= 2 &&
    relabelled.length % 2 === 0 &&
    new Set(relabelled.map((trace) => trace.file.shown.find(({ value }) => value === trace.value)?.attribute))
      .size > 1
  )
    return fail(
      'Strength stored as skill',
      'Strength and skill are changed over in the file.',
      relabelled[0],
    );
  if (relabelled[0])
    return unsure(
      'The screen and the file give one value different labels.',
      transcriptOf(relabelled[0].run),
    );
  const [onScreen, inFile] = [ownersOn(stored, 'screen'), ownersOn(stored, 'file')];
  const moved = stored.find((_, index) => onScreen && inFile && onScreen[index] !== inFile[index]);
  if (moved)
    return fail(
      'A value under the other name',
      "One character's attribute is stored under the other's name.",
      moved,
    );
  return { verdict: 'pass', got: 'Both names and all four values were stored.', transcript };
}
