import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { builtProgram, plainEnv } from './program.mjs';

// A real pty with a terminal emulator on the end. The tests, the benchmark and the pictures all use it.

export const pavilionPath = builtProgram();
export { plainEnv };

export const key = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  delete: '\x1b[3~',
  enter: '\r',
  esc: '\x1b',
  backspace: '\x7f',
  ctrlC: '\x03',
  ctrlZ: '\x1a',
};

const frameStart = '\x1b[?2026h';
const frameEnd = '\x1b[?2026l';
const patienceMs = Number(process.env.PAVILION_TEST_PATIENCE ?? 30_000);

/** Esc and a character in one write are an Alt key. A report that means nothing keeps them apart, with no wait. */
const escapeBeforeCharacter = new RegExp(`${key.esc}(?![[O${key.esc}])`, 'g');
const focusReport = '\x1b[I';

export class Terminal {
  /** Every byte that the program wrote. */
  output = '';
  #parsed = 0;
  #watchers = new Set();

  constructor(command, args, { columns = 80, rows = 24, cwd, env, ...account } = {}) {
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true, scrollback: 5000 });
    this.child = pty.spawn(command, args, {
      cols: columns,
      rows,
      cwd,
      env: { ...plainEnv, ...env },
      ...account,
    });
    this.child.onData((data) => {
      this.output += data;
      this.emulator.write(data, () => {
        this.#parsed += data.length;
        for (const watcher of this.#watchers) watcher();
      });
    });
    this.exited = new Promise((resolve) =>
      this.child.onExit((end) => {
        this.hasExited = true;
        this.emulator.write('', () => resolve(end));
      }),
    );
  }

  /** The rows in view, and on the normal screen those that have scrolled off too. */
  get lines() {
    const buffer = this.emulator.buffer.active;
    return Array.from({ length: buffer.length }, (_, row) =>
      buffer.getLine(row).translateToString(true, 0, this.emulator.cols).trimEnd(),
    );
  }

  get screen() {
    return this.lines.join('\n');
  }

  get isOnAlternateScreen() {
    return this.emulator.buffer.active.type === 'alternate';
  }

  /** Resolves with the screen once the test holds of a whole frame. */
  until(test, what = String(test)) {
    return new Promise((resolve, reject) => {
      const stop = () => {
        clearTimeout(timer);
        this.#watchers.delete(check);
      };
      const check = () => {
        const isMidFrame = this.output.lastIndexOf(frameStart) > this.output.lastIndexOf(frameEnd);
        if (this.#parsed < this.output.length || isMidFrame || !test(this.screen)) return;
        stop();
        resolve(this.screen);
      };
      const timer = setTimeout(() => {
        stop();
        reject(
          new Error(
            `never saw ${what}; the program ${this.hasExited ? 'ended' : 'waits'} on:\n${this.screen.trimEnd()}`,
          ),
        );
      }, patienceMs);
      this.#watchers.add(check);
      check();
    });
  }

  see(...wanted) {
    const has = (screen, each) => (typeof each === 'string' ? screen.includes(each) : each.test(screen));
    return this.until((screen) => wanted.every((each) => has(screen, each)), wanted.join(' and '));
  }

  /** Sends the keys in one write, then waits to see all that is named. Each Esc is the Esc key. */
  press(keys, ...wanted) {
    this.child.write(keys.replace(escapeBeforeCharacter, `${key.esc}${focusReport}`));
    return this.see(...wanted);
  }

  resize(columns, rows) {
    this.emulator.resize(columns, rows);
    this.child.resize(columns, rows);
  }

  kill(signal = 'SIGKILL') {
    if (!this.hasExited) this.child.kill(signal);
    return this.exited;
  }
}
