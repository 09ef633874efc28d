/** The bundled code asks this global only for the time. Node's own loads all of `perf_hooks` first. */
export const performance = { now: () => 1000 * process.uptime() };
