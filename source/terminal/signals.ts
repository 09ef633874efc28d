/**
 * A write past `ulimit -f` fails with an error that we report, and also raises SIGXFSZ. Node ignores that
 * signal, but libraries that tidy up on exit raise it again, fatally, unless it has another listener.
 */
export function surviveFileSizeLimit(): void {
  if (process.platform !== 'win32') process.on('SIGXFSZ', () => {});
}
