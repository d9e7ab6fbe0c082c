import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';
import { refusal } from '@three-ws/gate';
import type { Environment, HomeBridge } from '@three-ws/home-bridge';
import { auditTripwire, createServer, homeTools, ToolError } from '@three-ws/home-tools';
import { readSetup } from './setup';

const CALLER = 'stdio';
/** Long enough for a client that is waiting to get its list of tools first. */
const CONNECT_AFTER_MS = 25;

const WHERE = {
  confirm: 'A person can do it in the Home Assistant app.',
};

/** Serves MCP on stdin and stdout until the client hangs up. */
export async function serve(env: Environment, version: string): Promise<number> {
  const { settings, policy, audit, gateway, servesHouse, house } = await readSetup(env, version);
  const fault = explain(settings.problems);
  if (fault) process.stderr.write(`${fault}\n`);

  let opening: Promise<HomeBridge> | undefined;
  const home = async (): Promise<HomeBridge> => {
    if (!house) throw new ToolError('not_configured', fault ?? 'Set HOME_ASSISTANT_URL and HOME_ASSISTANT_TOKEN.');
    opening ??= import('./open-home').then(({ openHome }) => {
      const opened = openHome(house);
      auditTripwire(opened, audit, CALLER);
      return opened;
    });
    return opening;
  };
  const headStart = setTimeout(() => house && home(), CONNECT_AFTER_MS);

  const tools = [...(servesHouse ? homeTools : []), ...(gateway?.tools ?? [])];
  const refuse = (pending: Parameters<typeof refusal>[0]) => refusal(pending, WHERE);
  await new Promise<void>((hungUp) => {
    serveStdio(() => createServer({ version, tools, policy, audit, caller: CALLER, home, refuse, fault }), {
      transport: new WatchedTransport(hungUp),
    });
  });

  clearTimeout(headStart);
  (await opening)?.close();
  return 0;
}

/** `serveStdio` takes the transport's `onclose` for itself, and has no hook of its own. */
class WatchedTransport extends StdioServerTransport {
  constructor(private readonly closed: () => void) {
    super();
  }

  override async close(): Promise<void> {
    await super.close();
    this.closed();
  }
}

function explain(problems: readonly string[]): string | undefined {
  if (problems.length === 0) return undefined;
  return ["The owner must correct this server's settings in the MCP client, then restart it.", ...problems].join('\n');
}
