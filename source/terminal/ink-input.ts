import { EventEmitter } from 'node:events';
import { createContext } from 'react';

/** What a terminal sends for the keys that ink-select-input and ink-text-input are given. */
export const keyBytes = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  backspace: '\x7f',
};

/** Gives input to the component that calls Ink's `useInput`. It returns false if none is mounted. */
export type SendToInk = (input: string) => boolean;

export const SendToInkContext = createContext<SendToInk>(() => false);

/**
 * A private `stdin` for Ink, which carries only the keys that a screen's bindings pass on. Ink turns raw mode
 * off whenever the last menu or field unmounts, and on this stream that cannot affect the real terminal.
 */
export function createInkInput(): { stdin: NodeJS.ReadStream; send: SendToInk } {
  const unread: string[] = [];
  const stream = Object.assign(new EventEmitter(), {
    isTTY: true,
    read: () => unread.shift() ?? null,
    setEncoding() {},
    setRawMode() {},
    ref() {},
    unref() {},
  });
  return {
    // Ink's types ask for a whole terminal stream, although it uses only the members above.
    stdin: new Proxy(process.stdin, {
      get(_, name) {
        const member = Reflect.get(stream, name);
        return typeof member === 'function' ? member.bind(stream) : member;
      },
    }),
    send(input) {
      if (stream.listenerCount('readable') === 0) return false;
      unread.push(input);
      return stream.emit('readable');
    },
  };
}
