import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { builtBin, isLive, sharedHouse } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { homeMcp, output, serverFor } from './support/programs';

/** What Claude Code would store, given the command that `config` prints. */
async function readClaudeCommand(command) {
  const words = (await output('sh', ['-c', `printf '%s\\n' ${command}`])).trim().split('\n');
  expect(words.slice(0, 4)).toEqual(['claude', 'mcp', 'add', 'home']);
  const [program, ...args] = words.slice(words.indexOf('--') + 1);
  const settings = words.filter((_, at) => words[at - 1] === '--env').map((pair) => pair.split(/=(.*)/, 2));
  return { command: program, args, env: Object.fromEntries(settings) };
}

/** Runs `review` on a terminal, and types each of `keys` when a question waits for it. */
async function reviewTyping(keys, env) {
  const command = `'${process.execPath}' '${builtBin('home-mcp')}' review`;
  const child = spawn('script', ['-qec', command, '/dev/null'], { env: { ...env, PATH: process.env.PATH } });
  onTestFinished(() => child.kill());
  const ended = once(child, 'close');
  let screen = '';
  child.stdout.on('data', (chunk) => {
    screen += chunk;
  });
  for (const [at, key] of keys.entries()) {
    await expect.poll(() => screen.split('[q]uit').length - 1).toBeGreaterThan(at);
    child.stdin.write(key);
  }
  return { code: (await ended)[0], screen };
}

