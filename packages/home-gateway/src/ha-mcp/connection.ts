import { unescape as percentDecode } from 'node:querystring';
import { isDeepStrictEqual } from 'node:util';
import {
  Client,
  ProtocolError,
  SdkError,
  SdkHttpError,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import type { Fields } from '@three-ws/gate';
import { HomeBridgeError, type KnownSecrets, redact, redactText } from '@three-ws/home-bridge';
import { headerSecrets, type ProxyHeaders, unquote } from '@three-ws/settings';
import type { ToolOf } from '../catalogue';
import { upstreamUrl } from '../upstreams/address';
import { readCredential, readHeaders } from '../upstreams/credentials';
import { deniedError, upstreamFetch } from '../upstreams/http';
import { withRetries } from '../upstreams/retries';
import type { Target } from '../upstreams/targets';
import { type Reply, redactedReply } from './reply';

type Call = (tool: ToolOf<'home-assistant-mcp'>, args: Fields, known?: KnownSecrets) => Promise<Reply>;

/** All that the plugin can do with an ha-mcp. Whatever comes out, result or error, has been redacted. */
export interface HaMcp {
  /** Tried a second time after a transport fault. */
  readonly read: Call;
  /** Never repeated. */
  readonly write: Call;
  /** Of the tools that ha-mcp lists itself, and whose definitions its search leaves out, those with these names. */
  readonly pinned: (names: readonly unknown[]) => Promise<Fields[]>;
  /** Connects afresh, and throws if the plugin would not work. */
  readonly probe: () => Promise<void>;
}

interface Connection {
  readonly client: Client;
  readonly secrets: readonly string[];
  /** The last guide that came, which is long and rarely changes, and what redaction made of it. */
  guide?: { readonly result: unknown; readonly reply: Reply };
}

/** Two reads, or one write, fit in the minute after which MCP clients give up. */
const DEADLINES = { handshake: 5000, read: 25_000, write: 50_000 };

export function haMcpCapability(target: Target, credentials: string | undefined, version: string): HaMcp {
  const open = async () => {
    const credential = await readCredential(credentials, target.credential);
    return connect(credential, await readHeaders(credentials, target.headers), target, version);
  };
  const retries = withRetries(open);
  return Object.freeze<HaMcp>({
    read: (tool, args, known) => retries.read((connection) => call(connection, tool, args, known, DEADLINES.read)),
    write: (tool, args, known) => retries.write((connection) => call(connection, tool, args, known, DEADLINES.write)),
    pinned: (names) => retries.read((connection) => listTools(connection, names)),
    async probe() {
      if ((await listTools(await open(), ['ha_call_read_tool'])).length > 0) return;
      throw new HomeBridgeError('call_failed', 'ha-mcp offers no proxy tools. Start it with ENABLE_TOOL_SEARCH=true.');
    },
  });
}

async function connect(
  credential: string,
  headers: ProxyHeaders,
  { allowInsecureHttp, ca }: Target,
  version: string,
): Promise<Connection> {
  // ha-mcp answers a trailing slash with a redirect.
  const url = upstreamUrl(unquote(credential).replace(/\/+$/, ''), allowInsecureHttp);
  const secrets = [credential, ...secretParts(url), ...headerSecrets(headers)];
  const fetch = upstreamFetch(url, ca, headers);
  const transport = new StreamableHTTPClientTransport(url, {
    async fetch(_, request) {
      // A GET would open a stream of notifications, which nothing here reads. 405 tells the client that there is none.
      if (request?.method !== 'POST') return new Response(null, { status: 405 });
      // The client gives up on a request without ending it.
      const response = await fetch(url, { ...request, signal: AbortSignal.timeout(DEADLINES.write) });
      const denied = deniedError(response.status);
      if (denied) throw denied;
      return response;
    },
  });
  // It speaks the 2025 revisions: under 2026-07-28 ha-mcp takes half as long again over each call to a proxy.
  const client = new Client(
    { name: 'three-ws-home-gateway', version },
    // Fulfilling `input_required` would send a write a second time.
    { versionNegotiation: { mode: 'legacy' }, inputRequired: { autoFulfill: false } },
  );
  await client.connect(transport, { timeout: DEADLINES.handshake }).catch(rethrowSafely(secrets));
  return { client, secrets };
}

/** The forms in which an upstream might echo its own address. The stock path, `/mcp`, is no secret. */
function secretParts(url: URL): string[] {
  const path = url.pathname.replace(/\/+$/, '');
  const segments = path.split('/').filter((segment) => segment.length >= 8);
  const parts = [url.href, url.password, ...url.searchParams.values(), ...segments, path === '/mcp' ? '' : path];
  return parts.flatMap((part) => [part, percentDecode(part)]);
}

async function call(
  connection: Connection,
  name: string,
  args: Fields,
  known: KnownSecrets | undefined,
  timeout: number,
): Promise<Reply> {
  const { client, secrets } = connection;
  // Not `callTool`, which may list the tools and send the call again.
  const result = await client
    .request({ method: 'tools/call', params: { name, arguments: args } }, { timeout })
    .catch(rethrowSafely(secrets));
  if (name !== 'ha_get_skill_guide') return redactedReply(result, secrets, known);
  if (!connection.guide || !isDeepStrictEqual(connection.guide.result, result)) {
    connection.guide = { result, reply: redactedReply(result, secrets, known) };
  }
  return connection.guide.reply;
}

async function listTools({ client, secrets }: Connection, names: readonly unknown[]): Promise<Fields[]> {
  const { tools } = await client
    .request({ method: 'tools/list' }, { timeout: DEADLINES.handshake })
    .catch(rethrowSafely(secrets));
  const definitions = tools
    .filter(({ name }) => names.includes(name))
    .map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  return redact(definitions, { values: secrets });
}

/** The SDK's errors quote addresses and bodies, so none is passed on, not even as a cause. */
function rethrowSafely(secrets: readonly string[]) {
  return (error: unknown): never => {
    const fault = error instanceof SdkError ? error.cause : error;
    if (fault instanceof HomeBridgeError) throw fault;
    if (error instanceof ProtocolError) {
      throw new HomeBridgeError('call_failed', `ha-mcp turned the request down: ${redactText(error.message, secrets)}`);
    }
    if (error instanceof SdkHttpError && error.status < 500) {
      const advice = "The credential must hold ha-mcp's whole URL, secret path included.";
      throw new HomeBridgeError('bad_url', `The upstream answered HTTP ${error.status}. ${advice}`);
    }
    const cause = error instanceof SdkError ? error.code : 'not MCP';
    throw new HomeBridgeError('outcome_unknown', `The upstream gave no usable answer (${cause}).`);
  };
}
