import type { Course, Exercise } from '../../../machines/classroom/course.ts';
import type { Report } from '../../commands/report.ts';
import { openMarker, type Verified, verify } from '../../marker/index.ts';
import { printable } from '../../storage/file-error.ts';
import { showProgress } from '../../terminal/print.ts';
import { counted } from '../../text/phrases.ts';
import { foldersIn } from '../exercises/read-course.ts';

const outcomes = { pass: 'passes', fail: 'fails', unsure: 'does not' };

function linesOf({ rules, example }: Exercise, found: Verified): string[] {
  const { name, starter, shows, unreached, missingWords, error } = found;
  const heading = example
    ? "A pupil's program must show what is in [brackets]. The rest may be in any words:"
    : 'Its judge checks that:';
  const checked = example ? shows : Object.values(rules);
  const details = [
    error,
    ...(checked.length > 0 ? [heading, ...checked.map((line) => `  ${line}`)] : []),
    unreached.length > 0 &&
      `Warning: no test reaches ${unreached.length > 1 ? 'lines' : 'line'} ${unreached.join(', ')} of the answer.`,
    ...missingWords.map(
      (word) =>
        `Warning: the brief lacks the word "${word}", which pupils must use. Add it, or take it out of "words".`,
    ),
  ];
  const outcome = error || !starter ? 'ERROR' : `the answer passes, and the starter ${outcomes[starter]}`;
  return [`${name}: ${outcome}`, ...details.flatMap((line) => (line ? `  ${line}` : [])), ''];
}

/** Tests every exercise with one start of Python. */
export async function verifyCourse(
  { exercises, faults }: Course,
  folder: string | undefined,
): Promise<Report> {
  const results: Verified[] = [];
  const lines: string[] = [];
  const marker = openMarker();
  try {
    for (const exercise of exercises) {
      showProgress(`Running ${results.length + 1} of ${exercises.length}. Ctrl+C stops.`);
      const result = await verify(marker, exercise);
      results.push(result);
      lines.push(...linesOf(exercise, result));
    }
  } finally {
    showProgress('');
    await marker.close();
  }
  const named = [...exercises, ...faults].map(({ name }) => name.toLowerCase());
  const unlisted = (folder ? foldersIn(folder) : []).filter((name) => !named.includes(name.toLowerCase()));
  const errors = faults.length + results.filter(({ error }) => error).length;
  if (errors > 0) process.exitCode = 1;
  const ready = results.filter(({ error }) => !error).length;
  return {
    json: { exercises: results, faults, unlisted },
    text: () =>
      [
        ...lines,
        ...faults.flatMap(({ name, message }) => [`${name || 'The course'}: ERROR`, `  ${message}`, '']),
        ...(unlisted.length > 0 ? [`Not in course.yaml, and so left out: ${unlisted.join(', ')}.`] : []),
        `${counted(ready, folder ? 'exercise' : 'built-in exercise')} can be set.${errors > 0 ? ` Fix the ${counted(errors, 'error')} above.` : ''}`,
        ...(folder ? [] : ['To test your own, add --course DIR.']),
      ].map(printable),
  };
}
