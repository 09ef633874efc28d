import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { ClassList, ClassWork, HandIn } from '../../machines/classroom/hand-in.ts';
import type { Result } from '../../machines/classroom/result.ts';
import type { MarkedTask } from '../../machines/classroom/task.ts';
import type { openChecker } from './check-programs.ts';
import { findHandIns } from './hand-ins/find.ts';
import { type Entry, isFile, readTree } from './hand-ins/tree.ts';
import { isPythonFile } from './python/modules.ts';

/** A file is believed once it has stayed the same for this long. Some network drives keep times only to 2 seconds. */
const settleMs = 2000;

/** A stamp changes whenever its file does. */
interface Stamp {
  readonly size: number;
  readonly savedAt: number;
  readonly changedAt: number;
}
type Stamps = Map<string, Stamp | undefined>;

const stampOf = (path: string): Promise<Stamp | undefined> =>
  stat(path).then(
    (stats) =>
      stats.isFile() ? { size: stats.size, savedAt: stats.mtimeMs, changedAt: stats.ctimeMs } : undefined,
    () => undefined,
  );

/** A folder is listed with no stamp, so that an empty one is noticed too. */
async function stampsIn(entry: Entry, stamps: Stamps = new Map()): Promise<Stamps> {
  stamps.set(entry.path, isFile(entry) ? await stampOf(entry.path) : undefined);
  for (const each of isFile(entry) ? [] : entry.entries) await stampsIn(each, stamps);
  return stamps;
}

/** A file in a zip has the zip's stamp. */
const onDisk = (path: string, stamps: Stamps): string =>
  stamps.has(path) || dirname(path) === path ? path : onDisk(dirname(path), stamps);

export interface Watched {
  readonly path: string;
  readonly tasks: readonly MarkedTask[];
  readonly list?: ClassList;
  /** The pupils as they were first found. */
  readonly work: ClassWork;
}

/** What is known of one pupil. `files` is left out while any of their results is in doubt. */
interface Row {
  readonly files?: unknown;
  readonly results: readonly Result[];
}

/** Returns a function that looks at a class's folder once, and marks the pupils whose files have changed. It only reads. */
export function watchClass(
  { path, tasks, list, work: firstFound }: Watched,
  checker: Pick<ReturnType<typeof openChecker>, 'check' | 'withNotes'>,
  report: (work: ClassWork, results: readonly Result[]) => void,
) {
  let work = firstFound;
  let settled: Stamps | undefined;
  let rows = new Map<string, Row>();

  const keyOf = ({ pupil, path }: HandIn) => `${pupil}\n${path}`;
  function reportAll(): void {
    const results = work.handIns.flatMap((handIn, index) =>
      (rows.get(keyOf(handIn))?.results ?? []).map((result) =>
        result.pupilNumber === index + 1 ? result : { ...result, pupilNumber: index + 1 },
      ),
    );
    report(checker.withNotes(tasks, work), results);
  }

  /** A result whose files changed while it was awaited may be of half a save, so its cell stays as it was. */
  async function markPupil(handIn: HandIn, stamps: Stamps, files: unknown): Promise<Row> {
    const earlier = rows.get(keyOf(handIn))?.results ?? [];
    const results: Result[] = [];
    let isSteady = true;
    for (const result of await checker.check(tasks, work, handIn)) {
      const old = earlier.find(({ task }) => task === result.task);
      const paths = [result.program, ...result.uses, old?.program ?? ''].filter(Boolean);
      const read = paths.map((each) => (stamps.get(onDisk(each, stamps)) ? onDisk(each, stamps) : each));
      const hasChanged = !isDeepStrictEqual(
        await Promise.all(read.map(stampOf)),
        read.map((each) => stamps.get(each)),
      );
      if (!hasChanged) results.push({ ...result, savedAt: stamps.get(result.program)?.savedAt });
      else if (old) results.push(old);
      // A file that was locked becomes readable with no change to its stamp, so it is tried again.
      const isUnread = isPythonFile(result.program) && !result.code;
      isSteady &&= !hasChanged && !isUnread;
    }
    return { files: isSteady ? files : undefined, results };
  }

  return async function look(pause: (ms: number) => Promise<void>): Promise<void> {
    const stamps = await stampsIn(await readTree(path, { opensZips: false }));
    if (isDeepStrictEqual(stamps, settled)) return;
    const isRecent = (stamp?: Stamp) => stamp && Math.abs(Date.now() - stamp.savedAt) < settleMs;
    if (rows.size > 0 || [...stamps.values()].some(isRecent)) await pause(settleMs);
    work = await findHandIns([path], { list, course: work.course });
    rows = new Map(work.handIns.map((handIn) => [keyOf(handIn), rows.get(keyOf(handIn)) ?? { results: [] }]));
    reportAll();
    for (const handIn of work.handIns) {
      const all = [...handIn.files.map(({ file }) => file), ...handIn.neighbours];
      const files = all.map((file) => [file.path, file.problem, stamps.get(onDisk(file.path, stamps))]);
      if (isDeepStrictEqual(files, rows.get(keyOf(handIn))?.files)) continue;
      rows.set(keyOf(handIn), await markPupil(handIn, stamps, files));
      reportAll();
    }
    settled = [...rows.values()].every(({ files }) => files) ? stamps : undefined;
  };
}
