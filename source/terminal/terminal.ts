import type { ReactNode } from 'react';
import type { Size } from '../drawing/fit.ts';
import { fullScreen, plainLines } from './display.ts';
import { TerminalGuard } from './guard.ts';
import { readKeys } from './keyboard.ts';
import type { Key } from './keys.ts';
import { startInk } from './renderer.ts';

/** The next key waits for any promise that a listener returns. */
type KeyListener = (key: Key) => void | Promise<void>;

/** Hands the terminal to another program, such as an editor, and takes it back afterwards. */
export type Lend = <T>(work: () => Promise<T>) => Promise<T>;

export type Terminal = ReturnType<typeof openTerminal>;

export interface TerminalOptions {
  readonly plainLines: boolean;
  /** Whatever this changes is drawn before the listeners get the key. */
  beforeKey(key: Key): void;
  onInterrupt(): void;
  onResize(size: Size): void;
}

export function openTerminal(options: TerminalOptions) {
  const display = options.plainLines ? plainLines() : fullScreen();
  const guard = new TerminalGuard(display);
  const listeners = new Set<KeyListener>();
  let stopReading: (() => void) | undefined;

  /** Each key meets the screen that the key before it led to, even when both came in one read. */
  async function deliver(key: Key, atRest: () => Promise<void>): Promise<void> {
    // If no shell controls the job, Ctrl+Z is never followed by SIGCONT, so the next key resumes the app.
    guard.resume();
    options.beforeKey(key);
    await atRest();
    if (key.name === 'ctrl+z') guard.suspend();
    else if (key.name === 'ctrl+l') display.repaint();
    else for (const listener of [...listeners]) await listener(key);
    await atRest();
  }

  process.stdout.on('resize', () => {
    options.onResize(display.size());
    display.repaint();
  });

  return {
    size: display.size,
    lend: <T>(work: () => Promise<T>) => guard.lend(work),
    /** Writes a line in plain-lines mode, and otherwise does nothing. */
    announce: display.announce,
    /** Starts Ink, and then reads keys. Call it once. */
    render(tree: ReactNode) {
      const { atRest } = startInk(tree, display, (error) => guard.crash(error));
      stopReading = readKeys(process.stdin, {
        onKey: (key) => deliver(key, atRest),
        onInterrupt: options.onInterrupt,
      });
    },
    /** Returns a function that removes the listener. */
    onKey(listener: KeyListener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    /** Restores the terminal to the state in which it was found. */
    close() {
      stopReading?.();
      listeners.clear();
      guard.close();
    },
  };
}
