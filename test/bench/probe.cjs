// Loaded before a program under measure. It reports at exit, and whenever it is sent SIGUSR2.
const { createHook } = require('node:async_hooks');
const { appendFileSync } = require('node:fs');

let timersRun = 0;
const timers = new Set();

function report() {
  globalThis.gc?.();
  const { maxRSS } = process.resourceUsage();
  const line = { peakMb: maxRSS / 1024, heapMb: process.memoryUsage().heapUsed / 2 ** 20, timersRun };
  appendFileSync(process.env.PROBE_FILE, `${JSON.stringify(line)}\n`);
}

if (process.env.PROBE_TIMERS) {
  createHook({
    init: (id, type) => (type === 'Timeout' || type === 'Immediate') && timers.add(id),
    before: (id) => timers.has(id) && timersRun++,
  }).enable();
}
process.on('SIGUSR2', report).on('exit', report);
