import { render } from 'ink';
import { createElement, type ReactNode } from 'react';
import { unstable_IdlePriority, unstable_scheduleCallback } from 'scheduler';
import type { Display } from './display.ts';
import { createInkInput, SendToInkContext } from './ink-input.ts';

/** The wait for React is limited, because an animation can draw without end and a key must still get through. */
const mostRoundsOfWaiting = 8;

/** Resolves after React's other work, and after any promise callback that is already due. */
const reactIsIdle = () =>
  new Promise<void>((resolve) => unstable_scheduleCallback(unstable_IdlePriority, () => resolve()));

/** Runs Ink with its frames going to the display, so that Ink itself never touches the terminal. */
export function startInk(tree: ReactNode, display: Display, onError: (error: unknown) => void) {
  let hasDrawn = false;

  // In `debug` mode Ink writes each frame whole, and to a stream that is no TTY it writes nothing else.
  const overrides = {
    isTTY: false,
    get columns() {
      return display.size().width;
    },
    write(frame: string, flushed?: () => void) {
      // When Ink unmounts it writes an empty string with a callback, and reports any error only after that is called.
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
    /** Resolves once React has drawn all that is due and has run its effects. */
    async atRest() {
      // One frame's effects may cause another frame, so React is at rest only after a round that draws nothing.
      for (let round = 0; round < mostRoundsOfWaiting; round++) {
        await reactIsIdle();
        if (!hasDrawn) return;
        hasDrawn = false;
      }
    },
  };
}
