import type { IncomingHttpHeaders } from 'node:http';
import { isJsonContentType, SUPPORTED_PROTOCOL_VERSIONS } from '@modelcontextprotocol/server';
import { isFields } from '@three-ws/home-bridge';

/*
 * The SDK tells what a message is by trying schemas until one fits, and each miss leaves garbage that only a full
 * collection frees. That was most of a read's cost, and those collections made the p99 miss its 50 ms. So an ordinary
 * tool call of the 2025 revisions is recognised here. Whatever is in any way unusual, or wrong, is left to the SDK.
 */

export interface PlainCall {
  readonly id: string | number;
  readonly name: string;
  readonly args: unknown;
}

/** Later revisions put their envelope in `_meta`, under this prefix. */
const RESERVED = 'io.modelcontextprotocol/';

export function plainCallIn(headers: IncomingHttpHeaders, message: unknown): PlainCall | undefined {
  if (!hasPlainHeaders(headers) || !hasOnly(message, ['jsonrpc', 'id', 'method', 'params'])) return undefined;
  const { jsonrpc, id, method, params } = message;
  if (jsonrpc !== '2.0' || method !== 'tools/call' || !isId(id)) return undefined;
  if (!hasOnly(params, ['name', 'arguments', '_meta'])) return undefined;
  const { name, arguments: args, _meta: meta = {} } = params;
  if (typeof name !== 'string' || !(args === undefined || isFields(args)) || !isFields(meta)) return undefined;
  if (
    Object.keys(meta).some((key) => key.startsWith(RESERVED)) ||
    ('progressToken' in meta && !isId(meta.progressToken))
  )
    return undefined;
  return { id, name, args };
}

/** A browser, which sends `Origin`, needs the headers that Hono adds to a `Response`. */
function hasPlainHeaders(headers: IncomingHttpHeaders): boolean {
  const { accept = '', origin, 'mcp-protocol-version': revision } = headers;
  return (
    origin === undefined &&
    accept.includes('application/json') &&
    accept.includes('text/event-stream') &&
    isJsonContentType(headers['content-type']) &&
    (revision === undefined || SUPPORTED_PROTOCOL_VERSIONS.some((known) => known === revision))
  );
}

function hasOnly(value: unknown, keys: readonly string[]): value is Record<string, unknown> {
  return isFields(value) && Object.keys(value).every((key) => keys.includes(key));
}

const isId = (value: unknown): value is string | number => typeof value === 'string' || Number.isSafeInteger(value);
