import { onTestFinished } from 'vitest';
import { key, pavilionPath, plainEnv, Terminal } from '../support/pty.mjs';
import type { Scratch } from '../support/scratch.ts';

interface Window {
  columns?: number;
  rows?: number;
  env?: Record<string, string>;
  /** Starts Node with no flags, as a player would. A solver is far quicker so. */
  hasPlainNode?: boolean;
}

export function inTerminal(folder: Scratch, command: string, args: string[], window: Window = {}) {
  const terminal = new Terminal(command, args, {
    ...window,
    cwd: folder.root,
    env: { ...folder.env, ...window.env },
  });
  onTestFinished(async () => void (await terminal.kill()));
  return terminal;
}

/**
 * V8 optimises code and collects garbage on spare cores, which a test run does not have. A run of a few seconds
 * gains nothing from that work, and takes 40% less processor time without it.
 */
const shortRunFlags = [
  '--no-opt',
  '--no-maglev',
  '--liftoff-only',
  '--single-threaded-gc',
  '--min-semi-space-size=8',
  '--initial-old-space-size=200',
];

export function startApp(folder: Scratch, args: string[] = [], window: Window = {}) {
  if (window.hasPlainNode) return inTerminal(folder, process.execPath, [pavilionPath, ...args], window);
  // Compiled code suits one set of flags, so these runs keep theirs apart.
  const env = { PAVILION_CACHE_DIR: `${plainEnv.PAVILION_CACHE_DIR}/short-runs`, ...window.env };
  return inTerminal(folder, process.execPath, [...shortRunFlags, pavilionPath, ...args], { ...window, env });
}

/** The built program, on its home screen. */
export async function openApp(folder: Scratch, args: string[] = [], window?: Window) {
  const app = startApp(folder, args, window);
  await app.see(/Resume or replay|\d below/);
  return app;
}

/** Answers to a form's questions. They are pasted, since each typed letter would draw a frame. */
export const answers = (...texts: string[]) => texts.map((text) => `\x1b[200~${text}\x1b[201~\r`).join('');

const ashaAndBen = answers('Asha', 'Ben');

/** The keys that lead from home into each game. */
export const into = {
  virtualCricket: `d1${ashaAndBen}`,
  realCricket: `d2${ashaAndBen}`,
  match: 'm',
  /** This leads to the question of who plays. */
  shootOut: 'm4',
  realShootOut: `m43${ashaAndBen}22`,
  realCharacters: `n2${ashaAndBen}`,
  encounter: (first: string, second: string, dice: 'virtual' | 'real' = 'real') =>
    `e1${answers('Asha', ...first.split('/'), 'Ben', ...second.split('/'))}1${dice === 'real' ? 2 : 1}`,
  saves: 's',
  records: 'r',
  classroom: 'l',
};

/** Space plays up to the turn change, where Enter goes on, and then Space plays to the result. */
export const bothInnings = (mostRolls: number) => `${' '.repeat(mostRolls)}\r${' '.repeat(mostRolls)}`;

/** The same key twice in one write looks held down. This key, which only draws the screen again, parts them. */
export const letGo = '\x0c';

/** Goes back this many screens. */
export const back = (times: number) => key.esc.repeat(times);

/** The main panel's words as one line, however they were wrapped. */
export const panelText = (screen: string) =>
  screen
    .split('\n')
    .flatMap((line) => /^│(.*?)│(?:│.*)?$/.exec(line)?.[1] ?? [])
    .join(' ')
    .replace(/\s+/g, ' ');

/** Chooses an entry of the menu in view by its label, and waits to see all that is named. */
export const choose = (app: Terminal, label: string, ...wanted: (string | RegExp)[]) =>
  app.press(new RegExp(`(\\w) {2}${label}`).exec(app.screen)[1], ...wanted);
