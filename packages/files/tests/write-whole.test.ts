import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { checkWritable, createWhole, writeWhole } from '../src';

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'whole-'));
  return () => rmSync(folder, { recursive: true });
});

it('makes the folder and the file for their owner alone, even over a file that anyone could read', () => {
  const path = join(folder, 'data', 'key');
  writeWhole(path, 'one');
  expect(statSync(join(folder, 'data')).mode & 0o777).toBe(0o700);
  rmSync(path);
  writeFileSync(path, 'open', { mode: 0o644 });
  writeWhole(path, Buffer.from('two'));
  expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o777]).toEqual(['two', 0o600]);
  expect(readdirSync(join(folder, 'data'))).toEqual(['key']);
});

it('creates a file once', () => {
  const path = join(folder, 'key');
  expect([createWhole(path, 'first'), createWhole(path, 'second')]).toEqual([true, false]);
  expect([readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual(['first', ['key']]);
});

it('leaves nothing behind after a failure or a check', () => {
  mkdirSync(join(folder, 'taken'));
  expect(() => writeWhole(join(folder, 'taken'), 'text')).toThrow('EISDIR');
  checkWritable(join(folder, 'later'));
  expect(readdirSync(folder)).toEqual(['taken']);
});

it('leaves a whole file when the writer is killed, and clears its draft later', async () => {
  const path = join(folder, 'big');
  const size = 8 * 1024 * 1024;
  const writer = `import { writeWhole } from '${new URL('../src/index.ts', import.meta.url)}';
    for (let round = 0; ; round++) writeWhole(process.argv[1], Buffer.alloc(${size}, round));`;
  const child = spawn(process.execPath, ['--import=tsx', '--input-type=module', '-e', writer, path]);
  try {
    await expect.poll(() => existsSync(path) && readdirSync(folder).length, { interval: 1 }).toBe(2);
  } finally {
    child.kill('SIGKILL');
  }
  await once(child, 'exit');
  const content = readFileSync(path);
  expect(content.equals(Buffer.alloc(size, content[0]))).toBe(true);

  for (const name of readdirSync(folder)) utimesSync(join(folder, name), 0, 0);
  writeWhole(join(folder, 'next'), '');
  expect(readdirSync(folder)).toEqual(['big', 'next']);
});
