import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: [{ find: /^real:/, replacement: '' }] },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    globalSetup: 'test/support/build.mjs',
    maxWorkers: '100%',
    // A limit for a hang, on a slow machine. No test waits for a fixed time.
    testTimeout: 120_000,
  },
});
