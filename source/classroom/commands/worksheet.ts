import { resolve } from 'node:path';
import { makeWorksheets, mostSheets } from '../../../machines/classroom/questions/sheet.ts';
import { parseWorksheet } from '../../../machines/classroom/tasks/index.ts';
import { InputError, type Limits, parseWhole } from '../../../machines/input.ts';
import { at } from '../../../machines/lists.ts';
import { guardOutFile, writeOutFiles } from '../../commands/out-file.ts';
import type { Report } from '../../commands/report.ts';
import { type Options, seedFrom } from '../../options.ts';
import { readNamesForSheets } from '../worksheets/names.ts';
import { whatWasWritten, worksheetsPage } from '../worksheets/page.ts';
import { worksheetsText } from '../worksheets/text.ts';

interface WorksheetOptions extends Options {
  readonly pupils?: string;
  readonly names?: string;
  readonly out?: readonly string[];
}

const pupilsLimits: Limits = { what: '--pupils', min: 1, max: mostSheets };

function pupilsFrom({ pupils, names }: WorksheetOptions): {
  names: readonly (string | undefined)[];
  notes: readonly string[];
} {
  if (names === undefined)
    return { names: Array.from({ length: parseWhole(pupils ?? '1', pupilsLimits) }), notes: [] };
  if (pupils !== undefined) throw new InputError('Give --pupils or --names, not both.');
  return readNamesForSheets(resolve(names));
}

export async function worksheet(words: readonly string[], options: WorksheetOptions): Promise<Report> {
  const chosen = parseWorksheet(at(words, 0));
  const { out: outs = [], names } = options;
  const out = outs.find((each) => !/\.html?$/i.test(each));
  if (out !== undefined) {
    throw new InputError(`--out writes a page to print, so its name must end in .html, not "${out}".`);
  }
  const paths = outs.map((each) => guardOutFile(each, options, names ? [names] : []));
  const list = pupilsFrom(options);
  const worksheets = makeWorksheets(chosen, list.names, seedFrom(options));
  const { seed, sheets } = worksheets;
  const json = {
    seed,
    sheets: sheets.map(({ name, number, json }) => ({ pupil: name ?? `Pupil ${number}`, questions: json })),
  };
  const { written, failures, movedAside } = await writeOutFiles(paths, () => worksheetsPage(worksheets));
  const text = () =>
    written.length === 0 ? worksheetsText(worksheets) : whatWasWritten(worksheets, written);
  return { json, text, failures, notices: [...list.notes, ...movedAside] };
}
