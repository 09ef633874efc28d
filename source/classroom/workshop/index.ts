// actor.ts loads these when the Workshop opens, so that the app's first frame does not wait for them.

export { readLessons, survey } from './progress.ts';
export { startAgain, writeStarter } from './starters.ts';
export { startPython } from './warm-python.ts';
export { watch } from './watch.ts';
export { readWork } from './work.ts';
