import {
  chmodSync,
  closeSync,
  constants,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import * as v from 'valibot';
import { errorCodeOf, FileBusy, isForbidden, orUndefined, tryTo, tryToRemove } from './file-error.ts';
import { ageOf, staleMs } from './lock.ts';
import { randomId, statOf } from './write.ts';

// A claim is a file, NAME.HOST-PID-WORD.lock, by which one writer asks for the table. The writer goes ahead
// only if it then sees no other live claim. Each writer has a file of its own because, in a sticky folder,
// nobody could remove another account's stale lock. docs/storage.md has the whole protocol.

/** A running process keeps its claim this long, but not for ever, since process ids get reused. */
const runningStaleMs = 60_000;

/** An intent records what a game was about to write. Its texts are Latin-1, so that every byte survives JSON. */
const intentSchema = v.object({ game: v.string(), before: v.string(), after: v.string() });
export type Intent = v.InferOutput<typeof intentSchema>;

/** The first writer to find a claim stale records whether that claim's write had reached the table. */
const outcomes = ['written', 'unwritten', 'unknown'] as const;
export type WriteOutcome = (typeof outcomes)[number];

/** A claim's first line holds any intent. The writer that finds it stale adds the outcome as a second line. */
export interface StaleClaim {
  readonly path: string;
  readonly age: number;
  readonly intent?: Intent;
  readonly outcome?: WriteOutcome;
}

export interface Claim {
  readonly path: string;
  /** This time comes from the file server's clock, since pupils' clocks may disagree. */
  readonly madeAt: number;
  readonly stale: readonly StaleClaim[];
}

export const shortHash = (text: string) =>
  [...text].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0, 0).toString(36);

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCodeOf(error) === 'EPERM';
  }
}

function readClaim(path: string): Pick<StaleClaim, 'intent' | 'outcome'> {
  const [first, second] = (orUndefined(() => readFileSync(path, 'utf8')) ?? '').split('\n');
  const intent = v.safeParse(v.pipe(v.string(), v.parseJson(), intentSchema), first);
  return {
    intent: intent.success ? intent.output : undefined,
    outcome: outcomes.find((outcome) => outcome === second),
  };
}

/** Lists the other writers' stale claims whose paths start with `stem`, and throws FileBusy if any is still live. */
export function otherStaleClaims(file: string, stem: string, now: number, own?: string): StaleClaim[] {
  const [folder, prefix] = [dirname(stem), `${basename(stem)}.`];
  return (orUndefined(() => readdirSync(folder)) ?? []).flatMap((name) => {
    const [, host, pid] =
      (name.startsWith(prefix) && /^(\w+)-(\d+)-\w+\.lock$/.exec(name.slice(prefix.length))) || [];
    const path = join(folder, name);
    const stats = pid && path !== own ? lstatSync(path, { throwIfNoEntry: false }) : undefined;
    if (!stats?.isFile()) return [];
    const claim = { path, age: ageOf(stats.mtimeMs, now), ...(stats.size > 0 && readClaim(path)) };
    const limit = host === shortHash(hostname()) && isRunning(Number(pid)) ? runningStaleMs : staleMs;
    if (!claim.outcome && claim.age <= limit) throw new FileBusy(file);
    return claim;
  });
}

/** Returns `undefined` if this account may not make files in the folder. */
export function makeClaim(file: string, stem: string, isShared: boolean): Claim | undefined {
  const path = `${stem}.${shortHash(hostname())}-${process.pid}-${randomId()}.lock`;
  try {
    closeSync(openSync(path, 'wx', 0o600));
  } catch (error) {
    if (isForbidden(error)) return undefined;
    throw error;
  }
  try {
    if (isShared) tryTo(() => chmodSync(path, 0o666));
    const madeAt = statOf(path)?.mtimeMs;
    if (madeAt === undefined) throw new FileBusy(file);
    return { path, madeAt, stale: otherStaleClaims(file, stem, madeAt, path) };
  } catch (error) {
    tryToRemove(path);
    throw error;
  }
}

/** The file is opened without O_CREAT, since a claim that another writer removed must not come back. */
export function addToClaim(path: string, text: string): void {
  const descriptor = openSync(path, constants.O_WRONLY | constants.O_APPEND);
  try {
    writeFileSync(descriptor, text);
  } finally {
    closeSync(descriptor);
  }
}

/** A writer that finds our claim stale adds a line to it or removes it. Either means that we have lost the lock. */
export const wasTakenOver = ({ path }: Claim) =>
  orUndefined(() => readFileSync(path, 'utf8'))?.includes('\n') ?? true;
