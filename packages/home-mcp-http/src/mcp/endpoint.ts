import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import {
  createMcpHandler,
  isLegacyRequest,
  type Server,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { isFields, parseJson } from '@three-ws/home-bridge';
import { callTool, createServer, toolResult } from '@three-ws/home-tools';
import { version } from '../../package.json';
import { MCP_PATH } from '../core';
import { Rejection } from '../errors';
import { type FloodLimit, floodLimit } from '../http/flood-limit';
import { addressOf, type HttpContext, readBody } from '../http/request';
import { authenticator } from '../oauth/authenticate';
import type { Caller } from '../oauth/grants';
import { SCOPE } from '../oauth/provider';
import { RESOURCE_METADATA_PATH } from '../oauth/routes';
import type { Services } from '../services';
import { SECOND } from '../time';
import { offerLink, resumed } from './elicitation';
import { plainCallIn } from './plain-call';
import { sessionFor } from './session';

const MOST_BYTES = 512 * 1024;

/** `/api/mcp`. Nothing is kept between requests, so any replica can answer any of them. */
export function mcpEndpoint(services: Services, limitStrangers: FloodLimit) {
  const authenticate = authenticator(services);
  const limitAssistant = floodLimit({
    what: 'requests from this assistant',
    most: services.settings.requestsPerSecond,
    windowMs: SECOND,
  });

  // The SDK's handler builds a server from the request alone, so each request's server is left for it here.
  const servers = new WeakMap<object, Server>();
  const modern = createMcpHandler(
    ({ requestInfo }) => {
      const server = requestInfo && servers.get(requestInfo);
      if (!server) throw new Error('A request reached the MCP handler without being authenticated');
      return server;
    },
    { legacy: 'reject' },
  );

  async function handle(c: HttpContext): Promise<Response> {
    const { incoming, outgoing } = c.env;
    const [, bearer] = /^Bearer +(\S+)$/i.exec(incoming.headers.authorization ?? '') ?? [];
    const caller = bearer && (await authenticate(bearer));
    if (!caller) {
      await limitStrangers(addressOf(services, incoming));
      return challenge(c, services.publicUrl, bearer !== undefined);
    }
    await limitAssistant(caller.id);
    if (incoming.method !== 'POST') {
      c.header('allow', 'POST');
      throw new Rejection('This endpoint takes POST only.', 405);
    }

    const parsedBody = parseJson(await readBody(incoming, MOST_BYTES));
    if (parsedBody === undefined) {
      return c.json({ jsonrpc: '2.0', id: null, error: { code: -32700, message: 'The body is not JSON.' } }, 400);
    }
    if (Array.isArray(parsedBody)) await limitAssistant(caller.id, parsedBody.length);
    const call = plainCallIn(incoming.headers, parsedBody);
    if (call) {
      const session = sessionFor(services, caller);
      const result = toolResult(session, call.name, await callTool(session, call.name, call.args));
      outgoing
        .setHeader('content-type', 'application/json')
        .end(JSON.stringify({ result, jsonrpc: '2.0', id: call.id }));
      return RESPONSE_ALREADY_SENT;
    }
    const request = c.req.raw;
    const server = serverFor(services, caller, parsedBody);
    if (await isLegacyRequest(request, parsedBody)) return serveLegacy(request, server, parsedBody);
    servers.set(request, server);
    return modern.fetch(request, { parsedBody });
  }

  return { handle, close: modern.close };
}

function serverFor(services: Services, caller: Caller, message: unknown): Server {
  const fresh = sessionFor(services, caller);
  const { requestState, inputResponses } = isFields(message) && isFields(message.params) ? message.params : {};
  const session =
    typeof requestState === 'string' ? resumed(services, caller, fresh, requestState, inputResponses) : fresh;
  return createServer({ ...session, version, elicit: offerLink });
}

/** Serves the 2025 revisions. The SDK's own fallback answers with an event stream, which costs more than plain JSON. */
async function serveLegacy(request: Request, server: Server, parsedBody: unknown): Promise<Response> {
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  return transport.handleRequest(request, { parsedBody }).finally(() => server.close());
}

function challenge(c: HttpContext, publicUrl: string, hadToken: boolean): Response {
  const where = `resource_metadata="${publicUrl}${RESOURCE_METADATA_PATH}${MCP_PATH}", scope="${SCOPE}"`;
  c.header('www-authenticate', hadToken ? `Bearer error="invalid_token", ${where}` : `Bearer ${where}`);
  const error_description = hadToken
    ? "This token has expired, was revoked, or is not this server's. Home Assistant's own tokens do not work here."
    : 'Sign in by OAuth, or send a personal key as "Authorization: Bearer KEY".';
  return c.json({ error: 'invalid_token', error_description }, 401);
}
