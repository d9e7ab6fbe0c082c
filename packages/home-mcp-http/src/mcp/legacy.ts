import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type Server, WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/server';
import type { HttpContext } from '../http/request';

/** Serves the 2025 revisions. The SDK's own fallback answers with an event stream, which costs more than plain JSON. */
export async function serveLegacy(c: HttpContext, server: Server, parsedBody: unknown): Promise<Response> {
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  const { incoming, outgoing } = c.env;
  // The SDK gathers a batch's answers, and a browser needs the headers that Hono adds to a `Response`.
  if (Array.isArray(parsedBody) || incoming.headers.origin !== undefined) {
    return transport.handleRequest(c.req.raw, { parsedBody }).finally(() => server.close());
  }

  // A `Response` holds its body in a web stream, which only a full garbage collection frees. Under load those
  // collections stalled the server, so the answer goes straight to the socket. The SDK still checks the request.
  return new Promise((resolve, reject) => {
    transport.send = async (message) => {
      if ('method' in message) return;
      outgoing.setHeader('content-type', 'application/json').end(JSON.stringify(message));
      resolve(RESPONSE_ALREADY_SENT);
    };
    transport.handleRequest(c.req.raw, { parsedBody }).then(resolve, reject);
  });
}
