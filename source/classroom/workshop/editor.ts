import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join, win32 } from 'node:path';
import type { Lend } from '../../terminal/terminal.ts';

type AtLine = (path: string, line: number) => string[];
const plus: AtLine = (path, line) => [`+${line}`, path];
const colon: AtLine = (path, line) => [`${path}:${line}`];
const option: AtLine = (path, line) => ['--line', `${line}`, path];
const noLine: AtLine = (path) => [path];

const each = (names: string, atLine: AtLine) => names.split(' ').map((name) => [name, atLine] as const);

/** These editors open a window, so the Workshop keeps the terminal. Any other is lent it. */
const windowed = new Map([
  ...each('gedit gvim pluma xed', plus),
  ...each('subl zed', colon),
  ...each('geany kate kwrite mousepad', option),
  ...each('code codium', (path, line) => ['--goto', `${path}:${line}`]),
  ...each('notepad++', (path, line) => [`-n${line}`, path]),
  ...each('gnome-text-editor idle idle3 mu-editor notepad open thonny', noLine),
]);
const inTerminal = new Map(
  each('editor emacs emacsclient hx joe kak mcedit micro nano nvim pico vi vim', plus),
);

/** Given only a Python file, these may run it. */
const runners = /^(?:start|open|xdg-open|explorer|cmd|py|pyw|python[\d.]*w?)$/;

/** A system's own editors, best first. Each is a command, as `EDITOR` would hold it. */
function ownEditors(env: NodeJS.ProcessEnv, platform: string): string[] {
  if (platform === 'win32') return ['notepad'];
  if (platform === 'darwin') return ['open -t'];
  const desktop =
    env.DISPLAY || env.WAYLAND_DISPLAY ? 'gnome-text-editor gedit kate kwrite mousepad xed pluma ' : '';
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return `${desktop}nano editor vi`
    .split(' ')
    .filter((name) => folders.some((folder) => existsSync(join(folder, name))));
}

/** `EDITOR` may hold options after the program, or be a path with spaces in it and no quotes. */
function readCommand(text: string) {
  const command = /\s/.test(text) && existsSync(text) ? `"${text}"` : text;
  const [first = '', quoted] = /^["']([^"']+)["']|^\S+/.exec(command) ?? [];
  const name = win32
    .basename(quoted ?? first)
    .toLowerCase()
    .replace(/\.(?:exe|cmd|bat)$/, '');
  return { command, name, isBare: first === command };
}

export function editorFor(
  path: string,
  line?: number | null,
  env = process.env,
  platform: string = process.platform,
) {
  const chosen = [env.VISUAL, env.EDITOR].flatMap((text) => text?.trim() || []).map(readCommand);
  const editor = [...chosen, ...ownEditors(env, platform).map(readCommand)].find(
    ({ name, isBare }) => !(isBare && runners.test(name)),
  );
  if (!editor) return undefined;
  const atLine = windowed.get(editor.name) ?? inTerminal.get(editor.name) ?? noLine;
  return { ...editor, words: line ? atLine(path, line) : [path], hasWindow: windowed.has(editor.name) };
}

/** A windowed editor that is still running after this many milliseconds has started. */
const timeToStart = 1500;

/** Gives a sentence on what went wrong, or nothing if the file was opened. */
export async function openInEditor(
  path: string,
  line: number | null,
  lend: Lend,
): Promise<string | undefined> {
  const editor = editorFor(path, line);
  if (!editor) return 'No editor was found. Open your file yourself, or set EDITOR to the name of one.';
  const { command, name, words, hasWindow } = editor;
  const isWindows = process.platform === 'win32';
  async function run(): Promise<unknown> {
    const options = { stdio: hasWindow ? 'ignore' : 'inherit', detached: hasWindow && !isWindows } as const;
    // A shell reads the command, as it does for Git. The path is never read as a part of it.
    const child = isWindows
      ? spawn([command, ...words.map((_, nth) => `"%PAVILION_WORD_${nth}%"`)].join(' '), {
          ...options,
          shell: true,
          env: {
            ...process.env,
            ...Object.fromEntries(words.map((word, nth) => [`PAVILION_WORD_${nth}`, word])),
          },
        })
      : spawn('/bin/sh', ['-c', `exec ${command} "$@"`, 'sh', ...words], options);
    if (hasWindow) child.unref();
    const started = new Promise<[number]>(
      (resolve) => hasWindow && setTimeout(resolve, timeToStart, [0]).unref(),
    );
    const [code] = await Promise.race([once(child, 'exit'), started]).catch(() => [1]);
    return code;
  }
  const code = await (hasWindow ? run() : lend(run));
  return code === 0 ? undefined : `The editor "${name}" could not be started, or ended with an error.`;
}
