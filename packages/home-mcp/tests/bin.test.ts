import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { builtBin, freePort } from '@three-ws/home-test-instance';
import { describe, expect, it, onTestFinished } from 'vitest';
import { version } from '../package.json';
import { bareServer, homeMcp, jsonLines, output, scratchFolder, serverFor } from './support/programs';

const folder = scratchFolder();
const TOKEN = 'eyJhbGciOiJIUzI1NiJ9.eyJpc3MiOiJ0ZXN0In0.c2VjcmV0';
const houseThatIsDown = { HOME_ASSISTANT_URL: `http://127.0.0.1:${await freePort()}`, HOME_ASSISTANT_TOKEN: TOKEN };
const lock = { domain: 'lock', service: 'lock', entity_id: 'lock.front_door' };

const CALLS = {
  home_overview: {},
  list_entities: {},
  get_entity: { entity_id: 'lock.front_door' },
  history: { entity_id: 'lock.front_door' },
  list_macros: {},
  preview_macro: { phrase: 'good night' },
  run_macro: { phrase: 'good night' },
  call_service: lock,
  secure_home: {},
  get_config: { kind: 'automation' },
  check_house: {},
  try_template: { template: '{{ 1 }}' },
};

const toolsOf = async ({ client }) => (await client.listTools()).tools.map(({ name }) => name);

describe('the command line', () => {
  it('prints its version and its help', async () => {
    expect(await homeMcp(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
    expect(await homeMcp(['audit', '--help'])).toMatchObject({ code: 0, stdout: expect.stringContaining('Usage') });
  });

  it('turns down other arguments without repeating them', async () => {
    const { code, stdout, stderr } = await homeMcp(['--token', TOKEN]);
    expect([code, stdout]).toEqual([2, '']);
    expect(stderr).toContain('Usage');
    expect(stderr).not.toContain(TOKEN);
  });

  it.each([
    ['no settings', {}, /HOME_ASSISTANT_URL is not set[\s\S]*HOME_ASSISTANT_TOKEN is not set/],
    ['a house that is down', houseThatIsDown, /refused the connection/],
  ])('has doctor and audit fail with the cause, given %s', async (_, env, cause) => {
    const [doctor, audit] = await Promise.all([homeMcp(['doctor'], env), homeMcp(['audit', '--json'], env)]);
    expect(doctor).toMatchObject({ code: 1, stdout: expect.stringMatching(cause) });
    expect(audit.code).toBe(1);
    expect(JSON.parse(audit.stdout)).toMatchObject({ ok: false, message: expect.stringMatching(cause) });
  });
});

describe('a server that cannot reach a house', () => {
  const { HOME_ASSISTANT_URL } = houseThatIsDown;

  it.each([
    ['no settings', {}, /HOME_ASSISTANT_URL is not set[\s\S]*HOME_ASSISTANT_TOKEN is not set/],
    ['swapped settings', { HOME_ASSISTANT_URL: TOKEN, HOME_ASSISTANT_TOKEN: HOME_ASSISTANT_URL }, /not an address/],
    ['a house that is down', houseThatIsDown, /refused the connection/],
  ])('lists its tools, and each of them explains %s', async (_, env, cause) => {
    const server = await serverFor(env);
    expect(await toolsOf(server)).toEqual(Object.keys(CALLS));
    for (const [tool, args] of Object.entries(CALLS)) {
      const answer = await server.call(tool, args);
      expect(answer, tool).toMatchObject({ ok: false, message: expect.stringMatching(cause) });
      expect(JSON.stringify(answer)).not.toContain(TOKEN);
    }
    expect(server.stderr()).not.toContain(TOKEN);
  });

  it.each([
    ['HOME_GUARDED_ENTITIES', 'switch.*', /HOME_GUARDED_ENTITIES: "switch\.\*" is a pattern/],
    ['HOME_AUDIT_FILE', join(folder.path, 'absent/audit.jsonl'), /HOME_AUDIT_FILE: .* cannot be written/],
    ['HOME_POLICY_FILE', join(folder.path, 'absent.conf'), /HOME_POLICY_FILE: .* does not exist/],
    ['HOME_POLICY_FILE', folder.write('typo.conf', '\nhome.wirte=false'), /line 2: .*Did you mean home\.write/],
  ])('runs no write while %s is at fault', async (name, value, cause) => {
    const server = await serverFor({ ...houseThatIsDown, [name]: value });
    const answer = await server.call('run_macro', CALLS.run_macro);
    expect(answer).toMatchObject({ error: 'bad_settings', message: expect.stringMatching(cause) });
  });
});

describe('the protocol', () => {
  it('keeps stdout for JSON-RPC, through debug logging and rubbish, and answers all before it ends', async () => {
    const server = bareServer({ ...houseThatIsDown, DEBUG: '*', NODE_DEBUG: 'net', HOME_LOG_LEVEL: 'debug' });
    server.child.stdin.write('not JSON\n\n{"half":1}\n');
    server.request('tools/list');
    server.request('no/such/method');
    server.request('tools/call', { name: 'call_service', arguments: lock });
    server.child.stdin.end();

    expect(await server.exitCode).toBe(0);
    const answers = jsonLines(server.stdout).map(({ jsonrpc, id }) => `${jsonrpc} ${id}`);
    expect(answers.sort()).toEqual(['2.0 0', '2.0 1', '2.0 2', '2.0 3']);
  });

  it('names the limit when a message is too large to read', async () => {
    const server = bareServer(houseThatIsDown);
    server.request('tools/call', { name: 'run_macro', arguments: { phrase: 'x'.repeat(11 * 2 ** 20) } });
    expect(await server.exitCode).toBe(1);
    expect(server.stderr).toContain('10 MiB');
  });

  it('serves a client that speaks only 2026-07-28', async () => {
    const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode: { pin: '2026-07-28' } } });
    const command = { command: process.execPath, args: [builtBin('home-mcp')], stderr: 'ignore' };
    await client.connect(new StdioClientTransport({ ...command, env: houseThatIsDown }));
    onTestFinished(() => client.close());

    expect(client.getNegotiatedProtocolVersion()).toBe('2026-07-28');
    expect(client.getInstructions()).toMatch(/home_overview first.*untrusted/);
    expect(await toolsOf({ client })).toEqual(Object.keys(CALLS));
    expect(await client.callTool({ name: 'home_overview' })).toMatchObject({ isError: true });
  });
});

