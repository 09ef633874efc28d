import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { describe, expect, it } from 'vitest';
import { createStream } from '../../machines/dice/stream.ts';
import { key } from '../support/pty.mjs';
import { scratch } from '../support/scratch.ts';
import { inSoak, isSoak } from '../support/soak.ts';
import { into, openApp } from './app.ts';
import { framesOf, strayRows } from './frames.ts';

const keys = [
  ...'          \r\r\r\r\r\r001122344566oonclbuusahrwdey?/jki,=山é',
  ...[
    key.up,
    key.down,
    key.down,
    key.left,
    key.right,
    key.right,
    key.home,
    key.end,
    key.esc,
    key.backspace,
    key.delete,
  ],
  ...['\x01', '\t', '\x1b[5~', '\x1b[6~', '\x1b[15~', '\x1b[Z'],
  ...['\x17', '\x15', '\x19', '\x14', '\x1b[1;5D', '\x1bOq'],
];

/** Random keys seldom get through a set-up, so each run starts somewhere deep. */
const openings = [
  ...Object.values(into).filter((each) => typeof each === 'string'),
  'm3\r\r\r\r',
  'm\r\r\r\r\r\r',
  'o',
  'n3',
  'e2',
  'd4',
  'u111A\rB\rC\r\r',
  'u212A\rB\rC\rD\rE\r',
  into.encounter('30/9', '11/40'),
  into.encounter('900/9', '11/40', 'virtual'),
  // The entries of Home that stand above Quit, counted from the bottom.
  ...[1, 2, 3, 4, 5, 6].map((places) => `${key.end}${key.up.repeat(places)}\r`),
];

/** Home refuses the paste, and that message shows that every key before it has been handled. */
const goHome = `${key.esc.repeat(10)}\x1b[200~\x1b[201~`;

/** The Classroom takes no key while it shows one of these, so the way home may be lost and need typing again. */
const working = /(?:Reading|Saving)[…~]/;

/** Types the keys and returns to Home, unless the keys happen on Quit. */
async function typeThenGoHome(app, typed: string) {
  const start = app.output.length;
  const isHome = () => app.output.includes('Pasted text', start);
  for (let next = typed + goHome; !app.hasExited && !isHome(); next = goHome) {
    const sent = app.output.length;
    const hasWorked = () => working.test(app.output.slice(sent)) && !working.test(app.screen);
    await Promise.race([app.exited, app.press(next).then(() => app.until(() => isHome() || hasWorked()))]);
  }
}

const keysPerRun = isSoak ? 100 : 25;
/** Counted by what they changed, since many keys change nothing. */
const keysWanted = isSoak ? 1000 : 60;

describe('a seeded run of random keys', { timeout: 600_000 }, () => {
  it.each([
    [2, 50, 16, ['--ascii', '--no-animation']],
    ...inSoak([1, 80, 24, []], [3, 133, 37, ['--no-color']], [4, 80, 24, ['--screen-reader']]),
  ])(
    'from seed %i at %i×%i with %j never crashes or draws outside the window',
    async (seed, columns, rows, options) => {
      const stream = createStream(seed);
      const anyKey = () => keys[uniformInt(stream, 0, keys.length - 1)];
      const folder = scratch({ 'Characters.csv': 'Asha,22,14\nBen,10,11\n山田,0,0\n' });
      // The soak tries every opening in every window.
      const starts = openings.filter((_, place) => isSoak || place % 4 === seed % 4);
      for (let run = 0, answered = 0; answered < keysWanted || run < starts.length; ) {
        // Starting the program costs more than the keys do, so one program takes all that it can.
        const app = await openApp(folder, ['--seed', `${run}`, ...options], {
          columns,
          rows,
          hasPlainNode: isSoak,
        });
        let typed = '';
        do {
          typed = starts[run++ % starts.length] + Array.from({ length: keysPerRun }, anyKey).join('');
          await typeThenGoHome(app, typed);
        } while (run < starts.length && !app.hasExited);
        if (!app.hasExited) await app.press(key.ctrlC);
        expect({ typed, ...(await app.exited), screen: app.screen }).toMatchObject({ exitCode: 0 });
        expect(strayRows(app.output, columns, rows)).toEqual([]);
        answered += framesOf(app.output).length || app.output.split('\n').length / 2;
      }
    },
  );
});
