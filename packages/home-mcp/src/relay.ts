import type { CallToolResult, ListToolsResult } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { systemCode } from '@three-ws/files';
import { isFields, parseJson } from '@three-ws/home-bridge';
import { bareServer, homeTools } from '@three-ws/home-tools';
import { cleanName } from '@three-ws/names';
import { parseServerUrl, SettingsError, SettingsReader, unquote } from '@three-ws/settings';
import type { Runtime } from './setup';
import { OrderlyTransport } from './transport';

/* With `HOME_SERVER_URL`, this process knows no house. It carries each call to the hosted server, whose gate judges it. */

/** Over the longest wait of any tool. */
const DEADLINE_MS = 330_000;

/** The server decides these for each house. Ignored here, they would leave the owner relying on nothing. */
const KEPT_BY_THE_SERVER = ['HOME_GUARDED_ENTITIES', 'HOME_ALLOWED_ENTITIES', 'HOME_POLICY_FILE'];

/** Faults that come before a request leaves. */
const NOT_SENT = /^(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(?:HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|SIGNATURE/;

class RelayError extends Error {
  constructor(
    readonly fault: 'bad_settings' | 'auth' | 'not_connected' | 'outcome_unknown',
    message: string,
  ) {
    super(message);
  }
}

function parseKey(text: string): string {
  const key = unquote(text.replace(/^bearer\s+/i, ''));
  if (/^home_[\w-]+$/.test(key)) return key;
  throw new SettingsError([
    "is not a personal key, which starts with home_. Home Assistant's own tokens do not work here.",
  ]);
}

/** Serves MCP on stdin and stdout until the client hangs up. It keeps running while the server is down. */
export function relay({ env, version }: Runtime): Promise<number> {
  const settings = new SettingsReader(env);
  const origin = settings.required('HOME_SERVER_URL', parseServerUrl, "Set it to the hosted server's address.");
  const key = settings.required('HOME_SERVER_KEY', parseKey, "Make a personal key on the server's Assistants page.");
  for (const name of KEPT_BY_THE_SERVER.filter((it) => settings.has(it))) {
    settings.report(`${name} does nothing beside HOME_SERVER_URL. Unset it, and set that on the server.`);
  }
  const problems = settings.problems.join('\n');
  process.stderr.on('error', () => {});
  if (problems) process.stderr.write(`${problems}\n`);

  async function forward<Result>(method: string, params: object, despiteProblems: boolean): Promise<Result> {
    if (!origin || !key || (problems && !despiteProblems)) throw new RelayError('bad_settings', problems);
    return post(origin, key, { jsonrpc: '2.0', id: 1, method, params });
  }

  function createServer() {
    const server = bareServer(version);
    server.setRequestHandler('tools/list', () => forward<ListToolsResult>('tools/list', {}, true));
    server.setRequestHandler('tools/call', ({ params: { name, arguments: args } }) =>
      forward<CallToolResult>('tools/call', { name, arguments: args }, riskOf(name) === 'secure').catch(explain),
    );
    return server;
  }

  const riskOf = (name: unknown) => homeTools.find((tool) => tool.name === name)?.risk;
  const isWrite = (name: unknown) => riskOf(name) !== 'read';
  return new Promise((ended) => serveStdio(createServer, { transport: new OrderlyTransport({ isWrite, ended }) }));
}

function explain(error: unknown): CallToolResult {
  if (!(error instanceof RelayError)) throw error;
  const text = JSON.stringify({ ok: false, error: error.fault, message: error.message });
  return { content: [{ type: 'text', text }], isError: true };
}

/** Sends one request, once. A redirect is not followed, since it would carry the key elsewhere. */
async function post<Result>(origin: string, key: string, request: object): Promise<Result> {
  const unanswered = (error: unknown): never => {
    const code = error instanceof Error ? systemCode(error.cause) : '';
    throw NOT_SENT.test(code)
      ? new RelayError(
          'not_connected',
          `The server at ${origin} cannot be reached (${code}). Is it running? Nothing was sent.`,
        )
      : new RelayError(
          'outcome_unknown',
          `The server at ${origin} did not answer, so this may have run. Check before trying again.`,
        );
  };
  const response = await fetch(`${origin}/api/mcp`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${key}`,
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
    },
    body: JSON.stringify(request),
    redirect: 'manual',
    signal: AbortSignal.timeout(DEADLINE_MS),
  }).catch(unanswered);
  const answer = parseJson(await response.text().catch(unanswered));
  const { result, error } = isFields(answer) ? answer : {};
  if (response.ok && isFields(result)) return result as Result;

  if (response.status === 401) {
    throw new RelayError(
      'auth',
      `The server does not accept HOME_SERVER_KEY. Make a new key at ${origin}/smart-home/assistants.`,
    );
  }
  const reason = isFields(error) ? cleanName(String(error.message), 300) : 'Check HOME_SERVER_URL.';
  const message = `The server at ${origin} answered HTTP ${response.status}. ${reason}`;
  throw new RelayError(response.status >= 500 ? 'outcome_unknown' : 'not_connected', message);
}
