import { pythonEnvironment, runConfigFlow } from '@three-ws/home-test-instance';
import { newFolder, removeFolder } from '../../../packages/home-mcp-http/tests/support';
import type { Thing } from '../house/census';
import type { Bench } from '../section';
import { type McpServer, overHttp, overStdio, type ToolCall } from './mcp';
import { stdioProgram } from './ours';

/** A server, and how it is asked for each of the three jobs that all of them can do. */
export interface Contender {
  name: string;
  /** False for the server that runs inside Home Assistant. */
  isProgram: boolean;
  start(): Promise<McpServer>;
  overview: ToolCall;
  search(room: string): ToolCall;
  switchLamp(lamp: Thing, service: 'turn_on' | 'turn_off'): ToolCall;
}

export const OURS = 'three.ws Home';

function ours({ house }: Bench): Contender {
  return {
    name: OURS,
    isProgram: true,
    start: () => overStdio(stdioProgram(house)),
    overview: ['home_overview', {}],
    search: (room) => ['list_entities', { query: room.toLowerCase() }],
    switchLamp: ({ id }, service) => ['call_service', { domain: 'light', service, entity_id: id }],
  };
}

async function fromPyPi({ own }: Pick<Bench, 'own'>, name: string, version: string, settings: Record<string, string>) {
  const { bin } = await pythonEnvironment({ name, packages: [`${name}==${version}`] });
  const home = newFolder();
  own({ close: () => removeFolder(home) });
  const start = () => overStdio({ command: bin(name), cwd: home, env: { HOME: home, ...settings } });
  return { name: `${name} ${version}`, isProgram: true, start };
}

export async function haMcp(bench: Pick<Bench, 'house' | 'own'>): Promise<Contender> {
  const settings = {
    HOMEASSISTANT_URL: bench.house.baseUrl,
    HOMEASSISTANT_TOKEN: bench.house.token,
    FASTMCP_SHOW_SERVER_BANNER: 'false',
    HA_MCP_DISABLE_SETTINGS_UI: '1',
    // The rest keeps it off the internet.
    HA_MCP_DISABLE_UPDATE_CHECK: '1',
    FASTMCP_CHECK_FOR_UPDATES: 'off',
    DISABLED_TOOLS: 'ha_manage_updates,ha_import_blueprint,ha_get_hacs_info,ha_manage_hacs,ha_manage_app',
  };
  return {
    ...(await fromPyPi(bench, 'ha-mcp', '8.7.0', settings)),
    overview: ['ha_get_overview', {}],
    search: (room) => ['ha_search', { query: room.toLowerCase() }],
    switchLamp: ({ id }, service) => ['ha_call_service', { domain: 'light', service, entity_id: id }],
  };
}

async function hassMcp(bench: Bench): Promise<Contender> {
  return {
    ...(await fromPyPi(bench, 'hass-mcp', '0.6.1', { HA_URL: bench.house.baseUrl, HA_TOKEN: bench.house.token })),
    overview: ['system_overview', {}],
    search: (room) => ['search_entities_tool', { query: room.toLowerCase() }],
    switchLamp: ({ id }, service) => ['call_service_tool', { domain: 'light', service, data: { entity_id: id } }],
  };
}

async function builtIn({ house, own }: Bench): Promise<Contender> {
  const entries = await house.send<unknown[]>({ type: 'config_entries/get', domain: 'mcp_server' });
  if (entries.length === 0) await runConfigFlow(house, 'mcp_server', [{}]);
  const start = () => overHttp(`${house.baseUrl}/api/mcp`, house.token);
  // Each name carries the prefix of the integration that offers it.
  const { tools } = await own(await start()).client.listTools();
  const tool = (ending: string) => tools.find(({ name }) => name.endsWith(ending))?.name ?? ending;
  return {
    name: 'Built-in',
    isProgram: false,
    start,
    overview: [tool('GetLiveContext'), {}],
    search: (area) => [tool('GetLiveContext'), { area }],
    switchLamp: ({ name }, service) => [tool(service === 'turn_on' ? 'HassTurnOn' : 'HassTurnOff'), { name }],
  };
}

export async function contenders(bench: Bench): Promise<Contender[]> {
  return [ours(bench), await haMcp(bench), await hassMcp(bench), await builtIn(bench)];
}
