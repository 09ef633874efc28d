import { importsOf, isPythonFile } from './code.ts';
import type { Task } from './result.ts';
import type { TextFile } from './run.ts';

export const moduleOf = (name: string) => name.replace(/^.*\//, '').replace(/\.pyw?$/i, '');

const nameHints: Readonly<Record<Task, RegExp>> = {
  dice: /dice|die\b|roll|(?:task|part|q)\W?_?(?:1|one)|^1$/,
  characters: /char|attrib|creat|(?:task|part|q)\W?_?(?:2|two)|^2$/,
  encounter: /encounter|fight|battle|combat|duel|(?:task|part|q)\W?_?(?:3|three)|^3$/,
};

/** Whether the code has the words that an answer to the task would have. */
function suits(task: Task, code: string): boolean {
  const hasAttributes = /strength|skill/i.test(code);
  const fights = hasAttributes && /modif|encounter|dead|die[sd]\b|\/ *5/i.test(code);
  return { dice: !hasAttributes, characters: hasAttributes && !fights, encounter: fights }[task];
}

/** The files of one pupil that may be the answer to a task, likeliest first. */
export function likelyMains(task: Task, files: readonly TextFile[]): string[] {
  const programs = files.filter(({ name }) => isPythonFile(name));
  const imported = programs.flatMap(({ text }) => importsOf(text));
  const scored = programs.map(({ name, text }) => {
    const stem = moduleOf(name).toLowerCase();
    const isForOther =
      Object.values(nameHints).some((hint) => hint.test(stem)) && !nameHints[task].test(stem);
    const signs = [
      [nameHints[task].test(stem), 3],
      [isForOther, -3],
      [suits(task, text), 2],
      [/^(?:main|game|app|run|final)/.test(stem), 1],
      [/old|test|copy|backup|draft/.test(stem), -2],
      [imported.includes(moduleOf(name)), -2],
      [/\binput\b/.test(text), 2],
    ] as const;
    return {
      name,
      isForOther,
      score: signs.reduce((total, [holds, points]) => total + (holds ? points : 0), 0),
    };
  });
  // A file that is named for another task must not be failed at this one, unless there is no other file.
  const possible = scored.some(({ isForOther }) => !isForOther)
    ? scored.filter(({ isForOther }) => !isForOther)
    : scored;
  return possible
    .sort((one, other) => other.score - one.score)
    .slice(0, 3)
    .map(({ name }) => name);
}

/** A file, and those of its neighbours that it imports, however indirectly. */
export function withImports(main: TextFile, neighbours: readonly TextFile[]): TextFile[] {
  const files = new Set([main]);
  for (const { text } of files) {
    const wanted = importsOf(text);
    for (const file of neighbours)
      if (file.name !== main.name && wanted.includes(moduleOf(file.name))) files.add(file);
  }
  return [...files];
}
