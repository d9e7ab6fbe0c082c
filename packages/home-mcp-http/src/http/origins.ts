import { isIP } from 'node:net';
import type { MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { Rejection } from '../errors';
import type { HttpEnv } from './request';

const LOOPBACK = /^(?:localhost|127\.0\.0\.1|\[::1\])$/;

/** Refuses a name that someone else has pointed at this server. A proxy may use the server's own address. */
export function onlyOurHost(publicUrl: string): MiddlewareHandler<HttpEnv> {
  const ours = new URL(publicUrl).hostname;
  return (c, next) => {
    const name = (c.env.incoming.headers.host ?? '').toLowerCase().replace(/:\d+$/, '');
    if (name === ours || name === 'localhost' || isIP(name.replace(/^\[|\]$/g, ''))) return next();
    throw new Rejection(`This server answers at ${publicUrl}. To use another name, set HOME_PUBLIC_URL.`, 403);
  };
}

/** For `/api/mcp`. A server on localhost also admits other local pages, such as the MCP Inspector. */
export function onlyOurOrigin(publicUrl: string): MiddlewareHandler<HttpEnv> {
  const isLocal = (origin: string) => LOOPBACK.test(URL.parse(origin)?.hostname ?? '');
  const share = cors({ origin: (origin) => origin, exposeHeaders: ['www-authenticate'] });
  return (c, next) => {
    const { origin } = c.env.incoming.headers;
    if (origin === undefined) return next();
    if (origin === publicUrl || (isLocal(publicUrl) && isLocal(origin))) return share(c, next);
    throw new Rejection('Pages on other sites may not call this server.', 403);
  };
}

/** On one machine people also type 127.0.0.1, where passkeys do not work. */
export function steerToLocalhost(publicUrl: string): MiddlewareHandler<HttpEnv> {
  return async (c, next) => {
    const { hostname, pathname, search } = new URL(c.req.url);
    const astray = publicUrl.startsWith('http:') && hostname !== 'localhost' && c.req.method === 'GET';
    return astray ? c.redirect(publicUrl + pathname + search) : next();
  };
}
