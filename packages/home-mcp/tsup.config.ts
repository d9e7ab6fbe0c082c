import { defineConfig } from 'tsup';
import { command } from '../../tsup.base';

export default defineConfig({
  ...command,
  esbuildOptions(options) {
    options.alias = { '@modelcontextprotocol/server/_shims': './src/sdk-shims.ts' };
  },
});
