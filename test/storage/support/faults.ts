import childProcess from 'node:child_process';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { onTestFinished, vi } from 'vitest';
import { setAge } from './store.ts';

/** Runs the work with some functions of `fs` wrapped. */
export function intercepting<T>(names: string[], wrapper: (call: Call) => unknown, work: () => T): T {
  const originals = names.map((name) => [name, fs[name]]);
  let isInside = false;
  for (const [name, real] of originals) {
    fs[name] = (...given) => {
      if (isInside) return real(...given);
      isInside = true;
      try {
        return wrapper({ name, given, real, proceed: () => real(...given) });
      } finally {
        isInside = false;
      }
    };
  }
  syncBuiltinESMExports();
  try {
    return work();
  } finally {
    Object.assign(fs, Object.fromEntries(originals));
    syncBuiltinESMExports();
  }
}

export interface Call {
  name: string;
  given: unknown[];
  real: (...given: unknown[]) => unknown;
  proceed: () => unknown;
}

export const systemError = (code: string) => Object.assign(new Error(code), { code });

/** Makes the next call of a function of `fs` fail, even in work that is asynchronous. */
export function refuseOnce(name: string, code: string) {
  const spy = vi.spyOn(fs, name).mockImplementationOnce(() => {
    throw systemError(code);
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  return spy;
}

const changing = 'open write writeFile fsync ftruncate rename mkdir rmdir unlink chmod chown'
  .split(' ')
  .map((name) => `${name}Sync`);

interface Moment extends Call {
  /** Counts the calls that change a file, from 1. */
  nth: number;
  /** Lets two minutes pass, as far as the locks that the work holds can tell. */
  ageLocks(): void;
}

/** Runs the work, and hands each call that changes a file to `meddle`. */
export function meddling(meddle: (moment: Moment) => unknown, work: () => unknown) {
  const locks = new Set<string>();
  const ageLocks = () => {
    for (const lock of locks) if (fs.existsSync(lock)) setAge(lock, 120);
  };
  // A claim on a shared file lies outside the scratch folder.
  onTestFinished(() => {
    for (const lock of locks) fs.rmSync(lock, { force: true, recursive: true });
  });
  let calls = 0;
  let error: unknown;
  try {
    const wrapper = (call: Call) => {
      const [path, flags = 'r'] = call.given;
      if (call.name === 'openSync' && flags === 'r') return call.proceed();
      if (String(path).endsWith('.lock')) locks.add(String(path));
      return meddle({ ...call, nth: ++calls, ageLocks });
    };
    intercepting(changing, wrapper, work);
  } catch (thrown) {
    error = thrown;
  }
  ageLocks();
  return { calls, error };
}

export const killed = new Error('killed');

/** A disk that fills up takes part of a write, and then fails. */
function failForSpace({ name, given: [target, data, from, length, position], real }: Moment): never {
  if (name === 'writeFileSync') real(target, data.slice(0, data.length >> 1));
  // Bytes that a file already has take no new room, so a change in place fails only at its end.
  if (name === 'writeSync') real(target, data, from, length - 1, position);
  throw systemError('ENOSPC');
}

/** Ways for the nth call to go wrong. After a kill nothing more reaches the disk, not even a tidying up. */
export const faults = {
  none: () => (moment: Moment) => moment.proceed(),
  kill: (at: number) => (moment: Moment) => {
    if (moment.nth >= at) throw killed;
    return moment.proceed();
  },
  error: (at: number) => (moment: Moment) => (moment.nth === at ? failForSpace(moment) : moment.proceed()),
  full: (at: number) => (moment: Moment) => {
    // Only putting a file's old bytes back in place can still succeed.
    const needsNoRoom = moment.nth > at && ['writeSync', 'ftruncateSync'].includes(moment.name);
    return moment.nth >= at && !needsNoRoom ? failForSpace(moment) : moment.proceed();
  },
};

/** Runs a trial once for each call that changes a file. A trial gives the number of calls that it saw. */
export function forEachCall(trial: (at: number) => number): number {
  // No trial's file has an ACL, and asking `ls` each time would take longer than all the rest.
  const ls = vi.spyOn(childProcess, 'spawnSync').mockReturnValue({ stdout: '-rw-r--r-- 1' });
  syncBuiltinESMExports();
  try {
    let at = 1;
    while (trial(at) >= at) at++;
    return at - 1;
  } finally {
    ls.mockRestore();
    syncBuiltinESMExports();
  }
}
