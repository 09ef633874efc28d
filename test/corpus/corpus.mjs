import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Every program here is model-written and model-labelled.
//
// In styles/ and each blind set, a file is a correct answer, followed by lines that each plant one fault:
//   #: NAME: old => new && old => new
// Every `old` is replaced. `\n` is a line break, and `\\n` is Python's own `\n`.
// An answer in several files starts each with `#+ FILE`.
//
// In odd/, a file holds single programs that are awkward to mark, each under a line `#@ NAME: VERDICT`.
// A line `#: NAME VERDICT: old => new` after one makes a relative of it, which has its own verdict.
// odd/unrelated.py holds other homework, which answers no task.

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

export const sets = ['styles', 'odd', 'blind-1', 'blind-2', 'blind-3', 'blind-4', 'blind-5'];

const folder = fileURLToPath(new URL('.', import.meta.url));
const read = (...path) => readFileSync(join(folder, ...path), 'utf8');
const unescaped = (text) => text.replace(/\\(\\?)n/g, (_, kept) => (kept ? '\\n' : '\n'));

function plant(code, changes) {
  return changes.split(' && ').reduce((text, change) => {
    const [old, replacement] = change.split(/ =>(?: |$)/).map(unescaped);
    if (!text.includes(old)) throw new Error(`There is no "${old}" to replace`);
    return text.replaceAll(old, () => replacement);
  }, code);
}

function stylesOf(set, task) {
  return readdirSync(join(folder, set, task)).flatMap((file) => {
    const text = read(set, task, file);
    const style = file.replace('.py', '');
    const code = text.replace(/^#: .*\n/gm, '');
    const faulty = [...text.matchAll(/^#: ([\w-]+): (.*)$/gm)].map(([, fault, changes]) => ({
      name: `${style}.${fault}`,
      truth: 'fail',
      style,
      fault,
      code: plant(code, changes),
    }));
    return [{ name: style, truth: 'pass', style, code }, ...faulty];
  });
}

const oddOf = (task) =>
  [...read('odd', `${task}.py`).matchAll(/^#@ ([\w-]+): (\w+)\n((?:(?!#@).*\n)*)/gm)].flatMap(
    ([, name, truth, text]) => {
      const code = text.replace(/^#: .*\n/gm, '');
      const relatives = [...text.matchAll(/^#: ([\w-]+) (\w+): (.*)$/gm)].map(
        ([, change, verdict, changes]) => ({
          name: `${name}.${change}`,
          truth: verdict,
          code: plant(code, changes),
        }),
      );
      return [{ name, truth, code }, ...relatives];
    },
  );

export const programsOf = (set, task) => (set === 'odd' ? oddOf(task) : stylesOf(set, task));

/** Writes a file for each program, or a folder for one that has several. */
export function writeClass(to, programs) {
  for (const { name, code } of programs) {
    const parts = [...code.matchAll(/^#\+ (.+)\n((?:(?!#\+).*\n)*)/gm)].map(([, file, text]) => [
      `${name}/${file}`,
      text,
    ]);
    for (const [file, text] of parts.length > 0 ? parts : [[`${name}.py`, code]]) {
      mkdirSync(dirname(join(to, file)), { recursive: true });
      writeFileSync(join(to, file), text);
    }
  }
}
