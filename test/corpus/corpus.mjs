import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Every program here is model-written and model-labelled.
//
// programs/TASK/STYLE.py holds one program. It should pass, unless it has a line `#= fail` or `#= unsure`.
// Each of these lines makes a relative of it, which should fail unless a verdict follows its name:
//   #: NAME: old => new && old => new
//   #: NAME pass: old => new
// Every `old` is replaced. `\n` is a line break, and `\\n` is Python's own `\n`.
// A program in several files starts each with `#+ FILE`. programs/unrelated/ holds homework that answers no task.

/** The faults that ten styles of each task are all given, and the rules of which at least one must then fail. */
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

const corpus = fileURLToPath(new URL('programs', import.meta.url));
const unescaped = (text) => text.replace(/\\(\\?)n/g, (_, kept) => (kept ? '\\n' : '\n'));

function plant(code, changes) {
  return changes.split(' && ').reduce((text, change) => {
    const [old, replacement] = change.split(/ =>(?: |$)/).map(unescaped);
    if (!text.includes(old)) throw new Error(`There is no "${old}" to replace`);
    return text.replaceAll(old, () => replacement);
  }, code);
}

/** Each of a task's programs, followed by its relatives. A fresh set can be read from a folder of its own. */
export function programsOf(task, folder = corpus) {
  return readdirSync(join(folder, task)).flatMap((file) => {
    const text = readFileSync(join(folder, task, file), 'utf8');
    const style = file.replace('.py', '');
    const code = text.replace(/^#[:=] .*\n/gm, '');
    const relatives = [...text.matchAll(/^#: ([\w-]+)(?: (\w+))?: (.*)$/gm)].map(
      ([, fault, truth = 'fail', changes]) => ({
        name: `${style}.${fault}`,
        truth,
        style,
        fault,
        code: plant(code, changes),
      }),
    );
    return [{ name: style, truth: /^#= (\w+)/m.exec(text)?.[1] ?? 'pass', style, code }, ...relatives];
  });
}

/** The styles that are given every one of `plantedFaults`, each followed by those relatives. */
export function plantedOf(task) {
  const programs = programsOf(task);
  const faultsOf = (style) => programs.flatMap((each) => (each.style === style && each.fault) || []);
  return programs.filter(({ style }) => faultsOf(style).join() === Object.keys(plantedFaults[task]).join());
}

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
