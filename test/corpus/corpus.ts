import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// A style is a correct answer, followed by lines that plant faults in it:
//   #: NAME: old => new && old => new
// Every `old` is replaced. `\n` is a line break, and `\\n` is Python's own `\n`.

/** The faults that every style of a task is given, and the rules of which at least one must then fail. */
export const plantedFaults = {
  dice: {
    'never-top': ['dice'],
    zero: ['dice'],
    'wrong-die': ['dice'],
    once: ['repeats'],
    'fixed-die': ['repeats'],
    'any-die': ['other dice'],
    'no-die': ['die shown'],
    'no-score': ['score shown'],
    crash: ['runs'],
  },
  characters: {
    unrounded: ['formula'],
    nearest: ['formula'],
    'no-ten': ['formula'],
    'upside-down': ['formula'],
    'wrong-die': ['dice'],
    shared: ['dice'],
    'no-file': ['file'],
    'lost-value': ['file'],
    'no-names': ['file'],
    crash: ['runs'],
  },
  encounter: {
    'no-death': ['death'],
    'lives-at-0': ['death'],
    'skill-from-strength': ['skill'],
    'no-floor': ['skill floor'],
    undivided: ['strength', 'skill'],
    'no-gain': ['strength', 'skill'],
    signed: ['strength', 'skill'],
    'tie-wins': ['tie'],
    'wrong-die': ['dice'],
    crash: ['runs'],
  },
};

const folder = fileURLToPath(new URL('.', import.meta.url));
const unescaped = (text: string) => text.replace(/\\(\\?)n/g, (_, kept) => (kept ? '\\n' : '\n'));

function plant(code: string, changes: string) {
  return changes.split(' && ').reduce((text, change) => {
    const [old, replacement] = `${change} `.split(' => ').map(unescaped);
    if (!text.includes(old)) throw new Error(`There is no "${old}" to replace`);
    return text.replaceAll(old, () => replacement.slice(0, -1));
  }, code);
}

/** Each style of a task, correct and with each of its faults. */
export function programsOf(task: string) {
  return readdirSync(join(folder, task)).flatMap((file) => {
    const text = readFileSync(join(folder, task, file), 'utf8');
    const style = file.replace('.py', '');
    const code = text.replace(/^#: .*\n/gm, '');
    const faulty = [...text.matchAll(/^#: ([\w-]+): (.*)$/gm)].map(([, fault, changes]) => ({
      name: `${style}.${fault}`,
      style,
      fault,
      code: plant(code, changes),
    }));
    return [{ name: style, style, fault: undefined, code }, ...faulty];
  });
}

/**
 * Single programs that are awkward to mark, each under a line `#@ NAME: TRUTH`. The truth is `pass`, `fail`, or
 * `unsure` where only that is right.
 */
export function odditiesOf(task: string) {
  const text = readFileSync(join(folder, `odd-${task}.py`), 'utf8');
  return [...text.matchAll(/^#@ ([\w-]+): (\w+)\n((?:(?!#@).*\n)*)/gm)].map(([, name, truth, code]) => ({
    name,
    truth,
    code,
  }));
}

export function writeClass(to: string, programs: readonly { name: string; code: string }[]) {
  mkdirSync(to, { recursive: true });
  for (const { name, code } of programs) writeFileSync(join(to, `${name}.py`), code);
}
