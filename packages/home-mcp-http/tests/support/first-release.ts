import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder, checkout, exclusively, progress } from '@three-ws/home-test-instance';
import { run } from './programs';

/** Release 0.1.0. */
const COMMIT = 'e9a2bc5';

/** For the name of a test that needs it, and is skipped in a shallow clone or a copy without history. */
export const whyNoFirstRelease =
  spawnSync('git', ['-C', checkout, 'cat-file', '-e', `${COMMIT}^{commit}`]).status === 0
    ? ''
    : ` (SKIPPED: this clone lacks commit ${COMMIT})`;

/** Builds release 0.1.0 from this repository's history, once. Only its own commands and lockfile are used. */
export async function firstRelease() {
  const folder = cacheFolder(`release-${COMMIT}`);
  const [source, tarballs] = [join(folder, 'source'), join(folder, 'tarballs')];
  await exclusively(folder, async () => {
    if (existsSync(tarballs)) return;
    progress(`Building release 0.1.0 into ${folder}.`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(source, { recursive: true });
    await run('git', ['-C', checkout, 'archive', '--output', join(folder, 'source.tar'), COMMIT]);
    await run('tar', ['-xf', join(folder, 'source.tar'), '-C', source]);
    const script = `const { build, pnpm } = await import('./scripts/bootstrap.mjs');
      build('home-mcp-http', 'home-link');
      pnpm(['--filter=@three-ws/home-mcp-http', 'pack', '--pack-destination', '../packed']);`;
    await run(process.execPath, ['--input-type=module', '--eval', script], { cwd: source });
    renameSync(join(folder, 'packed'), tarballs);
  });
  return {
    server: join(source, 'packages/home-mcp-http/dist/index.js'),
    link: join(source, 'packages/home-link/dist/index.js'),
    tarball: join(tarballs, String(readdirSync(tarballs)[0])),
  };
}
