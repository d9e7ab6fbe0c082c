// `npm run bench`. The benchmark is TypeScript, so that it can start things with the tests' own helpers.
import { join } from 'node:path';
import { buildAll, root } from './bootstrap.mjs';

buildAll();
const { register } = await import('tsx/esm/api');
register({ tsconfig: join(root, 'scripts/bench/tsconfig.json') });
const { main } = await import('./bench/main.ts');
process.exitCode = await main(process.argv.slice(2));
