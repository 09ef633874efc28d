import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { plainEnv } from '../../support/program.mjs';
import type { Scratch } from '../../support/scratch.ts';

/** npm's own settings are kept, less those that `npm run` adds for this package. */
export const npmEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^npm_(package|lifecycle|command|execpath|node_execpath|config_(local_|global_)?prefix)/.test(name),
    ),
  ),
  npm_config_audit: 'false',
  npm_config_prefer_offline: 'true',
  PAVILION_CACHE_DIR: plainEnv.PAVILION_CACHE_DIR,
};

export const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, env: npmEnv, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });

/** Installs a release of npm or Node in the scratch folder, and gives the folder of its commands. */
export function fetchTool(folder: Scratch, name: 'npm' | 'node', version: string): string {
  const home = `${name}-${version}`;
  // The `node` package fetches its executable in an install script.
  folder.write(`${home}/package.json`, JSON.stringify({ allowScripts: { node: true } }));
  run(folder.path(home), 'npm', 'install', `${name}@${version}`);
  return folder.path(`${home}/node_modules/.bin`);
}

export const filesIn = (folder: string) => readdirSync(folder, { recursive: true, encoding: 'utf8' });
export const stateOf = (folder: string) =>
  filesIn(folder).map((file) => `${file} ${statSync(join(folder, file)).mtimeMs}`);
