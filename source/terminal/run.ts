import { render } from 'ink';
import type { ReactNode } from 'react';
import type { Display } from './display.ts';
import { openKeyboard } from './keyboard.ts';
import { interruptKey, suspendKey } from './keys.ts';
import { ignore, standIn } from './stand-in.ts';
import { Tenancy } from './tenancy.ts';

interface Hooks {
  beforeKey(): void;
  onInterrupt(): void;
  onResize(): void;
}

/** Runs an Ink tree on the terminal, and gives the way to hand the terminal back. */
export function runOnTerminal(tree: ReactNode, display: Display, hooks: Hooks): () => void {
  const tenancy = new Tenancy(display);

  const stdin = openKeyboard({
    beforeKey() {
      // Without a shell to stop the job, Ctrl+Z is never followed by SIGCONT, and a key must do.
      tenancy.take();
      hooks.beforeKey();
    },
    takes(key) {
      if (key === suspendKey) tenancy.suspend();
      if (key === interruptKey) hooks.onInterrupt();
      return key === suspendKey || key === interruptKey;
    },
  });

  // In `debug` mode Ink writes each frame whole, and to a stream that is no TTY it writes nothing else.
  const stdout = standIn(process.stdout, {
    isTTY: false,
    get columns() {
      return display.size().width;
    },
    // As it unmounts, Ink writes nothing with a callback, and reports an error only once that is called.
    write: (frame: string, flushed?: () => void) => (flushed ? flushed() : display.show(frame)),
    on: ignore,
    off: ignore,
  });

  process.stdout.on('resize', () => {
    hooks.onResize();
    display.repaint();
  });

  render(tree, {
    stdin,
    stdout,
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
    isScreenReaderEnabled: false,
  })
    .waitUntilExit()
    .catch((error: unknown) => tenancy.crash(error));
  return () => tenancy.release();
}
