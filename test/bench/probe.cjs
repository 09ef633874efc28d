// Loaded before a program under measure. It reports at exit, and whenever it is sent SIGUSR2.
const { createHook } = require('node:async_hooks');
const { appendFileSync } = require('node:fs');

let timersRun = 0;
const timers = new Set();

function report() {
  globalThis.gc?.();
  const { maxRSS } = process.resourceUsage();
  // V8 goes on compiling hot functions for thousands of keys. That is not data that the program holds.
  const code = require('node:v8').getHeapCodeStatistics();
  const data = process.memoryUsage().heapUsed - code.code_and_metadata_size - code.bytecode_and_metadata_size;
  const line = { peakMb: maxRSS / 1024, heapMb: data / 2 ** 20, timersRun };
  appendFileSync(process.env.PROBE_FILE, `${JSON.stringify(line)}\n`);
}

if (process.env.PROBE_TIMERS) {
  createHook({
    init: (id, type) => (type === 'Timeout' || type === 'Immediate') && timers.add(id),
    before: (id) => timers.has(id) && timersRun++,
  }).enable();
}
process.on('SIGUSR2', report).on('exit', report);
