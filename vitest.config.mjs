import { defineConfig } from 'vitest/config';

/** Imports a Python file as its text, as the build does. */
const pythonAsText = {
  name: 'python-as-text',
  transform: (text, path) => (path.endsWith('.py') ? `export default ${JSON.stringify(text)};` : undefined),
};

export default defineConfig({
  plugins: [pythonAsText],
  resolve: { alias: [{ find: /^real:/, replacement: '' }] },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    globalSetup: 'test/support/build.mjs',
    maxWorkers: '100%',
    unstubEnvs: true,
    // A limit for a hang, on a slow machine. No test waits for a fixed time.
    testTimeout: 120_000,
  },
});
