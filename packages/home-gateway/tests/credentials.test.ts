import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { readCredential } from '../src/upstreams/credentials';
import { writeSettings } from './support/settings';

const { folder, env, remove } = writeSettings({ secret: 'hunter2', files: { outside: 'hunter2' } });
const secrets = env.CREDENTIALS_DIRECTORY;
afterAll(remove);

describe('a credential', () => {
  it.each(['hunter2', 'hunter2\n', '\ufeff  hunter2 \r\n\r\n'])('is read from %j', async (content) => {
    writeFileSync(join(secrets, 'typed'), content);
    expect(await readCredential(secrets, 'typed')).toBe('hunter2');
  });

  it.each(['../outside', join(folder, 'outside'), 'a/b', 'a\\b', '.', '..', '.hidden', '', 'secret\0', 'secret\n'])(
    'cannot be named %j',
    (name) => expect(readCredential(secrets, name)).rejects.toThrow(/^The name of the credential is not valid\.$/),
  );

  it.each([
    ['link-out', (path) => symlinkSync(join(folder, 'outside'), path), 'regular file'],
    ['link-in', (path) => symlinkSync(join(secrets, 'secret'), path), 'regular file'],
    ['folder', (path) => mkdirSync(path), 'regular file'],
    ['pipe', (path) => execFileSync('mkfifo', [path]), 'regular file'],
    ['empty', (path) => writeFileSync(path, ' \n'), 'is empty'],
    ['large', (path) => writeFileSync(path, 'hunter2'.repeat(600)), 'larger than 4096 bytes'],
    ['two-lines', (path) => writeFileSync(path, 'hunter2\nhunter2'), 'one line'],
    ['utf-16', (path) => writeFileSync(path, '\ufeffhunter2', 'utf16le'), 'UTF-8'],
    ['absent', () => {}, 'missing from CREDENTIALS_DIRECTORY'],
  ])('is refused: %s', async (name, create, reason) => {
    create(join(secrets, name));
    const error = await readCredential(secrets, name).catch((error) => error);
    expect(error.message).toContain(reason);
    expect(error.stack).not.toContain('hunter2');
  });

  it('needs its folder', () =>
    expect(readCredential(undefined, 'secret')).rejects.toThrow('set CREDENTIALS_DIRECTORY'));
});
