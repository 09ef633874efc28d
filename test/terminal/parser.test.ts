import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { KeyParser } from '../../source/terminal/key-parser.ts';
import { forAll } from '../machines/support/properties.ts';

const raw = (bytes) => Buffer.from(bytes, 'latin1');

function keysOf(...reads) {
  const parser = new KeyParser();
  return [...reads.flatMap((read) => parser.read(Buffer.from(read))), ...parser.flush()];
}
const namesOf = (...reads) => keysOf(...reads).map(({ name }) => name);

const spellings = Object.entries({
  up: ['\x1b[A', '\x1bOA', '\x1b[1;2A', '\x1b[a', raw('\x9bA')],
  down: ['\x1b[B', '\x1bOB'],
  left: ['\x1b[D', '\x1bOD', '\x1b[1;129D'],
  right: ['\x1b[C', '\x1bOC'],
  home: ['\x1b[H', '\x1bOH', '\x1b[1~', '\x1b[7~', '\x1b[7$'],
  end: ['\x1b[F', '\x1bOF', '\x1b[4~', '\x1b[8~'],
  pageUp: ['\x1b[5~'],
  pageDown: ['\x1b[6~'],
  delete: ['\x1b[3~', '\x1b[3$'],
  backspace: ['\x7f', '\b'],
  enter: ['\r', '\r\n', '\r\0', '\x1bOM', '\x1b[13u'],
  tab: ['\t'],
  'shift+tab': ['\x1b[Z'],
  'ctrl+w': ['\x17'],
  'ctrl+c': ['\x03', '\x1b[99;5u', '\x1b[27;5;99~'],
  'ctrl+left': ['\x1b[1;5D', '\x1bOd', '\x1bO5D', '\x1b[5D'],
  'ctrl+delete': ['\x1b[3;5~', '\x1b[3^'],
  'alt+left': ['\x1b[1;3D', '\x1b[1;9D'],
  'alt+b': ['\x1bb', '\x1bB'],
  'alt+é': ['\x1bé'],
  'alt+enter': ['\x1b\r'],
  'alt+backspace': ['\x1b\x7f', '\x1b\b'],
  ' ': [' '],
  j: ['j', 'J', 'Ｊ'],
  0: ['\x1bOp'],
  1: ['1', '１', '\x1bOq'],
  9: ['\x1bOy'],
  '+': ['\x1bOk'],
  '🎲': ['🎲'],
}).flatMap(([name, all]) => all.map((bytes) => [name, bytes]));

const noKeys = Object.entries({
  'an X10 mouse report': '\x1b[M 42',
  'an X10 report whose bytes look like UTF-8': raw('\x1b[M \xc3\xa9'),
  'an X10 report from far to the right': raw('\x1b[M \xf0!'),
  'an SGR mouse report': '\x1b[<0;4;2M',
  'a urxvt mouse report': '\x1b[32;4;2M',
  'an OSC reply that ends in BEL': '\x1b]11;rgb:1e1e/1e1e/1e1e\x07',
  'an OSC reply that ends in ST': '\x1b]lŜ title\x1b\\',
  'an 8-bit OSC reply': raw('\x9d11;rgb:0/0/0\x9c'),
  'a DCS reply': '\x1bP>|xterm(390)\x1b\\',
  'an APC reply': '\x1b_Gi=1;OK\x1b\\',
  'a PM string': '\x1b^quit\x1b\\',
  'an SOS string': '\x1bXquit\x1b\\',
  'device attributes': '\x1b[?62;4c',
  'secondary attributes': '\x1b[>0;276;0c',
  'a mode report': '\x1b[?2026;2$y',
  'a cursor report': '\x1b[12;40R',
  'a window report': '\x1b[8;24;80t',
  'a change of focus': '\x1b[I',
  F1: '\x1bOP',
  F5: '\x1b[15~',
  'F1 on the Linux console': '\x1b[[A',
  'Shift+F11 in rxvt': '\x1b[23$',
  'the end of a paste that never began': '\x1b[201~',
  'a byte that is not UTF-8': raw('\xff'),
});

describe('the key parser', () => {
  it.each(spellings)('reads %s from %j', (name, bytes) => {
    expect(namesOf(bytes, 'x')).toEqual([name, 'x']);
  });

  it.each(noKeys)('drops %s whole', (_, bytes) => {
    expect(namesOf('a', bytes, 'x')).toEqual(['a', 'x']);
  });

  it('gives text only for what types', () => {
    const texts = keysOf('J１\x1bOq\r\x1bb\x17').map(({ text }) => text);
    expect(texts).toEqual(['J', '１', '1', undefined, undefined, undefined]);
  });

  it('reads Esc alone, twice, and before a sequence', () => {
    expect(namesOf('\x1b')).toEqual(['escape']);
    expect(namesOf('\x1b\x1b')).toEqual(['escape', 'escape']);
    expect(namesOf('\x1b\x1b[A')).toEqual(['escape', 'up']);
  });

  it('reads a paste as one key, whatever is in it', () => {
    const text = 'Zoë\rq\x03\x1b[A';
    expect(keysOf(`\x1b[200~${text}\x1b[201~`)).toEqual([{ name: 'paste', text }]);
  });

  it('keeps only the start of a huge paste, and still finds its end', () => {
    const [paste, ...rest] = keysOf('\x1b[200~', ...Array(50).fill('a'.repeat(4096)), '\x1b[20', '1~x');
    expect(paste.text).toBe('a'.repeat(16_384));
    expect(rest).toEqual([{ name: 'x', text: 'x' }]);
  });

  it.each(['\x1b', '\x1b[', '\x1b[1;', '\x1bO', '\x1b[M ', '\x1b]11;', '\x1bPq', '\x1b[200~a', raw('\xe5')])(
    'does not lose Ctrl+C after the unfinished %j',
    (start) => {
      expect(namesOf(start, '\x03').at(-1)).toBe('ctrl+c');
    },
  );

  it('drops a sequence that another cuts short', () => {
    expect(namesOf('\x1b[1;\x1b[A\x1b]11;rgb\x1b[B')).toEqual(['up', 'down']);
  });

  it('gives the same keys wherever a stream is split', () => {
    const known = fc.constantFrom(...[...spellings, ...noKeys].map(([, bytes]) => Buffer.from(bytes)));
    const fragment = fc.constantFrom(...'\x1b \x1b[ \x1b[200~ \x1b[201~ \x1b] \n M O $ 1 ; \\'.split(' '));
    const part = fc.oneof(known, fragment, fc.uint8Array({ maxLength: 3 }));
    forAll(
      fc.array(part),
      (parts) => {
        const stream = Buffer.concat(parts.map((each) => Buffer.from(each)));
        const keys = keysOf(stream);
        expect(keysOf(...Array.from(stream, (byte) => [byte]))).toEqual(keys);
        for (let at = 1; at < stream.length; at++)
          expect(keysOf(stream.subarray(0, at), stream.subarray(at))).toEqual(keys);
      },
      300,
    );
  });
});
