// actor.ts loads these when the Workshop opens, so that the app's first frame does not wait for them.

export { readWork } from '../../marker/index.ts';
export { openInEditor } from './editor.ts';
export { readLessons, survey } from './progress.ts';
export { carryOver, startAgain, writeStarter } from './starters.ts';
export { keepTest } from './test-table.ts';
export { startPython } from './warm-python.ts';
export { watch } from './watch.ts';
