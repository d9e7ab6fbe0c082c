import type { IncomingMessage } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { clientAddress, subscriberOf } from '../addresses';
import type { Core } from '../core';
import { Rejection } from '../errors';

export interface HttpEnv {
  Bindings: HttpBindings;
}

export type HttpContext = Context<HttpEnv>;

/** Who sent the request, as rate limits count it. */
export function addressOf({ settings }: Core, { socket, headers }: IncomingMessage): string {
  const forwardedFor = headers['x-forwarded-for']?.toString();
  return subscriberOf(clientAddress(socket.remoteAddress ?? '', forwardedFor, settings.trustedProxies));
}

const tooLarge = (mostBytes: number) =>
  new Rejection(`The request is larger than the limit of ${mostBytes / 1024} KiB.`, 413);

export function checkDeclaredLength({ headers }: IncomingMessage, mostBytes: number): void {
  if (Number(headers['content-length']) > mostBytes) throw tooLarge(mostBytes);
}

/** Reads the body as text, and stops as soon as it is known to be too long. */
export function readBody(incoming: IncomingMessage, mostBytes: number): Promise<string> {
  return new Promise((resolve, reject) => {
    checkDeclaredLength(incoming, mostBytes);
    const chunks: Buffer[] = [];
    let size = 0;
    incoming
      .on('data', (chunk: Buffer) => {
        size += chunk.length;
        if (size > mostBytes) reject(tooLarge(mostBytes));
        else chunks.push(chunk);
      })
      .on('end', () => resolve(Buffer.concat(chunks).toString()))
      .on('error', () => reject(new Rejection('The request was cut off.')));
  });
}
