import { existsSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Session } from '../../../machines/play/session.ts';
import type { OnNews } from '../../../source/storage/change-table.ts';
import { finishGame } from '../../../source/storage/finish.ts';
import { findPaths } from '../../../source/storage/paths.ts';
import { readScores } from '../../../source/storage/scores.ts';
import { writeSave } from '../../../source/storage/write-save.ts';
import { cricketPlan, played } from '../../machines/support/games.ts';
import { type Scratch, scratch, shippedScores } from '../../support/scratch.ts';

/** These tests make thousands of files, which costs a fraction of the time on a disk in memory. */
export const quickScratch = (files: Record<string, string | Buffer> = {}) =>
  scratch(files, existsSync('/dev/shm') ? '/dev/shm' : undefined);

/** One player's way into a scratch folder, for calling the storage layer directly. */
export function playerIn(
  { path }: Scratch,
  dataDir: string,
  scores = 'HiScores.txt',
  characters = 'Characters.csv',
) {
  const paths = findPaths({ scores: path(scores), characters: path(characters), dataDir: path(dataDir) });
  const seal = (session: Session) => writeSave(paths, { session, rosterEdits: [], over: true });
  return {
    paths,
    seal,
    finish: (session: Session, onNews?: OnNews) =>
      finishGame(paths, { session, file: seal(session), isSavedAsOver: true }, onNews),
    table: () => readScores(paths.scores).slots,
  };
}

/** A scratch folder with the shipped scores, and one player. */
export function store(files: Record<string, string | Buffer> = {}) {
  const folder = quickScratch({ 'HiScores.txt': shippedScores, ...files });
  return { ...folder, ...playerIn(folder, 'data') };
}

export type Store = ReturnType<typeof store>;

const innings = (runs: number) => `${'6,'.repeat(runs / 6)}${'1,'.repeat(runs % 6)}out,lbw`;
export const rollsFor = (first: number, second: number) => `${innings(first)},${innings(second)}`;

/** A finished game in which the two players make these scores. */
export const gameOf = (first: number, second: number, names = ['Asha', 'Ben']) =>
  played({ ...cricketPlan, setup: { names } }, rollsFor(first, second));

/** The shipped scores once `gameOf(30, 20)` is in. A second entry would put Ricky out. */
export const enteredOnce = 'Ricky,12\nSachin,45\nBen,20\nAsha,30\n';

export const everythingIn = ({ root }: Scratch) =>
  readdirSync(root, { recursive: true, encoding: 'utf8' }).sort();

export function setAge(path: string, seconds: number): void {
  const time = Date.now() / 1000 - seconds;
  utimesSync(path, time, time);
}

export function leaveLock(file: string, seconds: number): void {
  mkdirSync(`${file}.lock`);
  setAge(`${file}.lock`, seconds);
}

/** Leaves a claim on a table, as a writer on another machine would, and returns its path. */
export function leaveClaim(file: string, seconds: number): string {
  const claim = `${file}.elsewhere-1-a.lock`;
  writeFileSync(claim, '');
  setAge(claim, seconds);
  return claim;
}

/** Makes the folder's commands load one of the scripts beside this file first. */
export function preload({ env }: Scratch, script: string, settings: Record<string, string>): void {
  const path = fileURLToPath(new URL(script, import.meta.url));
  Object.assign(env, settings, { NODE_OPTIONS: `--require ${JSON.stringify(path)}` });
}
