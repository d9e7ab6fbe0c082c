import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('./packages', import.meta.url));

export default defineConfig({
  resolve: { alias: [{ find: /^@three-ws\/([^/]+)$/, replacement: `${packages}/$1/src/index.ts` }] },
  test: { include: ['packages/*/tests/**/*.test.ts'] },
});
