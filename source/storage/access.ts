import { spawnSync } from 'node:child_process';
import { chmodSync, chownSync, existsSync, type Stats, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { tryTo } from './file-error.ts';
import { makeFolder } from './make-folder.ts';

// Who may use the files that we make. Some disks have neither owners nor modes, so each step may fail.

/** Whether other accounts may write it. An ACL that lets anybody write shows as the group's write bit. */
export const isShared = ({ mode }: Stats) => (mode & 0o022) !== 0;

/** Only root can give a file away, but a classmate can keep its group. */
export function copyAccess(path: string, { uid, gid, mode }: Stats): void {
  if (!tryTo(() => chownSync(path, uid, gid))) tryTo(() => chownSync(path, -1, gid));
  tryTo(() => chmodSync(path, mode & 0o777));
}

/** Lets whoever may write in a folder write this new file or folder in it, whatever our umask. */
export function shareLikeFolder(path: string): void {
  const [folder, made] = [statSync(dirname(path)), statSync(path)];
  if (!isShared(folder)) return;
  const hasGroup = made.gid === folder.gid || tryTo(() => chownSync(path, -1, folder.gid));
  // Outside the folder's group, an ACL let us in. We cannot copy it, but a closed folder keeps strangers out.
  const isForAll = (folder.mode & 0o002) !== 0 || (!hasGroup && (folder.mode & 0o001) === 0);
  const granted = (hasGroup ? 0o070 : 0) | (isForAll ? 0o077 : 0);
  const mode = made.isDirectory() ? granted | (folder.mode & 0o3000) : granted & 0o666;
  tryTo(() => chmodSync(path, (made.mode & 0o7777) | mode));
}

/** Makes a folder and those above it, each as open to classmates as its parent. */
export function makeSharedFolder(folder: string): void {
  if (!existsSync(dirname(folder)) && dirname(folder) !== folder) makeSharedFolder(dirname(folder));
  if (makeFolder(folder)) shareLikeFolder(folder);
}

/** Node cannot see an ACL, but `ls` marks one after the permissions. A full stop there is only SELinux. */
function mayHaveAcl(file: string): boolean {
  const { stdout } = spawnSync('/bin/ls', ['-ld', file], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  return !/^-[-\w]{9}[ .]/.test(stdout ?? '');
}

/** Whether a new file of ours would be the same to everybody as this one, so that a rename loses nothing. */
export function isReplaceable(file: string, stats: Stats): boolean {
  const isOurs = stats.uid === process.geteuid?.() && stats.gid === process.getegid?.();
  return isOurs && !isShared(stats) && stats.nlink === 1 && !mayHaveAcl(file);
}
