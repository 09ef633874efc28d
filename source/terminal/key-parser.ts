import { altKey, characterKey, csiKey, type Key, ss3Key } from './keys.ts';

// The grammar is ECMA-48's, with the forms that terminals add to it. The parsers on npm read a program's output,
// which has no Alt keys, pastes or mouse bytes. Those of Node and Ink let OSC replies and X10 reports through.
//
// Input is held as one character per byte, because an X10 mouse report is not valid UTF-8.

const esc = '\x1b';
const ctrlC = '\x03';
const pasteStart = `${esc}[200~`;
const pasteEnd = `${esc}[201~`;
/** This limit, in bytes, is more than any field holds, and keeps a huge paste from filling memory. */
const longestPaste = 16_384;

/** The parser waits this long for the rest of an unfinished input. `key` is therefore also the delay of the Esc key. */
const waitMs = { key: 120, sequence: 500, paste: 1000 };

const pattern = (source: string) => new RegExp(source, 'y');
const decode = (bytes: string) => Buffer.from(bytes, 'latin1').toString();

const tail = String.raw`[\x80-\xbf]`;
const character = String.raw`[\x00-\x7f]|[\xc2-\xdf]${tail}|[\xe0-\xef]${tail}{2}|[\xf0-\xf4]${tail}{3}`;
const characterStart = String.raw`[\xc2-\xdf]|[\xe0-\xef]${tail}?|[\xf0-\xf4]${tail}{0,2}`;
const csi = String.raw`(?:\x1b\[|\x9b)`;
const ss3 = String.raw`(?:\x1bO|\x8f)`;
/** This matches an OSC, DCS, SOS, PM or APC string. Ctrl+C, Ctrl+X, Ctrl+Z or a new sequence cuts one short. */
const controlString = String.raw`(?:\x1b[\]PX^_]|[\x90\x98\x9d-\x9f])(?:[\xc2-\xf4]${tail}*|[^\x03\x07\x18\x1a\x1b\x9c\xc2-\xf4])*`;

interface Form {
  readonly pattern: RegExp;
  /** Input that matches a form with no `key` is ignored. */
  key?(...groups: string[]): Key | undefined;
  /** An unfinished form matches up to the end of the input, and is held until more bytes arrive. */
  readonly isUnfinished?: true;
}

const whole = (source: string, key?: Form['key']): Form => ({ pattern: pattern(source), key });
const unfinished = (source: string): Form => ({ pattern: pattern(`(?:${source})$`), isUnfinished: true });

/** The first form that matches is taken. */
const forms: readonly Form[] = [
  whole(String.raw`(?!\x1b)(${character})`, (bytes) => characterKey(decode(bytes))),
  whole(String.raw`\x1b\[200~([^]*?)\x1b\[201~`, pasteKey),
  unfinished(String.raw`\x1b\[200~[^]*`),
  // An X10 mouse report has three bytes after its final character.
  unfinished(String.raw`${csi}M[\x00 -\xff]{0,2}`),
  whole(String.raw`${csi}M[\x00 -\xff]{0,3}`),
  // The Linux console sends these for F1 to F5.
  unfinished(String.raw`${csi}\[`),
  whole(String.raw`${csi}\[[A-E]`),
  // rxvt ends a key with `$`, which is not a final character in the standard.
  whole(String.raw`${csi}(\d+)(\$)`, csiKey),
  whole(`${csi}([ -?]*)([@-~])`, csiKey),
  whole(String.raw`${ss3}([\d;]*)([ -/:<-~])`, ss3Key),
  unfinished(String.raw`${csi}[ -?]*|${ss3}[\d;]*`),
  whole(String.raw`${csi}[ -?]*|${ss3}[\d;]*`),
  // The lookahead takes the whole string at once, so that a failed match is not tried again on less of it.
  unfinished(String.raw`(?=(${controlString}))\1\x1b?`),
  whole(String.raw`${controlString}(?:[\x07\x9c]|\x1b\\)?`),
  unfinished(String.raw`\x1b?(?:${characterStart})|\x1b`),
  whole(String.raw`\x1b(?![\x03\x1a\x1b])(${character})`, (bytes) => altKey(decode(bytes))),
  whole(esc, () => characterKey(esc)),
  whole('[^]'),
];

function pasteKey(bytes: string): Key {
  return { name: 'paste', text: decode(bytes.slice(0, longestPaste)) };
}

function formAt(input: string, position: number): { form: Form; match: RegExpExecArray } | undefined {
  for (const form of forms) {
    form.pattern.lastIndex = position;
    const match = form.pattern.exec(input);
    if (match) return { form, match };
  }
  return undefined;
}

/** Turns a terminal's bytes into keys. The keys are the same wherever the reads divide the bytes. */
export class KeyParser {
  /** This holds the start of a sequence until its end arrives. */
  private held = '';
  private isAfterReturn = false;

  /** Says how long to wait for more bytes before calling `flush`, or `undefined` if no bytes are held. */
  get waitMs(): number | undefined {
    if (this.held === '') return undefined;
    // One or two bytes may be all of Esc or of an Alt key. Ctrl+C may be someone escaping from a broken paste.
    if (this.held.length <= 2 || this.held.includes(ctrlC)) return waitMs.key;
    return this.held.startsWith(pasteStart) ? waitMs.paste : waitMs.sequence;
  }

  read(bytes: Buffer): Key[] {
    const input = this.held + bytes.toString('latin1');
    const keys: Key[] = [];
    let position = 0;
    for (let next = formAt(input, 0); next && !next.form.isUnfinished; next = formAt(input, position)) {
      const [text, ...groups] = next.match;
      const key = next.form.key?.(...groups);
      // Some terminals send CR LF for one Enter.
      if (key && !(text === '\n' && this.isAfterReturn)) keys.push(key);
      this.isAfterReturn = text === '\r';
      position += text.length;
    }
    this.held = input.slice(position);
    if (this.held.length > 2 * longestPaste) {
      this.held = this.held.slice(0, pasteStart.length + longestPaste) + this.held.slice(-pasteEnd.length);
    }
    return keys;
  }

  /** Stops waiting, and reads the held bytes as the Esc key, a paste that lost its end, or a broken sequence. */
  flush(): Key[] {
    const { held } = this;
    this.held = '';
    this.isAfterReturn &&= held === '';
    if (held === esc) return [{ name: 'escape' }];
    if (!held.startsWith(pasteStart)) return [];
    return [held.includes(ctrlC) ? { name: 'ctrl+c' } : pasteKey(held.slice(pasteStart.length))];
  }
}
