const { mkdirSync, statSync } = require('node:fs');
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

/** Bytecode is run unchecked, so no other account may be able to write it. An ACL shows in the group bits. */
const isPrivate = ({ uid, mode }) =>
  process.platform === 'win32' || (uid === process.geteuid() && (mode & 0o022) === 0);

/** Makes the folder, but not inside another user's: under sudo, HOME can be theirs. Gives whether it is private. */
function makePrivate(folder) {
  const missing = [];
  let nearest = folder;
  for (
    ;
    !statSync(nearest, { throwIfNoEntry: false }) && nearest !== dirname(nearest);
    nearest = dirname(nearest)
  )
    missing.unshift(nearest);
  if (process.geteuid && ![process.geteuid(), 0].includes(statSync(nearest).uid)) return false;
  // One at a time, since Node's `recursive` option never returns in a folder such as /proc.
  for (const each of missing) mkdirSync(each, { mode: 0o700 });
  return isPrivate(statSync(folder));
}

module.exports = { cacheFolder, isPrivate, makePrivate };
