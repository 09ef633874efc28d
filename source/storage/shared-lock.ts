import { realpathSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { isShared } from './access.ts';
import {
  addToClaim,
  type Claim,
  type Intent,
  makeClaim,
  otherStaleClaims,
  type StaleClaim,
  shortHash,
  type WriteOutcome,
  wasTakenOver,
} from './claims.ts';
import { errorCodeOf, FileBusy, orUndefined, tryTo, tryToRemove } from './file-error.ts';
import { readBytes } from './read.ts';
import { statOf } from './write.ts';

/** We assume that a stalled writer may wake up and write for as long as this. */
export const longestStallMs = 24 * 3600_000;
/** A killed game's claim is kept this long, so that the game can still learn whether its score was written. */
const keepClaimMs = 90 * longestStallMs;

export interface SharedLock {
  /** These are the file's bytes, read just after the lock was taken. */
  readonly bytes: Buffer | undefined;
  /** These are the stale claims that we took the lock from, each with its outcome. */
  readonly staleClaims: readonly StaleClaim[];
  /** This is false if the account may write the file but not its folder. */
  readonly canWriteFolder: boolean;
  /** Returns false if a stalled or unseen writer might still overwrite what we write. */
  isExclusive(): boolean;
  /** Records the coming write in our claim, so that its outcome can be worked out if we are killed. */
  recordIntent(game: string, text: string): void;
  /** Call this just before a write. It throws FileBusy if we have lost the lock or the file has changed. */
  check(): void;
}

/** A shared file is also claimed in /tmp, so that accounts that cannot write its folder can still take turns. */
function machineWideStem(file: string): string {
  const name = shortHash(join(realpathSync(dirname(file)), basename(file)));
  // TMPDIR is not used on Unix, because it often differs between accounts.
  return join(process.platform === 'win32' ? tmpdir() : '/tmp', `dice-pavilion-${name}`);
}

const asText = (bytes?: Buffer) => bytes?.toString('latin1') ?? '';

function outcomeOf(intent: Intent | undefined, bytes: Buffer | undefined): WriteOutcome {
  const text = asText(bytes);
  if (intent?.before === text) return 'unwritten';
  return intent && text.startsWith(intent.after) ? 'written' : 'unknown';
}

/**
 * Marks a stale claim before we change the table. The claim's owner reads the mark later, to learn whether its
 * score was written or, if it was only stalled, that it has lost the lock.
 */
function markStale(claim: StaleClaim, bytes: Buffer | undefined): StaleClaim {
  const outcome = claim.outcome ?? outcomeOf(claim.intent, bytes);
  if (!claim.outcome) tryTo(() => addToClaim(claim.path, `\n${outcome}\n`));
  if (!claim.intent || claim.age > keepClaimMs) tryToRemove(claim.path);
  return { ...claim, outcome };
}

function takeSharedLock(file: string, onRelease: (step: () => void) => void): SharedLock {
  const shared = isShared(statOf(file) ?? statSync(dirname(file)));
  const claim = (stem: string): Claim | undefined => {
    const made = makeClaim(file, stem, shared);
    if (made) onRelease(() => tryToRemove(made.path));
    return made;
  };
  const onMachine = shared ? orUndefined(() => claim(machineWideStem(file))) : undefined;
  const inFolder = claim(file);
  const inTheWay = inFolder?.stale ?? otherStaleClaims(file, file, Date.now());

  const bytes = readBytes(file);
  const staleClaims = [...inTheWay, ...(onMachine?.stale ?? [])].map((stale) => markStale(stale, bytes));
  const own = inFolder ?? onMachine;
  const isLost = () => own !== undefined && wasTakenOver(own);
  return {
    bytes,
    staleClaims,
    canWriteFolder: inFolder !== undefined,
    isExclusive: () =>
      inFolder !== undefined && staleClaims.every(({ age }) => age > longestStallMs) && !isLost(),
    recordIntent(game, text) {
      if (isLost()) throw new FileBusy(file);
      const intent = { game, before: asText(bytes), after: asText(Buffer.from(text)) };
      try {
        if (own) addToClaim(own.path, JSON.stringify(intent));
      } catch (error) {
        throw errorCodeOf(error) === 'ENOENT' ? new FileBusy(file) : error;
      }
    },
    check() {
      const now = readBytes(file);
      if (isLost() || (bytes && now ? !bytes.equals(now) : bytes !== now)) throw new FileBusy(file);
    },
  };
}

/** Locks a file that a class may share, and throws FileBusy rather than wait. docs/storage.md explains the steps. */
export function withSharedLock<T>(file: string, work: (lock: SharedLock) => T): T {
  const releases: (() => void)[] = [];
  try {
    return work(takeSharedLock(file, (step) => releases.unshift(step)));
  } finally {
    for (const release of releases) release();
  }
}
