import * as http from 'node:http';
import * as https from 'node:https';
import { systemCode } from '@three-ws/files';
import { HomeBridgeError } from '@three-ws/home-bridge';
import type { ProxyHeaders } from '@three-ws/settings';
import { createParser } from 'eventsource-parser';

const CONNECT_MS = 5000;
/** Under the five seconds after which ha-mcp drops an idle socket, so that none dies beneath a write. */
const IDLE_MS = 3000;
const MAX_ANSWER_MIB = 16;

interface Outgoing {
  readonly method?: string;
  readonly headers?: RequestInit['headers'];
  readonly body?: unknown;
  readonly signal?: AbortSignal | null;
}

export type UpstreamFetch = (url: string | URL, request?: Outgoing) => Promise<Response>;

/**
 * A `fetch` for one upstream. Node's own takes no private CA, and cannot tell a request that never left
 * (`unreachable`, `tls`) from one that was cut short (`outcome_unknown`). It follows no redirect, reads the whole
 * answer before it resolves, and never names the address.
 */
export function upstreamFetch({ protocol }: URL, ca: string | undefined, extra: ProxyHeaders = {}): UpstreamFetch {
  const secure = protocol === 'https:';
  const client = secure ? https : http;
  const agent = new client.Agent({ keepAlive: true, timeout: IDLE_MS, ca, rejectUnauthorized: true });

  return async (url, { method, headers, body, signal } = {}) => {
    const allHeaders = { ...extra, ...Object.fromEntries(new Headers(headers)) };
    const options = { agent, method, headers: allHeaders, signal: signal ?? undefined };
    const request = client.request(url, options);
    let connected = request.reusedSocket;
    if (!connected) {
      const deadline = setTimeout(() => request.destroy(Object.assign(new Error(), { code: 'ETIMEDOUT' })), CONNECT_MS);
      request.once('close', () => clearTimeout(deadline));
      request.once('socket', (socket) =>
        socket.once(secure ? 'secureConnect' : 'connect', () => {
          connected = true;
          clearTimeout(deadline);
        }),
      );
    }
    try {
      const answer = await new Promise<http.IncomingMessage>((resolve, reject) =>
        request.on('response', resolve).on('error', reject).end(body),
      );
      return toResponse(answer, await readBody(answer));
    } catch (error) {
      if (error instanceof HomeBridgeError) throw error;
      if (!connected) throw connectionFault(systemCode(error));
      throw new HomeBridgeError('outcome_unknown', `The upstream did not finish its answer (${systemCode(error)}).`);
    }
  };
}

async function readBody(answer: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let room = MAX_ANSWER_MIB * 2 ** 20;
  for await (const chunk of answer) {
    room -= chunk.length;
    if (room < 0) throw new HomeBridgeError('outcome_unknown', `The upstream's answer is over ${MAX_ANSWER_MIB} MiB.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The error for an answer that turns the credential down. Undefined for any other status. */
export function deniedError(status: number, reason = ''): HomeBridgeError | undefined {
  if (status !== 401 && status !== 403) return undefined;
  const answered = `The upstream answered HTTP ${status}${reason && `: ${reason.replace(/\.$/, '')}`}.`;
  return new HomeBridgeError('auth', `${answered} Check the credential, and the rights that it has.`);
}

function toResponse({ statusCode: status = 0, statusMessage, headers }: http.IncomingMessage, body: Buffer): Response {
  const answered = `The upstream answered HTTP ${status}.`;
  if (status >= 300 && status < 400) {
    throw new HomeBridgeError('bad_url', `${answered} Redirects are not followed: give the address that it leads to.`);
  }
  // A proxy in between has lost the upstream, perhaps after handing it the request.
  if (status >= 502) throw new HomeBridgeError('outcome_unknown', answered);
  // The body is already here, and handing it over through a web stream would cost more than the request did.
  const isStream = headers['content-type']?.startsWith('text/event-stream');
  const text = isStream ? asJsonList(body.toString()) : body.toString();
  const shown = isStream ? { ...headers, 'content-type': 'application/json' } : headers;
  const fields = Object.entries(shown).map(([name, value]): [string, string] => [name, String(value)]);
  return Object.assign(new Response(null, { status, statusText: statusMessage, headers: fields }), {
    text: async () => text,
    json: async (): Promise<unknown> => JSON.parse(text),
  });
}

/** The messages of an event stream that has ended. */
function asJsonList(stream: string): string {
  const messages: string[] = [];
  createParser({ onEvent: ({ event = 'message', data }) => event === 'message' && data && messages.push(data) }).feed(
    stream,
  );
  return `[${messages.join()}]`;
}

function connectionFault(code: string): HomeBridgeError {
  if (/CERT|SIGNATURE|TLS|SSL|EPROTO/.test(code)) {
    return new HomeBridgeError(
      'tls',
      `TLS to the upstream failed (${code}). For a private authority, set "ca" on this target to its PEM file, and use a name or address that the certificate lists.`,
    );
  }
  return new HomeBridgeError('unreachable', `The upstream cannot be reached (${code}). Check that it is running.`);
}
