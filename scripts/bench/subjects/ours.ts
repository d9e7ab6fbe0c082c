import { randomUUID } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import { builtBin, type TestHouse } from '@three-ws/home-test-instance';
import { writeSettings } from '../../../packages/home-gateway/tests/support/settings';
import { pairLink } from '../../../packages/home-link/tests/support/link';
import { Person, spawnHosted } from '../../../packages/home-mcp-http/tests/support';
import type { Bench } from '../section';
import { overHttp, type Program } from './mcp';

type Env = Record<string, string>;

const library = pathToFileURL(builtBin('home-bridge'));

// As users get them: the loader that runs this benchmark makes source files slower.
export const builtGate: typeof import('@three-ws/gate') = await import(new URL('gate.js', library).href);
const { HomeBridge }: typeof import('@three-ws/home-bridge') = await import(library.href);

/** Another copy, which V8 has not yet compiled, as in a server that has just started. It must index a house itself. */
export const coldGate = (): Promise<typeof builtGate> => import(`${pathToFileURL(builtBin('gate'))}?${randomUUID()}`);

export async function openLibrary({ house, own }: Pick<Bench, 'house' | 'own'>) {
  const home = own(new HomeBridge({ baseUrl: house.baseUrl, token: house.token }));
  await (await home.ready()).settled();
  return home;
}

export function stdioProgram(house: TestHouse, env: Env = {}): Program {
  return { command: process.execPath, args: [builtBin('home-mcp')], env: { ...house.env, ...env } };
}

/** The settings that turn editing on. */
export function allowingEveryTool({ own }: Bench): Env {
  const { env, remove } = writeSettings({ grants: ['home.destructive'] });
  own({ close: remove });
  return { HOME_POLICY_FILE: env.HOME_POLICY_FILE };
}

/** The hosted server as a process of its own, on its embedded database, with its operator signed in. */
export async function startHostedServer({ house, own }: Bench, env: Env = {}) {
  const server = own(await spawnHosted({ HOME_REQUESTS_PER_SECOND: '10000', ...env }));
  const owner = await Person.join(server);
  const assistantOf = async (houseId: string) =>
    own(await overHttp(`${server.url}/api/mcp`, await owner.personalKey(houseId, { level: 'edit' })));
  return {
    server,
    owner,
    /** An assistant of a house that the server dials. */
    direct: async () => assistantOf(await owner.connectHouse(house)),
    /** An assistant of a house that a link dials out from. The process id is the link's. */
    async linked() {
      const link = own(await pairLink(owner, house));
      return { ...(await assistantOf(link.houseId)), pid: link.process.pid };
    },
  };
}
