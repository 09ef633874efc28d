import { spawnSync } from 'node:child_process';
import { chmodSync, chownSync, existsSync, type Stats, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { tryTo } from './file-error.ts';
import { makeFolder } from './make-folder.ts';

// These functions decide which accounts may use the files that we make. Some disks have neither owners nor
// permissions, so a failure to set them is ignored.

/** A file is shared if other accounts may write it. An ACL that grants writing shows as the group's write bit. */
export const isShared = ({ mode }: Stats) => (mode & 0o022) !== 0;

/** Only root can change a file's owner, so any other account copies just the group and the permissions. */
export function copyAccess(path: string, { uid, gid, mode }: Stats): void {
  if (!tryTo(() => chownSync(path, uid, gid))) tryTo(() => chownSync(path, -1, gid));
  tryTo(() => chmodSync(path, mode & 0o777));
}

/** A new file or folder must be writable by all who can write its parent, or our umask would lock classmates out. */
export function shareLikeFolder(path: string): void {
  const [folder, made] = [statSync(dirname(path)), statSync(path)];
  if (!isShared(folder)) return;
  const hasGroup = made.gid === folder.gid || tryTo(() => chownSync(path, -1, folder.gid));
  // If we are not in the folder's group, an ACL let us in, and Node cannot copy an ACL. Opening the file to all
  // is then safe, provided that strangers cannot enter the folder.
  const isForAll = (folder.mode & 0o002) !== 0 || (!hasGroup && (folder.mode & 0o001) === 0);
  const granted = (hasGroup ? 0o070 : 0) | (isForAll ? 0o077 : 0);
  const mode = made.isDirectory() ? granted | (folder.mode & 0o3000) : granted & 0o666;
  tryTo(() => chmodSync(path, (made.mode & 0o7777) | mode));
}

/** Each missing folder on the path is made as open to classmates as its parent. */
export function makeSharedFolder(folder: string): void {
  if (!existsSync(dirname(folder)) && dirname(folder) !== folder) makeSharedFolder(dirname(folder));
  if (makeFolder(folder)) shareLikeFolder(folder);
}

/** Node cannot read an ACL, but `ls` shows one as a sign after the permissions. A dot means only SELinux. */
function mayHaveAcl(file: string): boolean {
  const { stdout } = spawnSync('/bin/ls', ['-ld', file], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  return !/^-[-\w]{9}[ .]/.test(stdout ?? '');
}

/** Renaming a new file over this one is safe only if that would lose no owner, group, hard link or ACL. */
export function isReplaceable(file: string, stats: Stats): boolean {
  const isOurs = stats.uid === process.geteuid?.() && stats.gid === process.getegid?.();
  return isOurs && !isShared(stats) && stats.nlink === 1 && !mayHaveAcl(file);
}
