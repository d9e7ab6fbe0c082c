import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkout, isLive, sharedHouse } from '@three-ws/home-test-instance';
import { publint } from 'publint';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { spawnLink } from '../../home-link/tests/support/link';
import { assistant, Person, service, spawnHosted } from '../../home-mcp-http/tests/support';
import { output, scratchFolder, serverFor, sourceFiles } from './support/programs';

const PACKAGES = ['gate', 'home-bridge', 'home-link', 'home-mcp', 'home-mcp-http'];
/** Later ones need Node 22. It is not a devDependency, since it would double what `npm start` downloads. */
const INSPECTOR = '@modelcontextprotocol/inspector@2.12.0';

const folder = scratchFolder();

/** A newcomer's shell, in which nothing of the checkout can be found. */
const shell = {
  ...process.env,
  NODE_PATH: undefined,
  PATH: process.env.PATH.split(delimiter)
    .filter((path) => !path.includes('node_modules'))
    .join(delimiter),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
};

const sh = (program, args, cwd = folder.path) => output(program, args, { cwd, env: shell });
const installed = (name) => join(folder.path, name, 'node_modules/@three-ws', name);
const binOf = (name) => join(folder.path, name, 'node_modules/.bin', name);

/** Each package gets a project of its own, so that none can lean on another's dependencies. */
async function installTarballs() {
  const tarballs = (await sh('node', [join(checkout, 'scripts/tarballs.mjs'), folder.path])).trim().split('\n');
  expect(tarballs).toHaveLength(PACKAGES.length);
  for (const name of PACKAGES) {
    const project = join(folder.path, name);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{"type":"module"}');
    await sh('npm', ['install', tarballs.find((file) => new RegExp(`three-ws-${name}-\\d`).test(file))], project);
  }
}

/** The URL of a repository that holds the working tree, whether or not that has been committed. */
async function commitWorkingTree() {
  const repository = join(folder.path, 'repository');
  for (const file of await sourceFiles()) cpSync(join(checkout, file), join(repository, file));
  const git = (...args) => sh('git', ['-c', 'user.name=Test', '-c', 'user.email=test@localhost', ...args], repository);
  await git('init');
  await git('add', '.');
  await git('commit', '--no-gpg-sign', '--no-verify', '--message', 'The working tree');
  return `git+${pathToFileURL(repository)}`;
}

/** All the code and types of an installed package. */
function codeOf(root) {
  const files = readdirSync(root, { recursive: true }).filter((file) => /\.(?:c?js|d\.ts)$/.test(file));
  return files.map((file) => readFileSync(join(root, file), 'utf8')).join('\n');
}

