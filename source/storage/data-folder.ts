import { homedir } from 'node:os';
import { join } from 'node:path';
import { orUndefined } from './file-error.ts';

/** An account in a container may have no home folder. */
export const homeFolder = () => orUndefined(homedir) || undefined;

/**
 * These are the same paths as the env-paths package gives. We cannot use that package, because importing it
 * throws for an account with no home folder. Such an account gets a folder in the current one.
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

/**
 * The data folder is hidden, and a pupil must find these files from an editor. On Windows, HOMESHARE says that the
 * account has a home drive, such as H:, which follows the pupil from one computer to the next.
 */
export function defaultWorkshopFolder(platform = process.platform, env = process.env): string {
  const homeDrive = platform === 'win32' && env.HOMESHARE && env.HOMEDRIVE;
  return join(homeDrive ? `${homeDrive}${env.HOMEPATH || '\\'}` : (homeFolder() ?? '.'), 'dice-workshop');
}
