import { spawn } from 'node:child_process';
import { mkdirSync, readdirSync, utimesSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Session } from '../../../machines/play/session.ts';
import { findPaths } from '../../../source/storage/paths.ts';
import { cricketPlan, played } from '../../machines/support/games.ts';
import { pavilionPath } from '../../support/pty.mjs';
import { type Scratch, scratch, shippedScores } from '../../support/scratch.ts';
import { Journal } from './journal.ts';

/** A scratch folder with the shipped scores, and its paths for calling the storage layer directly. */
export function store(files: Record<string, string | Buffer> = {}) {
  const folder = scratch({ 'HiScores.txt': shippedScores, ...files });
  const paths = findPaths({
    scores: folder.path('HiScores.txt'),
    characters: folder.path('Characters.csv'),
    dataDir: folder.path('data'),
  });
  const finish = (session: Session) => new Journal(paths).conclude(session);
  return { ...folder, paths, finish };
}

export type Store = ReturnType<typeof store>;

const innings = (runs: number) => `${'6,'.repeat(runs / 6)}${'1,'.repeat(runs % 6)}out,lbw`;
export const rollsFor = (first: number, second: number) => `${innings(first)},${innings(second)}`;

/** A finished game in which Asha and Ben make these scores. */
export const gameOf = (asha: number, ben: number) => played(cricketPlan, rollsFor(asha, ben));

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

/** Makes the folder's commands load one of the scripts beside this file first. */
export function preload({ env }: Scratch, script: string, settings: Record<string, string>): void {
  const path = fileURLToPath(new URL(script, import.meta.url));
  Object.assign(env, settings, { NODE_OPTIONS: `--require ${JSON.stringify(path)}` });
}

/** Like the folder's `run`, but others can run beside it. */
export function launch({ root, env }: Scratch, ...words: string[]) {
  const child = spawn(process.execPath, [pavilionPath, ...words], { cwd: root, env });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (data) => (output.stdout += data));
  child.stderr.on('data', (data) => (output.stderr += data));
  return new Promise<typeof output & { status: number | null }>((resolve) =>
    child.on('close', (status) => resolve({ status, ...output })),
  );
}
