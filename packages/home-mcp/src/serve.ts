import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { refusal } from '@three-ws/gate';
import {
  type AuditSink,
  auditTripwire,
  createServer,
  homeTools,
  type ServerOptions,
  ToolError,
} from '@three-ws/home-tools';
import type { HouseSettings } from '@three-ws/settings';
import { GuardedHome } from './guards/guarded-home';
import { type Runtime, readSetup } from './setup';
import { OrderlyTransport } from './transport';

const CALLER = 'stdio';

/** Serves MCP on stdin and stdout until the client hangs up. */
export async function serve(runtime: Runtime): Promise<number> {
  // A client that has gone takes stderr with it. A failed write there must not end a lock-up half way.
  process.stderr.on('error', () => {});
  const { settings, policy, audit, gateway, servesHouse, house, dataDir } = await readSetup(runtime);
  const guarded = house && openHome(house, dataDir, audit);
  const currentFault = () => explain([...settings.problems, ...(guarded?.problems ?? [])]);
  const fault = currentFault();
  if (fault) process.stderr.write(`${fault}\n`);
  if (process.stdin.isTTY) process.stderr.write('Waiting for an MCP client. For the commands, run home-mcp --help.\n');

  const bridge = guarded?.bridge;
  const home = async () => {
    if (bridge) return bridge;
    throw new ToolError('not_configured', fault ?? 'Set HOME_ASSISTANT_URL and HOME_ASSISTANT_TOKEN.');
  };

  const tools = [...(servesHouse ? homeTools : []), ...gateway.tools];
  const options: ServerOptions = {
    version: runtime.version,
    tools,
    policy,
    audit,
    // Asked at each call, so that a guard which another server has just added counts.
    get fault() {
      guarded?.refresh();
      return currentFault();
    },
    home,
    caller: CALLER,
    howToEdit:
      "The owner turns it on by adding HOME_EDITING=true to this server's settings, as home-mcp config <client> --edit does.",
    refuse: (pending) => refusal(pending, { confirm: 'A person can do it in the Home Assistant app.' }),
  };
  const isWrite = (name: unknown) => tools.some((tool) => tool.name === name && tool.risk !== 'read');
  const exitCode = await new Promise<number>((ended) =>
    serveStdio(() => createServer(options), { transport: new OrderlyTransport({ isWrite, ended }) }),
  );

  bridge?.close();
  return exitCode;
}

/** Starts to connect, and does not wait. If that fails, each call that needs the house tries again and says why. */
function openHome(house: HouseSettings, dataDir: string, audit: AuditSink): GuardedHome {
  const home = new GuardedHome(house, dataDir);
  auditTripwire(home.bridge, audit, CALLER);
  home.bridge.ready().then(
    ({ config }) => {
      // The bridge then tells the house's time without `Intl`, with which a large house misses the memory target.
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
