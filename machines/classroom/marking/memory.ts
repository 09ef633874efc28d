import type { Source } from './run.ts';

/** Keeps what has been worked out about each program, for as long as the program is kept. */
export function memory<T>() {
  const kept = new WeakMap<Source, Map<string, T>>();
  return (program: Source, key: unknown, work: () => T): T => {
    const known = kept.get(program) ?? new Map<string, T>();
    const name = JSON.stringify(key);
    const value = known.get(name) ?? work();
    kept.set(program, known.set(name, value));
    return value;
  };
}
