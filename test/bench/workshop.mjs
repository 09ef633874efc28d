import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { row } from './report.mjs';
import { here, pavilion, scratch, sideBySide, start, stockStart } from './tools.mjs';

const exercise = 'dice-program';

/** Each save is a new right answer, so all of its rules are judged, and no earlier marks can be reused. */
export async function workshop() {
  const answer = readFileSync(here(`../../source/course/${exercise}/answer.py`), 'utf8');
  const folder = join(scratch, 'workshop');
  // A course of this one exercise opens at it.
  const course = join(scratch, 'course');
  cpSync(here(`../../source/course/${exercise}`), join(course, exercise), { recursive: true });
  const app = start(pavilion('learn', folder, '--course', course));
  await app.until('Exercises');
  await app.until('holds', '\r');
  let saves = 0;
  async function save() {
    // The saves fall at different points between two polls.
    await sleep(37 * saves++);
    const began = performance.now();
    writeFileSync(join(folder, exercise, 'dice.py'), `${answer}# ${saves}\n`);
    await app.until(`save ${saves}`);
    return performance.now() - began;
  }
  const times = await sideBySide(7, save, stockStart);
  await app.stop();
  row('Workshop: a save to its verdict', times, 'ms', 0.25);
}
