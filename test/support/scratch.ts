import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { builtProgram, plainEnv } from './program.mjs';

export const shippedScores = 'Ricky,12\nSachin,45\nBrian,2\nMonty,1\n';

/** A folder for one test. The program runs in it, with it as home, and with `data` in it as the data folder. */
export function scratch(files: Record<string, string | Buffer> = {}, parent = tmpdir()) {
  const root = realpathSync(mkdtempSync(join(parent, 'pavilion-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  const path = (name: string) => join(root, name);
  const env = { ...plainEnv, HOME: root, PAVILION_DATA_DIR: path('data') };

  function write(name: string, content: string | Buffer) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  for (const [name, content] of Object.entries(files)) write(name, content);

  /** Runs a command of the built program. */
  function run(...words: string[]) {
    const options = { cwd: root, env, encoding: 'utf8', maxBuffer: 2 ** 27 } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, [builtProgram(), ...words], options);
    return { status, stdout, stderr };
  }

  return {
    root,
    env,
    path,
    write,
    run,
    read: (name: string) => readFileSync(path(name), 'utf8'),
    list: (name = '.') => (existsSync(path(name)) ? readdirSync(path(name)).sort() : []),
    json(...words: string[]) {
      const { status, stdout, stderr } = run(...words, '--json');
      if (status !== 0) throw new Error(`pavilion ${words.join(' ')} exited with ${status}: ${stderr}`);
      return JSON.parse(stdout);
    },
  };
}

export type Scratch = ReturnType<typeof scratch>;
