import { Hono } from 'hono';
import { routePath } from 'hono/route';
import { MCP_PATH, PAGES } from './core';
import { Rejection } from './errors';
import { FROM_ONE_ADDRESS, floodLimit } from './http/flood-limit';
import { onlyOurHost, onlyOurOrigin, steerToLocalhost } from './http/origins';
import { addressOf, type HttpContext, type HttpEnv } from './http/request';
import { mcpEndpoint } from './mcp/endpoint';
import { oauthRoutes } from './oauth/routes';
import { pageRoutes } from './pages';
import { problemPage } from './pages/layout';
import { respond } from './pages/site';
import type { Services } from './services';
import { storageFault } from './storage/faults';

export function createApp(services: Services) {
  const { log, publicUrl } = services;
  const limitAddress = floodLimit(FROM_ONE_ADDRESS);
  const mcp = mcpEndpoint(services, limitAddress);
  const app = new Hono<HttpEnv>({ strict: false });

  app.get('/healthz', (c) => c.json({ ok: true }));
  app.get('/readyz', async (c) => {
    const error = await services.presence.renew();
    return error ? c.json({ ok: false, error }, 503) : c.json({ ok: true });
  });

  app.use(onlyOurHost(publicUrl));
  // Assistants are counted by grant and logged by the audit, so they skip what follows.
  app.all(MCP_PATH, onlyOurOrigin(publicUrl), mcp.handle);

  app.use(async (c, next) => {
    const address = addressOf(services, c.env.incoming);
    await limitAddress(address);
    const started = performance.now();
    await next();
    const { outgoing } = c.env;
    const status = outgoing.headersSent ? outgoing.statusCode : c.res.status;
    // The route and not the path, which can hold an invitation.
    const entry = { address, method: c.req.method, route: routePath(c), status };
    log[status < 400 ? 'debug' : 'info']({ ...entry, ms: Math.round(performance.now() - started) }, 'request');
  });
  app.use(async (c, next) => (c.req.path.includes('\0') ? c.notFound() : next()));
  app.route('/', oauthRoutes(services, services.provider));
  app.get('/', (c) => c.redirect(PAGES));
  app.use(`${PAGES}/*`, steerToLocalhost(publicUrl));
  app.route(PAGES, pageRoutes(services));

  app.notFound((c) =>
    refuse(c, new Rejection(`There is nothing here. Assistants connect to ${publicUrl}${MCP_PATH}.`, 404)),
  );
  app.onError(async (error, c) => {
    if (error instanceof Rejection) return refuse(c, error);
    // A lost connection has no code that is the database's alone, so the database is asked.
    const fault = storageFault(error) ?? (await services.presence.renew());
    if (fault) {
      log.error({ route: routePath(c), reason: error.message }, 'storage failed');
      return refuse(c, new Rejection(`${fault} Tell whoever runs it, and check before you try again.`, 503));
    }
    log.error({ route: routePath(c), stack: error.stack }, 'request failed');
    return refuse(c, new Rejection('The server hit an error, which is in its log. Check before you try again.', 500));
  });

  return { fetch: app.fetch, close: mcp.close };
}

/** Says no in the form that the sender can read: a page, a JSON-RPC error or an OAuth error. */
function refuse(c: HttpContext, { message, status, retryAfterSeconds }: Rejection) {
  c.header('retry-after', retryAfterSeconds?.toString());
  const { path } = c.req;
  if (path === MCP_PATH) return c.json({ jsonrpc: '2.0', id: null, error: { code: -32000, message } }, status);
  if (path.startsWith(PAGES) || c.req.header('accept')?.includes('text/html')) {
    return respond(c, problemPage(status, message), status);
  }
  const error = status === 429 || status >= 500 ? 'temporarily_unavailable' : 'invalid_request';
  return c.json({ error, error_description: message }, status);
}
