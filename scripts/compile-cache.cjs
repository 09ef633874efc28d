const { mkdirSync, statSync } = require('node:fs');
const nodeModule = require('node:module');
const { dirname, isAbsolute, join } = require('node:path');

const under = (base, ...names) => (base && isAbsolute(base) ? join(base, ...names) : undefined);

/** The user's own cache folder for this program, if the environment names one. */
function cacheFolder({ env, platform } = process) {
  // Windows shows us no owners, so only the user's profile will do there.
  if (platform === 'win32') return under(env.LOCALAPPDATA, 'dice-pavilion', 'Cache');
  if (env.PAVILION_CACHE_DIR) return under(env.PAVILION_CACHE_DIR);
  if (platform === 'darwin') return under(env.HOME, 'Library', 'Caches', 'dice-pavilion');
  return under(env.XDG_CACHE_HOME, 'dice-pavilion') ?? under(env.HOME, '.cache', 'dice-pavilion');
}

/** Node runs what is in the cache, so no other account may be able to write it. An ACL shows in the group bits. */
const isPrivate = ({ uid, mode }) =>
  process.platform === 'win32' || (uid === process.geteuid() && (mode & 0o022) === 0);

/** Makes the folder, but not inside another user's: under sudo, HOME can be theirs. Gives whether it did, or found it. */
function makeFolder(folder) {
  const found = statSync(folder, { throwIfNoEntry: false });
  if (found) return !process.geteuid || [process.geteuid(), 0].includes(found.uid);
  if (folder === dirname(folder) || !makeFolder(dirname(folder))) return false;
  // One at a time, since Node's `recursive` option never returns in a folder such as /proc.
  mkdirSync(folder, { mode: 0o700 });
  return true;
}

/** Node keeps compiled code between runs, from version 22 on. */
function enableCompileCache() {
  const folder = nodeModule.enableCompileCache && cacheFolder();
  try {
    if (folder && makeFolder(folder) && isPrivate(statSync(folder))) nodeModule.enableCompileCache(folder);
  } catch {
    // A cache only saves time, so the program runs without one if its folder cannot be made.
  }
}

module.exports = { cacheFolder, enableCompileCache };
