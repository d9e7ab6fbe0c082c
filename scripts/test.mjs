// `npm test`: lint, types and every test, on a house of its own. Arguments go to vitest, and skip the other checks.
import { buildAll, install, pnpm } from './bootstrap.mjs';

const chosen = process.argv.slice(2);
const exec = (...args) => pnpm(['exec', ...args], { stdout: 1, env: { HOME_LIVE: '1' } });

install();
if (chosen.length > 0) {
  exec('vitest', 'run', ...chosen);
} else {
  exec('biome', 'check', '.');
  exec('tsc');
  exec('tsc', '--noEmit', '--project', 'packages/gate');
  exec('knip');
  buildAll();
  // Only the gate is measured, and only by its own tests, so that nothing else runs instrumented.
  exec('vitest', 'run', '--coverage', '--project', 'gate');
  exec('vitest', 'run', '--project', 'unit', '--project', 'live');
}
