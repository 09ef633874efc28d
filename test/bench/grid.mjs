import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { key } from '../support/pty.mjs';
import { row } from './report.mjs';
import { frameEnd, here, median, pavilion, scratch, start } from './tools.mjs';

const pupils = 30;
const lessons = 'print variables input int divide randint if elif and-or while'.split(' ');
const folderOf = (pupil, name) => join(scratch, '9B', `Pupil ${pupil}`, 'dice-workshop', name);

/** Every program is a different right answer, so each has to be run. */
function makeClass() {
  for (const name of lessons.map((lesson) => `learn-${lesson}`)) {
    const answer = readFileSync(here(`../../source/course/${name}/answer.py`), 'utf8');
    for (let pupil = 0; pupil < pupils; pupil++) {
      mkdirSync(folderOf(pupil, name), { recursive: true });
      writeFileSync(join(folderOf(pupil, name), `${name}.py`), `${answer}# ${pupil}\n`);
    }
  }
}

const pythonsOf = ({ child }) =>
  execFileSync('ps', ['-A', '-o', 'ppid=,pid='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number))
    .flatMap(([parent, id]) => (parent === child.pid ? id : []));

/** The time from Down or Up to the frame that has the mark on the new row. */
async function keyTime(app, [first, second]) {
  const times = [];
  for (let nth = 0; nth < 30; nth++) {
    times.push((await app.until(nth % 2 ? first : second, nth % 2 ? key.up : key.down)).ms);
    await sleep(20);
  }
  return median(times);
}

export async function grid() {
  makeClass();
  const app = start(pavilion());
  await app.until(frameEnd);
  await sleep(1000);
  const onHome = await keyTime(app, [frameEnd, frameEnd]);
  await app.until(`Marked 1 of ${pupils}`, 'l159B\r');
  const marking = await keyTime(app, ['❯ Pupil 0', '❯ Pupil 1']);
  if (app.output().includes(`${pupils * lessons.length} done`))
    throw new Error('the marking was over before the keys were timed');
  await app.until(`${pupils * lessons.length} done`);
  row('Grid: a key while marking, and on Home', [marking, onHome], 'ms', 3);

  // Python is ended, so a look that wanted it would have to start another.
  for (const id of pythonsOf(app)) process.kill(id, 'SIGKILL');
  await sleep(6000);
  const unchanged = pythonsOf(app).length;
  appendFileSync(join(folderOf(0, 'learn-print'), 'learn-print.py'), 'oops\n');
  await app.until('1 stuck');
  row('Grid: Pythons for no change, and for a save', [unchanged, pythonsOf(app).length], '', 0);
  await app.stop();
}
