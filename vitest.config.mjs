import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

/** Imports a Python file as its text, as the build does. */
const pythonAsText = {
  name: 'python-as-text',
  transform: (text, path) => (path.endsWith('.py') ? `export default ${JSON.stringify(text)};` : undefined),
};

const everyTest = 'test/**/*.test.{ts,tsx}';
const packageTests = 'test/package/*.test.ts';
const corpusTests = 'test/corpus/*.test.ts';

const testFiles = readdirSync(new URL('test', import.meta.url), { recursive: true })
  .filter((name) => /\.test\.tsx?$/.test(name))
  .map((name) => `test/${name.replaceAll('\\', '/')}`);
const testsThatHave = (pattern) =>
  testFiles.filter((path) => pattern.test(readFileSync(new URL(path, import.meta.url), 'utf8')));

/** A mock reaches only modules that are loaded after it, so these files each need a fresh process. */
const testsWithMocks = testsThatHave(/\bvi\.(do)?mock\(/i);

/** The pty tests take longest. Started first, they leave no core idle at the end. */
class TerminalFirst extends BaseSequencer {
  async sort(files) {
    const isTerminal = ({ moduleId }) => Number(moduleId.includes('/test/e2e/'));
    return (await super.sort(files)).toSorted((one, other) => isTerminal(other) - isTerminal(one));
  }
}

const project = (test) => ({
  plugins: [pythonAsText],
  resolve: { alias: [{ find: /^real:/, replacement: '' }] },
  test: {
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

export default defineConfig({
  test: {
    globalSetup: 'test/support/build.mjs',
    // One more than the cores, since a pty test spends some of its time waiting.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: TerminalFirst },
    projects: [
      // Starting a process and loading XState for each file would take longer than most files' tests.
      project({
        name: 'shared',
        isolate: false,
        include: [everyTest],
        exclude: [...testsWithMocks, packageTests, corpusTests],
      }),
      project({ name: 'isolated', include: testsWithMocks }),
      project({ name: 'package', include: [packageTests] }),
      project({ name: 'soak', include: testsThatHave(/support\/soak\.ts/), env: { PAVILION_SOAK: '1' } }),
      project({ name: 'corpus', include: [corpusTests] }),
    ],
  },
});
