import { mkdtempSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { refusal } from '@three-ws/gate';
import { HomeBridgeError } from '@three-ws/home-bridge';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import * as z from 'zod';
import { callTool, DEFAULT_POLICY, defineTool, openAudit, Picture } from '../src';
import { RESULT_LIMIT, render } from '../src/result';

const finding = { risk: 'security', targets: ['lock.a'], path: ['unlock'], reason: 'would unlock', allow: ['lock.a'] };
const pending = {
  allowed: false,
  risk: 'security',
  targets: ['lock.a'],
  path: 'unlock',
  findings: [finding],
  basis: 'b',
};

function sessionWith(risk, run, overrides = {}) {
  const lines = [];
  const input = { code: z.string().optional() };
  const session = {
    tools: [defineTool({ name: 'tool', plugin: 'home', risk, description: 'A tool.', input, run })],
    policy: DEFAULT_POLICY,
    audit: (entry) => lines.push(entry),
    caller: 'tester',
    refuse: (held) => refusal(held, { confirm: 'Ask.' }),
    ...overrides,
  };
  return { session, lines, call: (args, name = 'tool') => callTool(session, name, args) };
}

function unlock(_, { confirmed }) {
  if (confirmed !== pending) throw new HomeBridgeError('needs_confirmation', 'Held.', { pending });
  return { opened: true };
}

describe('a call', () => {
  it('writes one audit line, without arguments or results', async () => {
    const { call, lines } = sessionWith('read', () => ({ answer: 42 }));
    expect((await call({ code: '1234' })).body).toEqual({ ok: true, answer: 42 });
    expect(lines).toEqual([
      {
        time: expect.any(String),
        caller: 'tester',
        tool: 'tool',
        risk: 'read',
        decision: 'allowed',
        duration_ms: expect.any(Number),
      },
    ]);
  });

  it('does not run a tool that the policy hides, or audit a name that a model made up', async () => {
    const run = vi.fn();
    const { call, lines } = sessionWith('destructive', run);
    expect((await call({})).body).toMatchObject({
      error: 'denied',
      message: expect.stringContaining('home.destructive=true'),
    });
    expect((await call({}, 'my secret')).body.error).toBe('unknown_tool');
    expect(lines.map(({ tool, decision }) => [tool, decision])).toEqual([
      ['tool', 'denied'],
      [null, 'denied'],
    ]);
    expect(run).not.toHaveBeenCalled();
  });

  it('only secures while the settings are at fault', async () => {
    const overrides = { fault: 'Line 3 is wrong.', policy: new Set() };
    expect((await sessionWith('read', () => ({}), overrides).call({})).body).toEqual({
      ok: false,
      error: 'bad_settings',
      message: 'Line 3 is wrong.',
    });
    expect((await sessionWith('secure', () => ({}), overrides).call({})).body.ok).toBe(true);
  });

  it('hands a held call to the confirmation hook, which can run exactly that later', async () => {
    const confirmation = { id: 'c', url: 'https://example.test/c', expires_at: 'soon' };
    const requestConfirmation = vi.fn(async () => confirmation);
    const { call, session, lines } = sessionWith('write', unlock, { requestConfirmation });

    const held = await call({ code: 1234 });
    expect(held.body).toMatchObject({ refused: true, error: 'needs_confirmation', confirmation });
    expect(render(held).isError).toBeUndefined();

    const [{ tool, args, pending: confirmed }] = requestConfirmation.mock.lastCall;
    expect((await callTool({ ...session, confirmed }, tool, args)).body).toEqual({ ok: true, opened: true });
    expect(lines.map(({ decision }) => decision)).toEqual(['refused', 'confirmed']);
  });

  it('keeps secrets out of errors, and the text of an unforeseen one out of the result', async () => {
    const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    onTestFinished(() => stderr.mockRestore());
    const failWith = (error) => sessionWith('read', () => Promise.reject(error)).call({});

    const known = await failWith(new HomeBridgeError('call_failed', 'GET /x?token=hunter2hunter2 failed'));
    expect(known.body.message).toBe('GET /x?token=[redacted] failed');
    const unforeseen = await failWith(new Error('oops at /x?token=hunter2hunter2'));
    expect(render(unforeseen)).toMatchObject({ isError: true });
    expect(JSON.stringify(unforeseen)).not.toContain('oops');
    expect(stderr.mock.lastCall[0]).toContain('oops at /x?token=[redacted]');
  });
});

describe('a result', () => {
  it('carries a picture after its JSON', async () => {
    const image = { data: 'AAAA', mimeType: 'image/png' };
    const outcome = await sessionWith('read', () => new Picture({ name: 'Porch' }, image)).call();
    expect(render(outcome).content).toEqual([
      { type: 'text', text: '{"ok":true,"name":"Porch"}' },
      { type: 'image', ...image },
    ]);
  });

  it.each([
    ['a long list', Array.from({ length: 50_000 }, (_, index) => ({ index }))],
    ['long text', '"'.repeat(2_000_000)],
    ['many keys', Object.fromEntries(Array.from({ length: 50_000 }, (_, index) => [`key${index}`, index]))],
    ['a long key', { ['k'.repeat(100_000)]: 1 }],
  ])('stays valid JSON within the limit, given %s', (_, response) => {
    const [{ text }] = render({ body: { ok: false, error: 'call_failed', response } }).content;
    expect(text.length).toBeLessThanOrEqual(RESULT_LIMIT);
    expect(JSON.parse(text)).toMatchObject({ ok: false, error: 'call_failed', truncated: expect.any(String) });
  });
});

describe('the audit file', () => {
  it('is private, follows rotation, and is checked when opened', () => {
    const folder = mkdtempSync(join(tmpdir(), 'audit-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const path = join(folder, 'audit.jsonl');
    const audit = openAudit(path);
    audit({ caller: 'first' });
    renameSync(path, `${path}.1`);
    audit({ caller: 'two\nlines' });

    expect(readFileSync(path, 'utf8')).toBe('{"caller":"two\\nlines"}\n');
    expect(statSync(path).mode & 0o077).toBe(0);
    expect(() => openAudit(join(folder, 'missing', 'audit.jsonl'))).toThrow('cannot be written');
  });
});
