import { dirname, resolve } from 'node:path';
import { InputError, withCommas } from '../../machines/input.ts';
import {
  type DiceFilter,
  diceFilters,
  inOrderPlayed,
  type Records,
  recordsOf,
  type SkippedSave,
} from '../../machines/records/book.ts';
import { table } from '../drawing/columns.ts';
import type { Options } from '../options.ts';
import { recordsCsv, recordsJson } from '../records/export.ts';
import { pagesOn } from '../records/pages.ts';
import { findPaths, shortPath } from '../storage/paths.ts';
import {
  gamesFoldersIn,
  listGames,
  problemsIn,
  readForRecords,
  type SaveReading,
  savePathsIn,
} from '../storage/played-games.ts';
import { showProgress } from '../terminal/print.ts';
import { dateOf } from '../text/dates.ts';
import { counted } from '../text/phrases.ts';
import { guardOutFile, writeOutFiles } from './out-file.ts';
import type { Report } from './report.ts';

interface RecordsOptions extends Options {
  readonly dice: string;
  readonly out?: readonly string[];
}

const savesPerReport = 250;

function parseDice(text: string): DiceFilter {
  const filter = diceFilters.find((each) => each === text.toLowerCase());
  if (!filter) throw new InputError(`--dice takes all, virtual or real, not "${text}".`);
  return filter;
}

/** Every save is read afresh, so that a class's table never depends on a cache in a pupil's folder. */
function readAll(listings: ReturnType<typeof listGames>): SaveReading[] {
  const paths = savePathsIn(listings);
  const readings = paths.map((path, done) => {
    if (done > 0 && done % savesPerReport === 0)
      showProgress(`Read ${withCommas(done)} of ${counted(paths.length, 'save')}`);
    return readForRecords(path);
  });
  if (paths.length > savesPerReport) showProgress('');
  return [...listings, ...readings];
}

function tablesOf(records: Records, today: string): string[] {
  return pagesOn(today).flatMap(({ title, headings, rows }) => {
    const cells = rows(records).map((row) => row.printed());
    const align = headings.map(({ isText }) => (isText ? 'l' : 'r')).join('');
    return cells.length === 0
      ? []
      : ['', title, ...table([headings.map((each) => each.title), ...cells], align)];
  });
}

/** A class has many folders, so the file's name alone would not find it. */
const passedOverLine = ({ path, message }: SkippedSave) =>
  `Passed over in ${shortPath(dirname(path))}: ${message}`;

export async function records(words: readonly string[], options: RecordsOptions): Promise<Report> {
  const { out: outs = [] } = options;
  const dice = parseDice(options.dice);
  const out = outs.find((each) => !/\.csv$/i.test(each));
  if (out !== undefined) {
    throw new InputError(`--out writes a spreadsheet, so its name must end in .csv, not "${out}".`);
  }
  if (words.includes('')) throw new InputError('A folder is empty text. Give its path, or leave it out.');
  const paths = findPaths(options);
  const folders = words.length > 0 ? words.flatMap((word) => gamesFoldersIn(resolve(word))) : [paths.games];
  const listings = [...new Set(folders)].flatMap(listGames);
  const outPaths = outs.map((each) => guardOutFile(each, options, savePathsIn(listings)));

  const readings = readAll(listings);
  const found = readings.flatMap(({ played }) => played ?? []);
  const played = inOrderPlayed(found);
  const tallied = recordsOf(played, dice);
  const copies = found.length - played.length;
  const damaged = problemsIn(readings);
  const today = dateOf(Date.now());
  const { written, failures, movedAside } = await writeOutFiles(outPaths, () => recordsCsv(tallied, today));

  const games = `${counted(tallied.games, 'finished game')}${dice === 'all' ? '' : ` with ${dice} dice`}`;
  return {
    failures,
    notices: movedAside,
    json: { dice, ...recordsJson(tallied, today), copies, damaged },
    text: () => [
      `Records of ${games}${copies > 0 ? `, leaving out ${withCommas(copies)} copied` : ''}.`,
      ...(written.length === 0
        ? tablesOf(tallied, today)
        : written.map((path) => `Wrote ${shortPath(path)}`)),
      ...(damaged.length > 0 ? ['', ...damaged.map(passedOverLine)] : []),
    ],
  };
}
