import { Script } from 'node:vm';
import * as v from 'valibot';
import { limits } from '../runs/program.ts';

const callWork = new Script('timedWork()');
const timeout = v.object({ code: v.literal('ERR_SCRIPT_EXECUTION_TIMEOUT') });

export class TimedOut extends Error {
  /** Whether the work had little of the time, because the computer was busy or asleep. */
  constructor(readonly wasStarved: boolean) {
    super('The time limit was passed.');
  }
}

/** Node's `vm` is used for its timeout alone, which can end WebAssembly in the middle of a loop. */
export function withTimeLimit<T>(seconds: number, timedWork: () => T): T {
  const before = process.cpuUsage();
  Object.assign(globalThis, { timedWork });
  try {
    return callWork.runInThisContext({ timeout: seconds * 1000 });
  } catch (error) {
    if (!v.is(timeout, error)) throw error;
    throw new TimedOut(process.cpuUsage(before).user / 1e6 < limits.seconds / 4);
  }
}
