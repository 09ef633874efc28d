import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { key, pavilionPath } from '../support/pty.mjs';
import { cricketSave } from '../support/saves.mjs';
import { frameEnd, median, scratch, sideBySide, start } from './tools.mjs';

const pupils = 30;

/** A class's games, in which everyone meets everyone. */
function dataFolder(games) {
  const data = mkdtempSync(join(scratch, 'records-'));
  const finished = join(data, 'games', 'finished');
  mkdirSync(finished, { recursive: true });
  for (let nth = 0; nth < games; nth++) {
    const first = nth % pupils;
    const second = (first + 1 + (Math.floor(nth / pupils) % (pupils - 1))) % pupils;
    const scores = { [`Pupil ${first}`]: (nth * 7) % 53, [`Pupil ${second}`]: (nth * 11) % 47 };
    writeFileSync(join(finished, `20260101-120000-cricket-${nth}.json`), cricketSave(nth, scores));
  }
  return data;
}

async function atHome(data) {
  const app = start([pavilionPath, '--data-dir', data]);
  await app.until(frameEnd);
  await sleep(100);
  return app;
}

/** From the key on Home to the table. */
async function timeToOpen(data) {
  const app = await atHome(data);
  const { ms } = await app.until(`1 of ${pupils}`, 'r');
  await app.until(`2 of ${pupils}`, key.down);
  await app.stop();
  return ms;
}

/** The help is opened and closed, while the games are read for the first time and then on Home. */
async function keyTimesAtFirst(data) {
  const app = await atHome(data);
  async function helpTime() {
    const times = [];
    for (let nth = 0; nth < 15; nth++) {
      times.push((await app.until('Help', '?')).ms);
      await app.until('help', '?');
    }
    return median(times);
  }
  await app.until('Next time is quicker', 'r');
  const counting = await helpTime();
  const wasCounting = !app.output().includes(`1 of ${pupils}`);
  await app.until(`1 of ${pupils}`);
  await app.until('Quit', key.esc);
  // Home reads the records too, so it is given time to come to rest.
  await sleep(1000);
  const atRest = await helpTime();
  await app.stop();
  if (!wasCounting) throw new Error('the count was over before the keys were timed');
  return [counting, atRest];
}

export async function recordsTimes() {
  const [many, few] = [dataFolder(10_000), dataFolder(1000)];
  const keys = await keyTimesAtFirst(many);
  await timeToOpen(few);
  const opening = await sideBySide(
    9,
    () => timeToOpen(many),
    () => timeToOpen(few),
  );
  return { keys, opening };
}
