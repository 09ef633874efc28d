import type { Platform } from './claim.ts';

/** A name has the assignment, then a username or a group, the time of the attempt, and the file. A receipt has no file. */
const naming = /^(.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/;

export const blackboard: Platform = (entry, neighbours) => {
  const [, start, time = '', name = 'receipt.txt'] = naming.exec(entry.name) ?? [];
  if (!start) return undefined;
  // Both a title and a username may hold an underscore, so the title is what every name starts with.
  const starts = neighbours.flatMap((each) => naming.exec(each.name)?.[1] ?? []);
  const titles = [...start.matchAll(/_/g)].map(({ index }) => start.slice(0, index + 1));
  const title = titles.findLast((each) => starts.every((other) => other.startsWith(each))) ?? '';
  // Anonymous work has only the title, so each attempt must be taken for a pupil of its own.
  const pupil = titles.length === 0 ? `Attempt ${time}` : start.slice(title.length);
  return { entry, pupil, id: pupil, name, upload: { series: '', order: Number(time.replaceAll('-', '')) } };
};
