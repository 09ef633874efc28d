import { homedir } from 'node:os';
import { join } from 'node:path';
import { codeOf } from './file-error.ts';

/** An account in a container may have no home folder. */
export function homeFolder(): string | undefined {
  try {
    return homedir() || undefined;
  } catch (error) {
    if (codeOf(error)) return undefined;
    throw error;
  }
}

/**
 * The system's own place for our data, or with no home, a folder in the current one. These are the paths of the
 * env-paths package, which cannot even be imported without a home.
 */
export function defaultDataFolder(platform = process.platform, env = process.env): string {
  const inHome = (...folders: string[]) => {
    const home = homeFolder();
    return home ? join(home, ...folders) : '.';
  };
  if (platform === 'darwin') return join(inHome('Library', 'Application Support'), 'dice-pavilion');
  if (platform === 'win32')
    return join(env.LOCALAPPDATA || inHome('AppData', 'Local'), 'dice-pavilion', 'Data');
  return join(env.XDG_DATA_HOME || inHome('.local', 'share'), 'dice-pavilion');
}
