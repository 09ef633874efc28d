import { PassThrough } from 'node:stream';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { looksPasted, readKeys } from '../../source/terminal/keyboard.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Each step is a read, or a wait in milliseconds. */
async function namesAfter(...steps) {
  const input = new PassThrough();
  const names = [];
  readKeys(input, {
    onKey: async ({ name }) => void names.push(name),
    onInterrupt: () => names.push('interrupt'),
  });
  for (const step of steps) {
    if (typeof step === 'string') input.emit('data', Buffer.from(step));
    await vi.advanceTimersByTimeAsync(typeof step === 'number' ? step : 0);
  }
  return names;
}

/** Says for each Enter whether it is held. A number is a wait in milliseconds. */
async function heldAfter(...steps) {
  const input = new PassThrough();
  const held = [];
  readKeys(input, {
    onKey: async (key) => void (key.name === 'enter' && held.push((await key.isHeld?.()) ?? false)),
    onInterrupt() {},
  });
  for (const step of [...steps, 200]) {
    if (typeof step === 'string') input.emit('data', Buffer.from(step));
    await vi.advanceTimersByTimeAsync(typeof step === 'number' ? step : 0);
  }
  return held;
}

describe('a held key', () => {
  it.each([
    [250, 30],
    [660, 40],
    [500, 90],
  ])('that pauses %i ms and repeats every %i counts once', async (pause, gap) => {
    expect(await heldAfter('\r', pause, '\r', gap, '\r', gap, '\r')).toEqual([false, true, true, true]);
  });

  it('counts once when its repeats come in one read, and again after it is let go', async () => {
    expect(await heldAfter('\r\r\r', 300, '\r')).toEqual([false, true, true, false]);
  });

  it('is never a key that is tapped quickly, or in turn with another', async () => {
    expect(await heldAfter('\r', 140, '\r', 140, '\r', 'j\rj\r')).toEqual(Array(5).fill(false));
  });
});

describe('the keyboard', () => {
  it('waits for the rest of a sequence over a slow link', async () => {
    expect(await namesAfter('\x1b', 80, '[D')).toEqual(['left']);
    expect(await namesAfter('\x1b', 80, '[', 80, '1;', 400, '5D')).toEqual(['ctrl+left']);
  });

  it('passes on a lone Esc within an eighth of a second', async () => {
    expect(await namesAfter('\x1b', 125, 'b')).toEqual(['escape', 'b']);
  });

  it('does not read the rest of a sequence as letters when it comes too late', async () => {
    expect(await namesAfter('\x1b', 400, '[D')).toEqual(['escape', 'left']);
  });

  it('runs no timer between keys', async () => {
    await namesAfter('a', '\x1b', 80, '[D');
    expect(vi.getTimerCount()).toBe(0);
  });

  it.each([
    ['Alt+]', '\x1b]', 125, []],
    ['a string with no end', '\x1b]11;rgb', 505, []],
    ['a paste with no end', '\x1b[200~Asha', 1005, ['paste']],
  ])('takes keys again after %s', async (_, start, ms, names) => {
    expect(await namesAfter(start, ms, 'x')).toEqual([...names, 'x']);
  });

  it('is interrupted inside a paste with no end', async () => {
    expect(await namesAfter('\x1b[200~Asha', '\x03', 125)).toEqual(['interrupt']);
  });

  it('delivers up to 32 keys before Ctrl+C, and drops a longer queue', async () => {
    expect(await namesAfter(`${'4'.repeat(32)}\x03`)).toEqual([...'4'.repeat(32), 'interrupt']);
    expect(await namesAfter(`${'4'.repeat(33)}\x03`)).toEqual(['interrupt']);
  });

  it('takes words in one read as a paste, unless they end a sequence', async () => {
    expect(await namesAfter('Andy and Maddy')).toEqual(['paste']);
    expect(await namesAfter('\x1b[', 'Dad')).toEqual(['left', 'a', 'd']);
  });
});

describe('a read with no paste marks', () => {
  it.each(['Andy and Maddy', 'Maddy', 'andy and maddy', "Zoë O'Dwyer", 'Ready, steady.'])(
    '%j is text',
    (text) => {
      expect(looksPasted(text)).toBe(true);
    },
  );

  it.each(['12Asha\rBen\r46', 'Asha\r', 'nAsha Rao', 'dy', 'jjj kk', 'JJJ', 'uuon', '    ', '4 6'])(
    '%j is keys',
    (text) => {
      expect(looksPasted(text)).toBe(false);
    },
  );
});
