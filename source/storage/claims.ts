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
import { codeOf, FileBusy, isForbidden, orNothing, tryTo, tryToRemove } from './file-error.ts';
import { ageOf, staleMs } from './lock.ts';
import { randomWord, statOf } from './write.ts';

// A claim is a writer's own file, NAME.HOST-PID-WORD.lock. A writer makes one, and goes ahead only if it then
// sees no other that is live. A stale claim need not be removed, which a sticky folder would forbid.

/** A writer that still runs on this machine is given far longer, but its process id may have been reused. */
const runningMs = 60_000;

/** What a game was about to write. The texts are the file's bytes as Latin-1. */
const intentSchema = v.object({ game: v.string(), before: v.string(), after: v.string() });
export type Intent = v.InferOutput<typeof intentSchema>;

/** What the first writer to go past a stale claim found in the file. */
const findings = ['written', 'unwritten', 'unknown'] as const;
export type Finding = (typeof findings)[number];

/** A claim holds an intent or nothing on its first line, and then the finding of whoever went past it. */
export interface StaleClaim {
  readonly path: string;
  readonly age: number;
  readonly intent?: Intent;
  readonly finding?: Finding;
}

export interface Claim {
  readonly path: string;
  /** When it was made, by the clock of the machine that holds the folder. */
  readonly madeAt: number;
  readonly stale: readonly StaleClaim[];
}

export const shortHash = (text: string) =>
  [...text].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0, 0).toString(36);

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

function readClaim(path: string): Pick<StaleClaim, 'intent' | 'finding'> {
  const [first, second] = (orNothing(() => readFileSync(path, 'utf8')) ?? '').split('\n');
  const intent = v.safeParse(v.pipe(v.string(), v.parseJson(), intentSchema), first);
  return {
    intent: intent.success ? intent.output : undefined,
    finding: findings.find((finding) => finding === second),
  };
}

/** The other claims whose paths start with `stem`, which are all stale. A live one makes the file busy. */
export function othersClaims(file: string, stem: string, now: number, own?: string): StaleClaim[] {
  const [folder, prefix] = [dirname(stem), `${basename(stem)}.`];
  return (orNothing(() => readdirSync(folder)) ?? []).flatMap((name) => {
    const [, host, pid] =
      (name.startsWith(prefix) && /^(\w+)-(\d+)-\w+\.lock$/.exec(name.slice(prefix.length))) || [];
    const path = join(folder, name);
    const stats = pid && path !== own ? lstatSync(path, { throwIfNoEntry: false }) : undefined;
    if (!stats?.isFile()) return [];
    const claim = { path, age: ageOf(stats.mtimeMs, now), ...(stats.size > 0 && readClaim(path)) };
    const limit = host === shortHash(hostname()) && isRunning(Number(pid)) ? runningMs : staleMs;
    if (!claim.finding && claim.age <= limit) throw new FileBusy(file);
    return claim;
  });
}

/** Gives nothing if this account may not make files there. */
export function makeClaim(file: string, stem: string, isShared: boolean): Claim | undefined {
  const path = `${stem}.${shortHash(hostname())}-${process.pid}-${randomWord()}.lock`;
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
    return { path, madeAt, stale: othersClaims(file, stem, madeAt, path) };
  } catch (error) {
    tryToRemove(path);
    throw error;
  }
}

/** Never creates the file, since a claim that has been removed must stay so. */
export function addToClaim(path: string, text: string): void {
  const descriptor = openSync(path, constants.O_WRONLY | constants.O_APPEND);
  try {
    writeFileSync(descriptor, text);
  } finally {
    closeSync(descriptor);
  }
}

/** Whether another writer took this claim for stale, and so marked or removed it. */
export const wasPassed = ({ path }: Claim) =>
  orNothing(() => readFileSync(path, 'utf8'))?.includes('\n') ?? true;