describe.skipIf(!isLive())('installed outside the checkout', () => {
  let house;
  beforeAll(async () => {
    house = await sharedHouse();
  });
  afterAll(() => house?.close());

  async function expectMainJob(model) {
    await house.run('lock.unlock', 'lock.back_door');
    expect((await model.call('home_overview')).rooms.map(({ name }) => name)).toContain('Kitchen');
    expect(await model.call('run_macro', { phrase: 'good night' })).toMatchObject({ ran: true });
    await house.waitForState('lock.back_door', 'locked');

    const watch = await house.watch();
    const refusal = await model.call('call_service', service('lock.unlock', 'lock.back_door'));
    expect(refusal).toMatchObject({ refused: true });
    expect(await watch.calls()).toEqual([]);
    watch.stop();
    return refusal;
  }

  describe('from tarballs', () => {
    beforeAll(installTarballs);

    it.each(PACKAGES)('%s passes publint, and asks npm for no @three-ws name', async (name) => {
      const root = installed(name);
      expect((await publint({ pkgDir: root, pack: false })).messages).toEqual([]);
      expect(readdirSync(root)).toEqual(expect.arrayContaining(['LICENSE', 'README.md']));

      const { name: _, description, ...manifest } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
      expect(JSON.stringify(manifest)).not.toContain('@three-ws');
      expect(codeOf(root).match(/(?:from|import|require|types=)\s*\(?["']@three-ws\/[\w/-]+/g)).toBeNull();
      expect(readdirSync(join(root, '..'))).toEqual([name]);
    });

    it('the stdio server runs the house, with no dependency and nothing of the hosted one', async () => {
      await expectMainJob(await serverFor(house.env, binOf('home-mcp')));

      const modules = readdirSync(join(folder.path, 'home-mcp/node_modules'));
      expect(modules.filter((name) => !name.startsWith('.'))).toEqual(['@three-ws']);
      expect(readdirSync(join(installed('home-mcp'), 'dist/third-party'))).toEqual(
        expect.arrayContaining(['ws.txt', 'zod.txt']),
      );
      const [stdio, hosted] = ['home-mcp', 'home-mcp-http'].map((name) => codeOf(installed(name)));
      for (const word of ['/passkeys/', 'oidc-provider', 'kysely', 'libsql', 'check_confirmation', 'home-link.1']) {
        expect([stdio.includes(word), hosted.includes(word)], word).toEqual([false, true]);
      }
    });

    it('the hosted server runs the house through the link, and unlocks on approval', async () => {
      const server = await spawnHosted({}, binOf('home-mcp-http'));
      onTestFinished(() => server.close());
      const owner = await Person.join(server);
      const stylesheet = /rel="stylesheet" href="([^"]+)"/.exec((await owner.get('/account')).html)[1];
      expect((await fetch(new URL(stylesheet, server.url))).status).toBe(200);

      const { houseId, code } = await owner.pairingCode();
      const pairing = { HOME_LINK_SERVER: server.url, HOME_LINK_CODE: code, HOME_DATA_DIR: join(folder.path, 'link') };
      const link = spawnLink({ ...house.env, ...pairing }, [binOf('home-link')]);
      onTestFinished(() => link.stop());
      await link.connected();

      const { confirmation } = await expectMainJob(assistant(server, await owner.personalKey(houseId)));
      await owner.prove(confirmation.url);
      await house.waitForState('lock.back_door', 'unlocked');
      await house.secure();
    });

    it('the library works from JavaScript, and type-checks in strict TypeScript', async () => {
      const project = join(folder.path, 'home-bridge');
      const source = `
        import { HomeBridge, HomeBridgeError } from '@three-ws/home-bridge';
        const { HOME_ASSISTANT_URL: baseUrl = '', HOME_ASSISTANT_TOKEN: token = '' } = process.env;
        const home = new HomeBridge({ baseUrl, token });
        const { rooms } = await home.connect();
        const { match } = await home.activate('good night');
        const risk = await home.call('lock', 'unlock', { entity_id: 'lock.front_door' }).catch((error) => {
          if (!(error instanceof HomeBridgeError)) throw error;
          // @ts-expect-error The gate's types came along, so this is not \`any\`.
          error.pending?.risk === 'no such risk';
          return error.pending?.risk;
        });
        console.log(JSON.stringify({ rooms: rooms.map(({ name }) => name), ran: match?.entity_id, risk }));
        home.close();`;
      for (const file of ['main.js', 'main.ts']) writeFileSync(join(project, file), source);

      const answer = JSON.parse(await sh('node', ['main.js'], project));
      expect(answer).toEqual({ rooms: expect.arrayContaining(['Kitchen']), ran: 'scene.bedtime', risk: 'security' });
      expect(await house.state('lock.front_door')).toBe('locked');

      const nodeTypes = ['--types', 'node', '--typeRoots', join(checkout, 'node_modules/@types')];
      const strict = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022', 'main.ts'];
      await sh('node', [join(checkout, 'node_modules/typescript/bin/tsc'), ...nodeTypes, ...strict], project);
    });

    it("the MCP Inspector's CLI lists and calls the tools", { timeout: 300_000 }, async () => {
      const settings = Object.entries(house.env).flatMap((pair) => ['-e', pair.join('=')]);
      const inspect = async (...args) =>
        JSON.parse(await sh('npx', ['--yes', INSPECTOR, '--cli', binOf('home-mcp'), ...settings, '--method', ...args]));

      expect((await inspect('tools/list')).tools).toHaveLength(12);
      const unlock = ['domain=lock', 'service=unlock', 'entity_id=lock.front_door'];
      const { content } = await inspect('tools/call', '--tool-name', 'call_service', '--tool-arg', ...unlock);
      expect(JSON.parse(content[0].text)).toMatchObject({ refused: true, targets: ['lock.front_door'] });
    });
  });

  it('the stdio server runs the house from a git URL', { timeout: 600_000 }, async () => {
    const url = await commitWorkingTree();
    const { args, env } = JSON.parse(await sh('npx', ['--yes', url, 'config', 'cursor'])).mcpServers.home;
    const [, npxFolder] = /^(.*\/_npx\/\w+)\//.exec(args[0]);
    onTestFinished(() => rmSync(npxFolder, { recursive: true }));

    await expectMainJob(await serverFor(env, args[0]));
    const modules = readdirSync(join(npxFolder, 'node_modules'));
    expect(modules.filter((name) => !name.startsWith('.'))).toEqual(['three-ws-home']);
  });
});
