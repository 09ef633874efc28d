export interface Key {
  /**
   * Names look like `up`, `pageDown`, `ctrl+w`, `alt+backspace` and `paste`. A printable character is its
   * own name, in lower case and in its plain form, so `J` is `j` and a full-width `１` is `1`.
   */
  readonly name: string;
  /** Only a printable character and a paste have text to type. */
  readonly text?: string;
  /** A key has this only if it may be a held key's repeat. The answer can take an eighth of a second. */
  isHeld?(): Promise<boolean>;
}

type Names = Readonly<Record<string, string>>;

const controlKeys: Names = {
  '\b': 'backspace',
  '\t': 'tab',
  '\n': 'enter',
  '\r': 'enter',
  '\x1b': 'escape',
  '\x7f': 'backspace',
};
const letteredKeys: Names = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  F: 'end',
  H: 'home',
  Z: 'shift+tab',
};
const numberedKeys: Names = {
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'pageUp',
  6: 'pageDown',
  7: 'home',
  8: 'end',
};

/** A terminal sends the modifier keys as the sum of these bits, plus one. */
const shift = 1;
const alt = 2;
const ctrl = 4;
const meta = 8;
const modifiersIn = (parameter = '1') => Math.max(0, Number(parameter) - 1);
const rxvtModifiers: Readonly<Record<string, number>> = { $: shift, '^': ctrl, '@': ctrl | shift };

/** Shift is left out of the name, since nothing here tells Shift+Up from Up. */
function modified(key: Key | undefined, modifiers: number): Key | undefined {
  const prefix = (modifiers & ctrl ? 'ctrl+' : '') + (modifiers & (alt | meta) ? 'alt+' : '');
  return key && prefix ? { name: prefix + key.name } : key;
}

const named = (name: string | undefined) => (name === undefined ? undefined : { name });

export function characterKey(character: string): Key | undefined {
  const code = character.charCodeAt(0);
  if (character in controlKeys) return named(controlKeys[character]);
  if (code >= 1 && code <= 26) return { name: `ctrl+${String.fromCharCode(code + 0x60)}` };
  if (/[\p{Cc}\p{Cs}\ufffd]/u.test(character)) return undefined;
  return { name: character.normalize('NFKC').toLowerCase(), text: character };
}

export const altKey = (character: string) => modified(characterKey(character), alt);

/** Decodes a key sent as its code point, which happens if another program left the terminal in an extended mode. */
function codedKey(code: number, modifiers: number): Key | undefined {
  // From U+E000 on, the codes stand for keys such as Shift itself.
  return code < 0xe000 ? modified(characterKey(String.fromCharCode(code)), modifiers) : undefined;
}

/** Decodes a sequence that starts with `ESC [`. A terminal's report, such as a cursor position, gives `undefined`. */
export function csiKey(parameters: string, final: string): Key | undefined {
  if (!/^[\d;]*$/.test(parameters)) return undefined;
  const [first = '', second, third] = parameters.split(';');
  if (final === 'u') return codedKey(Number(first), modifiersIn(second));
  if (final === '~' && first === '27') return codedKey(Number(third), modifiersIn(second));
  if (third !== undefined) return undefined;
  if ('~$^@'.includes(final))
    return modified(named(numberedKeys[first]), rxvtModifiers[final] ?? modifiersIn(second));
  if (second !== undefined && Number(first) > 1) return undefined;
  // rxvt sends Shift and an arrow in lower case.
  const letter = /^[a-d]$/.test(parameters + final) ? final.toUpperCase() : final;
  return modified(named(letteredKeys[letter]), modifiersIn(second ?? first));
}

/** Decodes a sequence that starts with `ESC O`, which the arrows and the keypad send in application mode. */
export function ss3Key(parameters: string, final: string): Key | undefined {
  // rxvt sends Ctrl and an arrow in lower case.
  if (/[a-d]/.test(final)) return modified(csiKey('', final), ctrl);
  if (/[A-DFH]/.test(final)) return csiKey(parameters, final);
  if (final === 'X') return characterKey('=');
  // The keypad adds 64 to each character's code, so it sends `q` for 1 and `M` for Enter.
  return /[IMj-y]/.test(final) ? characterKey(String.fromCharCode(final.charCodeAt(0) - 64)) : undefined;
}