describe.skipIf(!isLive())("the owner's commands", () => {
  let house;
  let watch;
  beforeAll(async () => {
    house = await sharedHouse();
    watch = await house.watch();
  });
  afterAll(() => house?.close());

  describe('doctor', () => {
    it('reports on each part, and shows no token', async () => {
      const { code, stdout } = await homeMcp(['doctor'], house.env);
      expect(code).toBe(0);
      for (const topic of ['Policy', 'Connection', 'Token', 'Rights', 'Version'])
        expect(stdout).toContain(`ok    ${topic}`);
      expect(stdout).not.toContain(house.token);
    });

    it('finds a setting that names no entity', async () => {
      const lists = { HOME_ALLOWED_ENTITIES: 'rest_command.ping_hook', HOME_GUARDED_ENTITIES: 'lock.ofice_door' };
      const { code, stdout } = await homeMcp(['doctor'], { ...house.env, ...lists });
      expect(code).toBe(1);
      expect(stdout).toMatch(/^ok .*rest_command\.ping_hook$/m);
      expect(stdout).toMatch(/^FAIL .*lock\.ofice_door.*Did you mean lock\.office_door\?$/m);
    });

    it('takes a topic and a macro file for allowances, but not a service that opens', async () => {
      const HOME_ALLOWED_ENTITIES = 'MQTT: Clock/#, jinja:words.jinja, lock.unlock';
      const { stdout } = await homeMcp(['doctor'], { ...house.env, HOME_ALLOWED_ENTITIES });
      expect(stdout).toMatch(/^ok .* mqtt:%43lock\/#\nok .* jinja:words\.jinja\nFAIL .* lock\.unlock/m);
      expect(stdout).toMatch(/^note +Review .*home-mcp review/m);
    });

    it('tells a bad token from a bad connection', async () => {
      const { code, stdout } = await homeMcp(['doctor'], { ...house.env, HOME_ASSISTANT_TOKEN: 'revoked' });
      expect(code).toBe(1);
      expect(stdout).toMatch(/^ok +Connection.*\nFAIL +Token/m);
    });
  });

  it("say what a token that is not an administrator's cannot see", async () => {
    const env = { ...house.env, HOME_ASSISTANT_TOKEN: (await house.createAccount()).token };
    expect(await homeMcp(['doctor'], env)).toMatchObject({ code: 0, stdout: expect.stringMatching(/^note +Rights/m) });
    expect(JSON.parse((await homeMcp(['audit', '--json'], env)).stdout)).toMatchObject({ ok: true, complete: false });
  });

  describe('audit', () => {
    const survey = async (lists = {}) =>
      JSON.parse((await homeMcp(['audit', '--json'], { ...house.env, ...lists })).stdout);
    const ids = (entities) => entities.map(({ entity_id }) => entity_id);

    it('draws the ways in, what cannot be read and what may need guarding', async () => {
      const { code, stdout } = await homeMcp(['audit', '--all'], house.env);
      expect(code).toBe(0);
      expect(stdout).toContain('├─ script.breakfast > script.coffee > script.good_morning > alarm_disarm on');
      expect(stdout).toContain('└─ To allow: HOME_ALLOWED_ENTITIES=valve.front_garden');
      expect(stdout).toMatch(/Cannot be read[\s\S]*switch\.party_mode/);
      expect(stdout).toContain('└─ To guard: HOME_GUARDED_ENTITIES=cover.kitchen_window');
    });

    it('leads with every lock, door and alarm, allowed or not, and then asks', async () => {
      const { stdout } = await homeMcp(['audit'], { ...house.env, HOME_ALLOWED_ENTITIES: 'lock.office_door' });
      const [doors, questions] = stdout.split('home-mcp review');
      const guarded = Object.keys(house.cases.secure).filter((id) => /^(lock|cover|alarm)/.test(id));
      expect(guarded.filter((id) => !doors.includes(`\n  ${id}`))).toEqual([]);
      expect(doors).toMatch(/lock\.office_door .*ALLOWED/);
      expect(questions).toContain('rest_command.ping_hook');
    });

    it('asks a question no more once its answer is set', async () => {
      const { ask, holds, allow } = (await survey()).questions.find(({ ask }) => ask.includes('ping_hook'));
      expect(holds).toBeGreaterThan(0);
      const after = await survey({ HOME_ALLOWED_ENTITIES: allow });
      expect(after.questions.map(({ ask }) => ask)).not.toContain(ask);
      expect(ids(after.unreadable)).not.toContain('rest_command.ping_hook');
    });

    it('gives settings that do what it says', async () => {
      const before = await survey();
      const { allow } = before.openings.find(({ entity_id }) => entity_id === 'valve.front_garden').routes[0];
      const { guard } = before.unguarded.find(({ entity_id }) => entity_id === 'cover.kitchen_window');
      const after = await survey(Object.fromEntries([allow.split('='), guard.split('=')]));

      expect(ids(after.allowed)).toEqual(['valve.front_garden']);
      expect(ids(after.openings)).not.toContain('valve.front_garden');
      expect(ids(after.openings)).toContain('cover.kitchen_window');
      expect(after.openings[0].routes[0].allow).toMatch(/^HOME_ALLOWED_ENTITIES=valve\.front_garden,/);
    });
  });

  describe('review', () => {
    // Elsewhere `script` takes other arguments.
    it.skipIf(process.platform !== 'linux').each([
      ['Ctrl-C', '\x03'],
      ['the end of input', '\x04'],
    ])('prints the setting with the answers given before %s', async (_, key) => {
      const env = { ...house.env, HOME_ALLOWED_ENTITIES: 'valve.front_garden' };
      const { questions } = JSON.parse((await homeMcp(['audit', '--json'], env)).stdout);
      const { code, screen } = await reviewTyping(['\r', 'n\r', key], env);
      expect(code).toBe(0);
      const [, setting] = /export HOME_ALLOWED_ENTITIES='?([^'\s]+)/.exec(screen);
      expect(setting).toBe(`valve.front_garden,${questions[1].allow}`);
    });

    it('says that it needs a terminal', async () => {
      const stderr = expect.stringMatching(/needs a terminal.*audit/);
      expect(await homeMcp(['review'], house.env)).toEqual({ code: 2, stdout: '', stderr });
    });
  });

  it.each([
    ['claude-code', readClaudeCommand],
    ['claude-desktop', (text) => JSON.parse(text).mcpServers.home],
    ['cursor', (text) => JSON.parse(text).mcpServers.home],
    ['vscode', (text) => JSON.parse(text).servers.home],
  ])('print an entry for %s that works, from settings as people type them', async (client, read) => {
    const { stdout } = await homeMcp(['config', client], {
      HOME_ASSISTANT_URL: ` "${house.baseUrl}/lovelace/0?edit=1" `,
      HOME_ASSISTANT_TOKEN: `${house.token}\n`,
      HOME_ALLOWED_ENTITIES: 'Lock.Office_Door, ',
    });
    const { command, args, env } = await read(stdout);
    expect([command, args.length]).toEqual([process.execPath, 1]);
    const server = await serverFor(env, args[0]);
    expect(await server.call('home_overview')).toMatchObject({ ok: true, standing_allowances: ['lock.office_door'] });
  });

  it('have only read', async () => {
    const calls = await watch.calls();
    // Home Assistant posts a notification of its own about the bad token.
    expect(calls.filter(({ domain }) => domain !== 'persistent_notification')).toEqual([]);
  });

  it('name a sensor that can open the house and hides its inputs', async () => {
    await house.save('automation', 'on_barn_contact', {
      triggers: [{ trigger: 'state', entity_id: 'binary_sensor.barn_contact', to: 'on' }],
      actions: [{ action: 'lock.unlock', target: { entity_id: 'lock.office_door' } }],
    });
    onTestFinished(() => house.delete('automation', 'on_barn_contact'));
    const { stdout } = await homeMcp(['audit', '--all'], house.env);
    expect(stdout).toMatch(
      /follows entities that cannot be read \(1\)[\s\S]*binary_sensor\.barn_contact > .* > unlock on/,
    );
  });

  it('print no text from the house that could steer a terminal', async () => {
    const event = 'ring\u001b[2J\u009b\u202e\nReady.';
    await house.save('script', 'ringer', { alias: event, sequence: [{ event }] });
    onTestFinished(() => house.delete('script', 'ringer'));
    await house.save('automation', 'on_ring', {
      triggers: [{ trigger: 'event', event_type: event }],
      actions: [{ action: 'lock.unlock', target: { entity_id: 'lock.office_door' } }],
    });
    onTestFinished(() => house.delete('automation', 'on_ring'));
    for (const flags of [[], ['--all'], ['--json']]) {
      const { stdout } = await homeMcp(['audit', ...flags], house.env);
      expect(stdout).toContain('script.ringer');
      expect(stdout).not.toMatch(/(?!\n)[\p{Cc}\p{Cf}]|\\u001b|^Ready/mu);
    }
  });
});
