import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono } from 'hono';
import { cors } from 'hono/cors';
import type Provider from 'oidc-provider';
import { type Core, MCP_PATH } from '../core';
import { addressOf, checkDeclaredLength, type HttpContext, type HttpEnv } from '../http/request';
import { type Rate, spend } from '../limits';
import { MINUTE } from '../time';
import { OAUTH_ROUTES, SCOPE } from './provider';

export const RESOURCE_METADATA_PATH = '/.well-known/oauth-protected-resource';

/** The provider's own limit, which it reports only as a body that it cannot parse. */
const MOST_BYTES = 56 * 1024;

const REGISTRATIONS: Rate = { what: 'client registrations from this address', most: 30, windowMs: 10 * MINUTE };
const AUTHORIZATIONS: Rate = { what: 'authorization requests from this address', most: 60, windowMs: 10 * MINUTE };

/** Discovery, and the endpoints that oidc-provider answers. Consent is one of the pages. */
export function oauthRoutes(core: Core, provider: Provider) {
  const callback = provider.callback();
  const { protocol, host } = new URL(core.publicUrl);

  async function handOver({ env }: HttpContext) {
    checkDeclaredLength(env.incoming, MOST_BYTES);
    // The provider builds its URLs from these headers. They must name the public URL, whatever the request said.
    Object.assign(env.incoming.headers, { 'x-forwarded-proto': protocol.slice(0, -1), 'x-forwarded-host': host });
    await callback(env.incoming, env.outgoing);
    return RESPONSE_ALREADY_SENT;
  }

  const metadata = {
    resource: core.publicUrl + MCP_PATH,
    resource_name: 'three.ws Home',
    authorization_servers: [core.publicUrl],
    scopes_supported: [SCOPE],
    bearer_methods_supported: ['header'],
  };

  // Each by name: the provider ignores case, so a catch-all would let `/oauth/REGISTER` past its limit.
  return new Hono<HttpEnv>()
    .on(['GET', 'OPTIONS'], [RESOURCE_METADATA_PATH, RESOURCE_METADATA_PATH + MCP_PATH], cors(), (c) =>
      c.json(metadata),
    )
    .on(['GET', 'OPTIONS'], ['/.well-known/oauth-authorization-server', '/.well-known/openid-configuration'], handOver)
    .options(OAUTH_ROUTES.registration, cors())
    .post(OAUTH_ROUTES.registration, async (c) => {
      await spend(core.db, REGISTRATIONS, addressOf(core, c.env.incoming));
      c.env.outgoing.setHeader('access-control-allow-origin', '*');
      return handOver(c);
    })
    .get(OAUTH_ROUTES.authorization, async (c) => {
      await spend(core.db, AUTHORIZATIONS, addressOf(core, c.env.incoming));
      c.env.incoming.url = withOurScope(new URL(c.req.url));
      return handOver(c);
    })
    .get(`${OAUTH_ROUTES.authorization}/:interaction`, handOver)
    .on(['POST', 'OPTIONS'], [OAUTH_ROUTES.token, OAUTH_ROUTES.revocation], handOver)
    .on(['GET', 'OPTIONS'], OAUTH_ROUTES.jwks, handOver);
}

/** Some clients ask for no scope, and some for one of their own invention. */
function withOurScope({ pathname, searchParams }: URL): string {
  const known = searchParams.get('scope')?.match(/(?<=^| )(?:openid|offline_access)(?= |$)/g) ?? [];
  searchParams.set('scope', [SCOPE, ...known].join(' '));
  return `${pathname}?${searchParams}`;
}
