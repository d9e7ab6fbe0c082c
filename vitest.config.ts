import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('./packages', import.meta.url));
const GATE_TESTS = 'packages/gate/tests/**/*.test.ts';
const LIVE_TESTS = 'packages/*/tests/**/*-live.test.ts';

export default defineConfig({
  resolve: { alias: [{ find: /^@three-ws\/([^/]+)$/, replacement: `${packages}/$1/src/index.ts` }] },
  test: {
    globalSetup: 'scripts/test-setup.mjs',
    // Generous, so that a busy machine is slow and not red.
    testTimeout: 120_000,
    hookTimeout: 600_000,
    teardownTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
    coverage: { include: ['packages/gate/src/**'], reporter: ['text'], skipFull: true, thresholds: { branches: 92 } },
    projects: [
      { extends: true, test: { name: 'gate', include: [GATE_TESTS] } },
      {
        extends: true,
        test: { name: 'unit', include: ['packages/*/tests/**/*.test.ts'], exclude: [GATE_TESTS, LIVE_TESTS] },
      },
      {
        extends: true,
        // They share one house, so they run one file at a time, after the unit tests.
        test: { name: 'live', include: [LIVE_TESTS], fileParallelism: false, sequence: { groupOrder: 1 } },
      },
    ],
  },
});
