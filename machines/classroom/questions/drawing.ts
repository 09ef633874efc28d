import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { Stream } from '../../dice/stream.ts';

// Plain rolls seldom meet a hard case, so each question is drawn again until it fits the case that it is for.

export const between = (stream: Stream, least: number, most: number) => uniformInt(stream, least, most);

export function drawUntil<T>(draw: () => T, fits: (drawn: T) => boolean): T {
  let drawn = draw();
  while (!fits(drawn)) drawn = draw();
  return drawn;
}

export function shuffled<T>(items: readonly T[], stream: Stream): T[] {
  const mixed: T[] = [];
  for (const item of items) mixed.splice(between(stream, 0, mixed.length), 0, item);
  return mixed;
}

/** Gives each pupil a different set of questions. Adding pupils leaves the earlier sets as they were. */
export function questionsForEach<Questions>(pupils: number, draw: () => Questions): Questions[] {
  const sets = new Map<string, Questions>();
  while (sets.size < pupils) {
    const questions = draw();
    sets.set(JSON.stringify(questions), questions);
  }
  return [...sets.values()];
}
