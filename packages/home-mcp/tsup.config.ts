import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { build, defineConfig, type Options } from 'tsup';
import { command } from '../../tsup.base';

const shared = {
  ...command,
  esbuildOptions(options) {
    options.alias = { '@modelcontextprotocol/server/_shims': './src/start/sdk-shims.ts' };
  },
} satisfies Options;

const clientInfo = { name: 'build', version: '1' };
const FIRST_REQUESTS = [
  { method: 'initialize', params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo } },
  { method: 'tools/list' },
  { method: 'tools/call', params: { name: 'home_overview' } },
].map((request, id) => `${JSON.stringify({ jsonrpc: '2.0', id, ...request })}\n`);

/** Builds the command, then the bundle that it usually runs, then that bundle's code cache: see `src/start`. */
export default defineConfig({
  ...shared,
  async onSuccess() {
    const more = { ...shared, config: false, clean: false, silent: true, splitting: false, banner: {} };
    await build({ ...more, entry: ['src/start/house-only.ts'], format: 'cjs' });
    await build({ ...more, entry: ['src/start/save-code-cache.ts'] });
    const input = FIRST_REQUESTS.join('');
    execFileSync(process.execPath, ['dist/save-code-cache.js'], { input, env: {}, stdio: 'pipe' });
    rmSync('dist/save-code-cache.js');
  },
});
