import type { HandIn } from '../../../machines/classroom/hand-in.ts';
import type { MarkedClass } from '../../../machines/classroom/marked-class.ts';
import type { Check, Result } from '../../../machines/classroom/result.ts';
import type { TextFile } from '../../../machines/classroom/source.ts';
import { testTablePath } from '../../../machines/classroom/workshop/trial.ts';
import { at } from '../../../machines/lists.ts';
import { largestFile } from '../../storage/read.ts';
import { readTestTable } from '../workshop/test-table.ts';

/**
 * All that a pupil's page is made from. It has no path and no note, and nothing from a file that lay beside the
 * pupil's own, since any of those could name someone else.
 */
export interface OwnWork extends Pick<Result, 'verdict' | 'checks'> {
  /** The program comes first. There is none if nothing could be run. */
  readonly code: readonly TextFile[];
  /** Whether the verdict is the teacher's. */
  readonly isDecided: boolean;
  /** The teacher's comment, or nothing. */
  readonly comment: string;
  /** The pupil's own test table, with its headings first. It is empty if they have none that can be read. */
  readonly tests: readonly (readonly string[])[];
}

const partsOf = (path: string) => path.split(/[\\/]/);
const fileNameOf = (path: string) => partsOf(path).at(-1) ?? path;

/** A reason may start with the name of the file or of its archive, and may name the file further on. */
function withoutFileName(reason: string, program: string): string {
  const names = partsOf(program).filter((part, index, all) => part.includes('.') || index === all.length - 1);
  const name = names.find((each) => [' ', ':'].some((next) => reason.startsWith(each + next)));
  const opened = name ? `The file${reason.slice(name.length).replace(/^:/, '')}` : reason;
  return opened.replaceAll(
    ` ${fileNameOf(program)} `,
    fileNameOf(program).includes('.') ? ' the file ' : '$&',
  );
}

const inSharedFile = 'It goes wrong inside a file that it imports, which is not one of your own.';

async function testsOf({ files }: HandIn, { program }: Result): Promise<OwnWork['tests']> {
  const table = files.find(({ file }) => file.path === testTablePath(program))?.file;
  const rows = table?.read(largestFile).then((bytes) => readTestTable(table.path, bytes));
  return (await rows?.catch(() => [])) ?? [];
}

export async function ownWorkOf({ handIns }: MarkedClass, result: Result): Promise<OwnWork> {
  const handIn = at(handIns, result.pupilNumber - 1);
  const own = new Set(handIn.files.map(({ file }) => file.path));
  const shared = result.uses.filter((path) => !own.has(path)).map(fileNameOf);
  const all = result.code ?? [];
  const code = all.filter(({ name }, index) => index === 0 || !shared.includes(fileNameOf(name)));
  const isOwn = (file: string) => code.some(({ name }) => name === file);

  function ownPartOf(given: Check): Check {
    const check = { ...given, got: withoutFileName(given.got, result.program) };
    if (shared.length === 0) return check;
    const kept = {
      ...check,
      transcript: '',
      comparison: undefined,
      trace: check.trace.filter(({ file }) => isOwn(file)),
    };
    const place = check.file === null || isOwn(check.file) ? {} : { file: null, line: null };
    const namesShared = shared.some((name) => `${check.slip} ${check.got}`.includes(name));
    const words = check.verdict === 'fail' ? { slip: inSharedFile, got: '' } : { got: inSharedFile };
    return { ...kept, ...place, ...(namesShared ? words : {}) };
  }

  const { verdict, comment = '' } = (result.decision?.isLapsed ? undefined : result.decision) ?? {};
  return {
    verdict: verdict ?? result.verdict,
    isDecided: verdict !== undefined,
    comment,
    checks: result.checks.map(ownPartOf),
    code,
    tests: await testsOf(handIn, result),
  };
}
