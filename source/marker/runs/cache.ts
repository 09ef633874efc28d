import { cached } from '../../../machines/cached.ts';
import type { Program } from './program.ts';

/** Makes a cache for results that are worked out from a program. A program's entries are freed with the program. */
export function cachePerProgram<T>() {
  const keptFor = cached((_: Program) => new Map<string, T>());
  return (program: Program, key: unknown, work: () => T): T => {
    const known = keptFor(program);
    const name = JSON.stringify(key);
    const value = known.get(name) ?? work();
    known.set(name, value);
    return value;
  };
}

/** Makes a function that works out each answer once. It forgets them all when it has `most`. */
export function remembered<Question extends unknown[], Answer>(
  find: (...question: Question) => Answer,
  most = Number.POSITIVE_INFINITY,
) {
  const answers = new Map<string, Answer>();
  return (...question: Question): Answer => {
    const key = JSON.stringify(question);
    const answer = answers.get(key) ?? find(...question);
    if (answers.size >= most) answers.clear();
    answers.set(key, answer);
    return answer;
  };
}
