import { chmodSync, chownSync, mkdirSync } from 'node:fs';
import { playerIn, quickScratch } from './store.ts';

/** Only root can act as other accounts. */
export const isRoot = process.getuid?.() === 0;
export const [teacher, classGroup] = [40_000, 40_999];

/** Runs the work as an account that has a group of its own, is in the class's too, and keeps new files private. */
export function as<T>(uid: number, work: () => T): T {
  const [groups, gid, umask] = [process.getgroups(), process.getegid(), process.umask(0o077)];
  process.setgroups([classGroup]);
  process.setegid(uid);
  process.seteuid(uid);
  try {
    return work();
  } finally {
    process.seteuid(0);
    process.setegid(gid);
    process.setgroups(groups);
    process.umask(umask);
  }
}

/** A scratch folder with `share` in it. Where we are root, that belongs to the teacher and the class's group. */
export function classroom(mode: number) {
  const folder = quickScratch();
  const give = (name: string, uid: number, gid: number, permissions: number) => {
    if (isRoot) chownSync(folder.path(name), uid, gid);
    chmodSync(folder.path(name), permissions);
    return folder.path(name);
  };
  chmodSync(folder.root, 0o755);
  mkdirSync(folder.path('share'));
  give('share', teacher, classGroup, mode);
  return {
    ...folder,
    teachersFile(name: string, text: string, permissions: number) {
      folder.write(`share/${name}`, text);
      return give(`share/${name}`, teacher, classGroup, permissions);
    },
    pupil(nth: number, share = 'share') {
      const uid = teacher + 1 + nth;
      mkdirSync(folder.path(`home${nth}`), { recursive: true });
      give(`home${nth}`, uid, uid, 0o700);
      return { uid, ...playerIn(folder, `home${nth}`, `${share}/scores.txt`, `${share}/roster.csv`) };
    },
  };
}
