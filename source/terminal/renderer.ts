import { render } from 'ink';
import { createElement, type ReactNode } from 'react';
import { unstable_IdlePriority, unstable_scheduleCallback } from 'scheduler';
import type { Display } from './display.ts';
import { createInkInput, SendToInkContext } from './ink-input.ts';

/** An animation can draw without end, and a key must not wait for it. */
const mostRoundsOfWaiting = 8;

/** React runs this after all its other work, and on a later turn than any promise callback now due. */
const reactIsIdle = () =>
  new Promise<void>((resolve) => unstable_scheduleCallback(unstable_IdlePriority, () => resolve()));

export interface Renderer {
  /** Resolves once React has drawn all that is due and has run its effects. */
  atRest(): Promise<void>;
}

/** Runs Ink with its frames going to the display, so that Ink itself never touches the terminal. */
export function startInk(tree: ReactNode, display: Display, onError: (error: unknown) => void): Renderer {
  let hasDrawn = false;

  // In `debug` mode Ink writes each frame whole, and to a stream that is no TTY it writes nothing else.
  const overrides = {
    isTTY: false,
    get columns() {
      return display.size().width;
    },
    write(frame: string, flushed?: () => void) {
      // As it unmounts, Ink writes nothing with a callback, and reports an error only once that is called.
      if (flushed) return flushed();
      hasDrawn = true;
      display.show(frame);
    },
    on() {},
    off() {},
  };
  const stdout = new Proxy(process.stdout, {
    get: (real, name) => Reflect.get(name in overrides ? overrides : real, name),
  });

  const { stdin, send } = createInkInput();
  render(createElement(SendToInkContext, { value: send }, tree), {
    stdin,
    stdout,
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
    isScreenReaderEnabled: false,
  })
    .waitUntilExit()
    .catch(onError);

  return {
    async atRest() {
      // The effects of one frame may ask for another, so it takes a round in which nothing is drawn.
      for (let round = 0; round < mostRoundsOfWaiting; round++) {
        await reactIsIdle();
        if (!hasDrawn) return;
        hasDrawn = false;
      }
    },
  };
}