describe('config', () => {
  it('leaves placeholders for what is not set, and says so', async () => {
    const { stdout, stderr } = await homeMcp(['config', 'Claude', 'Desktop']);
    expect(JSON.parse(stdout).mcpServers.home.env.HOME_ASSISTANT_TOKEN).toMatch(/^<.*>$/);
    expect(stderr).toContain('Fill in HOME_ASSISTANT_URL and HOME_ASSISTANT_TOKEN');
  });

  it('keeps any path one word of the shell command', async () => {
    const HOME_AUDIT_FILE = join(folder.path, "Ann's $HOME `id` audit.jsonl");
    const { stdout } = await homeMcp(['config', 'claude-code'], { ...houseThatIsDown, HOME_AUDIT_FILE });
    const words = await output('sh', ['-c', `printf '%s\\n' ${stdout}`]);
    expect(words.split('\n')).toContain(`HOME_AUDIT_FILE=${HOME_AUDIT_FILE}`);
  });

  it.each([
    [['emacs'], {}, /claude-code, claude-desktop, cursor, vscode/],
    [['cursor'], { HOME_ALLOWED_ENTITIES: 'lock' }, /HOME_ALLOWED_ENTITIES/],
  ])('prints no entry for %j with %j', async (args, env, cause) => {
    expect(await homeMcp(['config', ...args], env)).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(cause),
    });
  });
});
