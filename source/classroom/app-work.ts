import { mkdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { SaveOutcome, SaveRequest } from '../../machines/classroom/files.ts';
import type { Marking } from '../../machines/classroom/marking.ts';
import { makeWorksheets } from '../../machines/classroom/questions/sheet.ts';
import type { WorksheetOrder } from '../../machines/classroom/worksheets.ts';
import { InputError } from '../../machines/input.ts';
import { guardOutFile, writeOutFiles } from '../commands/out-file.ts';
import { markedClass } from '../marker/index.ts';
import { withFileErrors } from '../storage/file-error.ts';
import { type PathOptions, type Paths, shortPath } from '../storage/paths.ts';
import { pathFrom } from '../storage/typed-path.ts';
import { saveReports } from './save-reports.ts';
import { reportNames } from './where-to-save.ts';
import { whatWasWritten, worksheetsPage } from './worksheets/page.ts';

// This is the Classroom's work with files. It is loaded when first needed, so that the app starts quickly.

export { readClassList } from '../marker/index.ts';
export { readCourse } from './exercises/read-course.ts';
export { findPupils, saveRulings, watchMarking } from './mark-work.ts';
export { readNamesForSheets } from './worksheets/names.ts';

const optionsFor = ({ scores, characters, games }: Paths): PathOptions => ({
  scores: scores.path,
  characters: characters.path,
  dataDir: dirname(games),
});

const given = (...typed: (string | undefined)[]) => typed.flatMap((each) => (each ? pathFrom(each) : []));

export async function saveMarking(
  marking: Marking,
  request: SaveRequest,
  paths: Paths,
): Promise<SaveOutcome> {
  const { tasks, work, results, decisions, decisionsProblem } = marking;
  const leftOut = decisionsProblem ? [`Your decisions are left out. ${decisionsProblem}`] : [];
  const marked = markedClass(tasks, { ...work, notes: [...work.notes, ...leftOut] }, results, decisions);
  const folder = resolve(pathFrom(request.path));
  const { report, markbook } = reportNames;
  const files = [report, markbook].map(({ name }) => join(folder, name));
  const feedback = join(folder, reportNames.feedback.name);
  const inputs = given(marking.folder, marking.list);
  const options = { ...optionsFor(paths), inputs, called: { files: 'the folder', feedback: 'The feedback' } };

  withFileErrors(folder, 'written', () => mkdirSync(folder, { recursive: true }));
  const { written, failures, movedAside } = await saveReports(marked, { files, feedback }, options);
  const lines = Object.values(reportNames)
    .filter(({ name }) => written.includes(join(folder, name)))
    .flatMap(({ name, about }) => [shortPath(join(folder, name)), `  ${about}`])
    .concat(movedAside);
  const [first, ...more] = failures;
  if (!first) return { written: lines };
  const rest = more.length > 0 ? `, and ${more.length} more failed` : '';
  return {
    written: lines.length > 0 ? ['These were saved:', ...lines] : [],
    problem: `${first.message}${rest}. The results are kept, so you can save again.`,
  };
}

export async function saveSheets(
  order: WorksheetOrder,
  request: SaveRequest,
  paths: Paths,
): Promise<SaveOutcome> {
  const out = pathFrom(request.path);
  if (!/\.html?$/i.test(out))
    throw new InputError('The sheets are a page to print, so the name must end in .html.');
  const path = guardOutFile(out, optionsFor(paths), given(order.list), 'the sheets');
  const worksheets = makeWorksheets(order.task.worksheet, order.pupils, order.seed);
  const { failures, movedAside } = await writeOutFiles([path], () => worksheetsPage(worksheets));
  const [failure] = failures;
  if (failure) return { problem: `${failure.message}.` };
  return { written: [...whatWasWritten(worksheets, [path]), ...(order.notes ?? []), ...movedAside] };
}
