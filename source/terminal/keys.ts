const escapeKey = '\x1b';
export const interruptKey = '\x03';
export const suspendKey = '\x1a';

const sequence = String.raw`${escapeKey}(?:\[\[[A-E]|\[[0-?]*[ -/]*[@-~]|O[A-DFHMP-S])`;
const token = new RegExp(String.raw`${sequence}|\r\n|[^]`, 'gu');
const unfinished = new RegExp(String.raw`${escapeKey}(?:\[[0-?]*[ -/]*|O)?$`);

/** The spelling of a key that Ink reads rightly. Nothing for a key that means nothing here. */
function standardise(key: string): string | undefined {
  if (/^[\r\n]/.test(key) || key === `${escapeKey}OM`) return '\r';
  // Ink would report this one as Delete.
  if (key === '\x7f' || key === '\b') return '\b';
  if (key === escapeKey || key === interruptKey || key === suspendKey) return key;
  if (!key.startsWith(escapeKey)) return /\p{Cc}/u.test(key) ? undefined : key;
  const [, arrow, numbered] = /^.(?:[[O][\d;]*([A-DFH])|\[([13-8]~))$/.exec(key) ?? [];
  return (arrow ?? numbered) && `${escapeKey}[${arrow ?? numbered}`;
}

export const splitKeys = (text: string) => (text.match(token) ?? []).flatMap((key) => standardise(key) ?? []);

/** Parts off the start of an escape sequence whose end may be in the next read. */
export function holdBack(text: string): [ready: string, held: string] {
  const held = unfinished.exec(text)?.[0] ?? '';
  return [text.slice(0, text.length - held.length), held];
}
