/** V8 refuses bytecode that was saved under other flags than a run starts with, so it is saved first. */
export function setFlagsFromString(flags) {
  launcher.saveCaches();
  require('real:node:v8').setFlagsFromString(flags);
}
