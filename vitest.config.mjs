import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { swapFor } from './scripts/swaps/index.mjs';

/** The tests get the same swapped packages as the build. */
const asBuilt = {
  name: 'as-built',
  enforce: 'pre',
  resolveId: (name, importer) => importer && swapFor(name, importer),
};

/** These packages import a swapped one, or import one of these. Node would load them with no swap. */
const usersOfSwaps = [/node_modules\/(ink|ink-[\w-]+|cli-truncate|widest-line|wrap-ansi)\//];

const testsIn = (folder) => `${folder}/**/*.test.{ts,tsx}`;
/** `vi.mock` reaches only modules that are loaded after it, so a file that calls it needs a fresh process. */
const isolatedTests = 'test/**/*.isolated.test.{ts,tsx}';
const ownProjects = [isolatedTests, testsIn('test/package'), testsIn('test/corpus')];
const allButSmokeTest = 'test/e2e/!(smoke).test.ts';

/** The pty tests take longest. Started first, they leave no core idle at the end. */
class EndToEndFirst extends BaseSequencer {
  async sort(files) {
    const isEndToEnd = ({ moduleId }) => Number(moduleId.includes('/test/e2e/'));
    return (await super.sort(files)).toSorted((one, other) => isEndToEnd(other) - isEndToEnd(one));
  }
}

const project = (test) => ({
  plugins: [asBuilt],
  // Vite would warn of each source map in Ink that names a file which Ink does not publish.
  logLevel: 'error',
  test: {
    setupFiles: 'test/support/swap-globals.mjs',
    server: { deps: { inline: usersOfSwaps } },
    unstubEnvs: true,
    // Every core has a worker already, so V8 is to collect garbage less often, and to optimise more cheaply.
    execArgv: [
      '--single-threaded-gc',
      '--min-semi-space-size=32',
      '--initial-old-space-size=400',
      '--no-turbo-inlining',
    ],
    // A limit for a hang, on a slow machine. No test waits for a fixed time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    ...test,
  },
});

/** Starting a process and loading XState for each file would take longer than most files' tests. */
const sharing = (test) => project({ isolate: false, ...test });

export default defineConfig({
  test: {
    globalSetup: 'test/support/build.mjs',
    // One more than the cores, since a pty test spends some of its time waiting.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: EndToEndFirst },
    projects: [
      sharing({ name: 'quick', include: [testsIn('test')], exclude: [...ownProjects, allButSmokeTest] }),
      project({ name: 'isolated', include: [isolatedTests] }),
      sharing({ name: 'e2e', include: [testsIn('test/e2e')] }),
      sharing({
        name: 'soak',
        include: [testsIn('test')],
        exclude: ownProjects,
        env: { PAVILION_SOAK: '1' },
      }),
      project({ name: 'corpus', include: [testsIn('test/corpus')] }),
      project({ name: 'package', include: [testsIn('test/package')] }),
    ],
  },
});
