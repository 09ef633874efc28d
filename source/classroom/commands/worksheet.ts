import { resolve } from 'node:path';
import { makeWorksheets } from '../../../machines/classroom/questions/sheet.ts';
import { parseWorksheet } from '../../../machines/classroom/tasks/index.ts';
import { InputError, type Limits, parseWhole } from '../../../machines/input.ts';
import { at } from '../../../machines/lists.ts';
import { guardOutFile, writeOutFile } from '../../commands/out-file.ts';
import type { Report } from '../../commands/report.ts';
import { type Options, seedFrom } from '../../options.ts';
import { FileError } from '../../storage/file-error.ts';
import { shortPath } from '../../storage/paths.ts';
import { counted } from '../../text/phrases.ts';
import { readClassList } from '../hand-ins/class-list.ts';
import { whatToPrint, worksheetsPage } from '../worksheets/page.ts';
import { worksheetsText } from '../worksheets/text.ts';

interface WorksheetOptions extends Options {
  readonly pupils?: string;
  readonly names?: string;
  readonly out?: string;
}

const pupilsLimits: Limits = { what: '--pupils', min: 1, max: 500 };

function pupilsFrom({ pupils, names }: WorksheetOptions): (string | undefined)[] {
  if (names === undefined) return Array.from({ length: parseWhole(pupils ?? '1', pupilsLimits) });
  if (pupils !== undefined) throw new InputError('Give --pupils or --names, not both.');
  const path = resolve(names);
  const list = readClassList(path);
  if (list.length <= pupilsLimits.max) return list;
  throw new FileError(path, `has ${counted(list.length, 'name')}, and the limit is ${pupilsLimits.max}`);
}

export async function worksheet(words: readonly string[], options: WorksheetOptions): Promise<Report> {
  const chosen = parseWorksheet(at(words, 0));
  const { out, names } = options;
  if (out !== undefined && !/\.html?$/i.test(out)) {
    throw new InputError(`--out writes a page to print, so its name must end in .html, not "${out}".`);
  }
  const path = out === undefined ? undefined : guardOutFile(out, options, names ? [names] : []);
  const worksheets = makeWorksheets(chosen, pupilsFrom(options), seedFrom(options));
  const { seed, sheets } = worksheets;
  const json = {
    seed,
    sheets: sheets.map(({ name, number, json }) => ({ pupil: name ?? `Pupil ${number}`, questions: json })),
  };
  const failure = path === undefined ? undefined : await writeOutFile(path, worksheetsPage(worksheets));
  if (path === undefined || failure) return { json, text: () => worksheetsText(worksheets), failure };

  const wrote = `Wrote ${counted(sheets.length, 'sheet')} to ${shortPath(path)}, from seed ${seed}.`;
  return { json, text: () => [wrote, whatToPrint(sheets.length)] };
}
