import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { refusal } from '@three-ws/gate';
import { HomeBridge } from '@three-ws/home-bridge';
import {
  type AuditSink,
  auditTripwire,
  createServer,
  homeTools,
  type ServerOptions,
  ToolError,
} from '@three-ws/home-tools';
import type { HouseSettings } from '@three-ws/settings';
import { type Runtime, readSetup } from './setup';
import { OrderlyTransport } from './transport';

const CALLER = 'stdio';

/** Serves MCP on stdin and stdout until the client hangs up. */
export async function serve(runtime: Runtime): Promise<number> {
  const { settings, policy, audit, gateway, servesHouse, house } = await readSetup(runtime);
  const fault = explain(settings.problems);
  if (fault) process.stderr.write(`${fault}\n`);
  if (process.stdin.isTTY) process.stderr.write('Waiting for an MCP client. For the commands, run home-mcp --help.\n');

  const bridge = house && openHome(house, audit);
  const home = async () => {
    if (bridge) return bridge;
    throw new ToolError('not_configured', fault ?? 'Set HOME_ASSISTANT_URL and HOME_ASSISTANT_TOKEN.');
  };

  const tools = [...(servesHouse ? homeTools : []), ...(gateway?.tools ?? [])];
  const options: ServerOptions = {
    version: runtime.version,
    tools,
    policy,
    audit,
    fault,
    home,
    caller: CALLER,
    refuse: (pending) => refusal(pending, { confirm: 'A person can do it in the Home Assistant app.' }),
  };
  const exitCode = await new Promise<number>((ended) =>
    serveStdio(() => createServer(options), { transport: new OrderlyTransport(ended) }),
  );

  bridge?.close();
  return exitCode;
}

/** Starts to connect, and does not wait. If that fails, each call that needs the house tries again and says why. */
function openHome(house: HouseSettings, audit: AuditSink): HomeBridge {
  const home = new HomeBridge(house);
  auditTripwire(home, audit, CALLER);
  home.ready().then(
    ({ config }) => {
      // The bridge can then tell the house's time without `Intl`, whose first use is slow and large.
      process.env.TZ = config.time_zone;
    },
    () => {},
  );
  return home;
}

function explain(problems: readonly string[]): string | undefined {
  if (problems.length === 0) return undefined;
  return ["The owner must correct this server's settings in the MCP client, then restart it.", ...problems].join('\n');
}
