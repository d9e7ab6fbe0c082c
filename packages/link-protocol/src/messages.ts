import type { RestRequest, RestResponse } from '@three-ws/home-bridge';
import { type ErrorCode, HomeBridgeError, isFields, MAX_MESSAGE_BYTES, parseJson } from '@three-ws/home-bridge';
import { cleanName } from '@three-ws/names';
import { ProtocolError } from './frame';

/*
 * A channel's first message asks for a socket or a REST request.
 * - A socket is granted with an empty message. Home Assistant's own messages follow, both ways.
 * - A request is answered with its head, then its body.
 * Either may instead be ended with a fault.
 */

export type Ask =
  { readonly type: 'socket'; readonly maxBytes?: number } | ({ readonly type: 'request' } & RestRequest);
export type Head = Omit<RestResponse, 'body'>;

const METHODS = ['GET', 'POST', 'DELETE'] as const;
/** Never `auth`, which would stop a bridge for good, although the owner can mend the link's token at any time. */
const FAULT_CODES = ['not_connected', 'unreachable', 'call_failed', 'outcome_unknown'] satisfies ErrorCode[];
const MAX_FAULT_LENGTH = 400;
const MAX_NOTE_BYTES = 4096;

export function encodeJson(value: unknown): Buffer {
  return Buffer.from(JSON.stringify(value));
}

function fieldsOf(data: Buffer, most = MAX_NOTE_BYTES) {
  const value = data.length <= most ? parseJson(data.toString()) : undefined;
  if (!isFields(value)) throw new ProtocolError('a message that is not a JSON object of the right size');
  return value;
}

export function decodeAsk(data: Buffer): Ask {
  const { type, method: named, path, body, maxBytes } = fieldsOf(data, data.length);
  // To `ws`, a limit of zero means none.
  const isLimit = typeof maxBytes === 'number' && maxBytes >= 1 && maxBytes <= MAX_MESSAGE_BYTES;
  if (type === 'socket') return isLimit ? { type, maxBytes } : { type };
  const method = METHODS.find((known) => known === named);
  if (type === 'request' && method && typeof path === 'string' && (body === undefined || typeof body === 'string')) {
    return { type, method, path, body };
  }
  throw new ProtocolError('a channel that is for neither a socket nor a request');
}

export function decodeHead(data: Buffer): Head {
  const { status, contentType } = fieldsOf(data);
  if (typeof status === 'number' && typeof contentType === 'string') return { status, contentType };
  throw new ProtocolError('an answer without a status');
}

export function encodeFault(fault?: HomeBridgeError): Buffer {
  if (!fault) return Buffer.alloc(0);
  const code = FAULT_CODES.find((known) => known === fault.code) ?? 'unreachable';
  return encodeJson({ code, reason: fault.reason, message: cleanName(fault.message, MAX_FAULT_LENGTH) });
}

/** The text comes from the other end, so it is as untrusted as a name. */
export function decodeFault(data: Buffer): HomeBridgeError {
  if (data.length === 0) return new HomeBridgeError('outcome_unknown', 'The link ended the exchange.');
  const { code: named, reason, message } = fieldsOf(data);
  const code = FAULT_CODES.find((known) => known === named);
  if (!code || typeof message !== 'string') throw new ProtocolError('a fault of no known kind');
  return new HomeBridgeError(code, cleanName(message, MAX_FAULT_LENGTH), {
    reason: typeof reason === 'string' ? cleanName(reason) : undefined,
  });
}
