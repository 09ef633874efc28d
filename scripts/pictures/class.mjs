import { mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// Makes up a class in the middle of a lesson, from the course's own answers.

const lessons =
  'print variables input int divide randint if elif and-or while ask-again for total lists'.split(' ');
const pupils =
  'Amir Haddad,Asha Khan,Bea Fox,Ben Ode,Cara Lewis,Dev Patel,Eve Martin,Finn Walsh,Gita Rao,Hugo Stone,Isla Reid,Jack Moore,Kemi Adeyemi,Liam Byrne,Maya Cohen,Noah Clark';

/** Every third pupil has forgotten `int()` in the lesson that they have reached. */
export function writeLesson(folder) {
  for (const [nth, pupil] of pupils.split(',').entries()) {
    const isStuck = nth % 3 === 1;
    const reached = lessons.slice(0, isStuck ? [5, 12, 5][Math.floor(nth / 3) % 3] : 6 + ((nth * 5) % 9));
    for (const lesson of reached) {
      const name = `learn-${lesson}`;
      const isLast = lesson === reached.at(-1);
      const answer = readFileSync(new URL(`../../source/course/${name}/answer.py`, import.meta.url), 'utf8');
      const exercise = join(folder, pupil, 'dice-workshop', name);
      const file = join(exercise, `${name}.py`);
      const savedAt = new Date().setHours(9, isLast ? 40 - nth : 0) / 1000;
      mkdirSync(exercise, { recursive: true });
      writeFileSync(file, isStuck && isLast ? answer.replace(/int\((input\(.*\))\)/, '$1') : answer);
      utimesSync(file, savedAt, savedAt);
    }
  }
}
