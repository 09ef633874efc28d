import { realpathSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { isShared } from './access.ts';
import {
  addToClaim,
  type Claim,
  type Finding,
  type Intent,
  makeClaim,
  othersClaims,
  type StaleClaim,
  shortHash,
  wasPassed,
} from './claims.ts';
import { codeOf, FileBusy, orNothing, tryTo, tryToRemove } from './file-error.ts';
import { takeLock } from './lock.ts';
import { readBytes } from './read.ts';
import { statOf } from './write.ts';

/** How long a writer that has stalled might still wake up and write. */
export const longestStallMs = 24 * 3600_000;
/** How long a killed game's claim is kept for that game to read. */
const keptMs = 90 * longestStallMs;

export interface SharedLock {
  /** The file as it was once the lock was taken. */
  readonly bytes: Buffer | undefined;
  /** The stale claims that we went past, each with its finding. */
  readonly passed: readonly StaleClaim[];
  /** False if this account may write the file but not its folder. */
  readonly hasFolder: boolean;
  /** Whether no other writer can be at work, as far as we can tell. */
  isSure(): boolean;
  /** Notes in our claim what is about to be written, in case we are killed. */
  announce(game: string, text: string): void;
  /** The last step before a write. Throws FileBusy if another writer has cut in. */
  check(): void;
}

/** A second place to claim a shared file, which every account on this machine can write. */
function machineStem(file: string): string {
  const name = shortHash(join(realpathSync(dirname(file)), basename(file)));
  // TMPDIR often differs between accounts.
  return join(process.platform === 'win32' ? tmpdir() : '/tmp', `dice-pavilion-${name}`);
}

const asText = (bytes?: Buffer) => bytes?.toString('latin1') ?? '';

function findingOf(intent: Intent | undefined, bytes: Buffer | undefined): Finding {
  const text = asText(bytes);
  if (intent?.before === text) return 'unwritten';
  return intent && text.startsWith(intent.after) ? 'written' : 'unknown';
}

/** Marks a stale claim before the file changes. That tells a killed game its fate, and a stalled writer to stop. */
function pass(claim: StaleClaim, bytes: Buffer | undefined): StaleClaim {
  const finding = claim.finding ?? findingOf(claim.intent, bytes);
  if (!claim.finding) tryTo(() => addToClaim(claim.path, `\n${finding}\n`));
  if (!claim.intent || claim.age > keptMs) tryToRemove(claim.path);
  return { ...claim, finding };
}

function takeSharedLock(file: string, onRelease: (step: () => void) => void): SharedLock {
  const shared = isShared(statOf(file) ?? statSync(dirname(file)));
  const claim = (stem: string): Claim | undefined => {
    const made = makeClaim(file, stem, shared);
    if (made) onRelease(() => tryToRemove(made.path));
    return made;
  };
  const onMachine = shared ? orNothing(() => claim(machineStem(file))) : undefined;
  const inFolder = claim(file);
  const inTheWay = inFolder?.stale ?? othersClaims(file, file, Date.now());
  const lock = inFolder && takeLock(file, inFolder.madeAt);
  if (lock) onRelease(lock.release);

  const bytes = readBytes(file);
  const passed = [...inTheWay, ...(onMachine?.stale ?? [])].map((stale) => pass(stale, bytes));
  const ages = [...passed.map(({ age }) => age), lock?.passedAge ?? Number.POSITIVE_INFINITY];
  const own = inFolder ?? onMachine;
  const isLost = () => own !== undefined && wasPassed(own);
  return {
    bytes,
    passed,
    hasFolder: inFolder !== undefined,
    isSure: () => inFolder !== undefined && Math.min(...ages) > longestStallMs && !isLost(),
    announce(game, text) {
      if (isLost()) throw new FileBusy(file);
      const intent = { game, before: asText(bytes), after: asText(Buffer.from(text)) };
      try {
        if (own) addToClaim(own.path, JSON.stringify(intent));
      } catch (error) {
        throw codeOf(error) === 'ENOENT' ? new FileBusy(file) : error;
      }
    },
    check() {
      const now = readBytes(file);
      if (isLost() || (bytes && now ? !bytes.equals(now) : bytes !== now)) throw new FileBusy(file);
    },
  };
}

/** For a file that a class may share. It never waits, and docs/files.md explains the steps. */
export function withSharedLock<T>(file: string, work: (lock: SharedLock) => T): T {
  const releases: (() => void)[] = [];
  try {
    return work(takeSharedLock(file, (step) => releases.unshift(step)));
  } finally {
    for (const release of releases) release();
  }
}
