import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { builtBin } from '../src';

describe('on a machine with nothing but Node', () => {
  let home;
  beforeEach(() => {
    home = mkdtempSync(join(tmpdir(), 'bare-machine-'));
  });
  afterEach(() => rmSync(home, { recursive: true }));

  function run(...args) {
    const script = `
      const { runCommandLine } = await import(${JSON.stringify(pathToFileURL(builtBin('home-test-instance')))});
      process.exitCode = await runCommandLine(${JSON.stringify(args)});`;
    const env = { PATH: home, HOME_TEST_CACHE: home, HOME_TEST_DOCKER: '0' };
    const { status, stdout } = spawnSync(process.execPath, ['--input-type=module', '--eval', script], { env });
    return { status, ...JSON.parse(stdout.toString()) };
  }

  it('says what to install, and leaves nothing behind', () => {
    const result = run('--up', '--onboard', '--seed', '--json');

    expect(result).toMatchObject({ status: 1, ok: false });
    for (const name of ['Docker', 'uv', 'micromamba', 'Python 3.14']) expect(result.error).toContain(name);
    expect(readdirSync(join(home, 'houses'))).toEqual([]);
  });

  it('takes down a house that is not there', () => {
    expect(run('--down', '--json')).toEqual({ status: 0, ok: true, removed: false });
  });

  it.each([
    [['--up', '--down'], 'either --up or --down'],
    [[], 'either --up or --down'],
    [['--up', '--version', '../latest'], 'not a Home Assistant version'],
    [['--upp'], '--upp'],
  ])('explains what is wrong with %j', (args, cause) => {
    expect(run(...args, '--json')).toEqual({ status: 1, ok: false, error: expect.stringContaining(cause) });
  });
});
