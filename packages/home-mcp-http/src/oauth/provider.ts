import { generateKeyPair } from 'node:crypto';
import { promisify } from 'node:util';
import Provider, { type ClientMetadata, errors, type JWK } from 'oidc-provider';
import { type Core, MCP_PATH, PAGES } from '../core';
import { messageOf } from '../errors';
import { pageHeaders, problemPage, renderPage } from '../pages/layout';
import { storageFault } from '../storage/faults';
import { DAY, HOUR, MINUTE, SECOND } from '../time';
import { storageAdapter } from './adapter';
import { ClientDocuments } from './client-documents';
import { publicFetch } from './public-fetch';

/** The only scope. Which house, and whether read-only, is the person's choice at consent. */
export const SCOPE = 'home';

export const OAUTH_ROUTES = {
  authorization: '/oauth/authorize',
  token: '/oauth/token',
  registration: '/oauth/register',
  revocation: '/oauth/revoke',
  jwks: '/oauth/jwks',
};

const LIFETIMES = {
  AuthorizationCode: MINUTE / SECOND,
  AccessToken: HOUR / SECOND,
  IdToken: HOUR / SECOND,
  Interaction: HOUR / SECOND,
  Session: HOUR / SECOND,
  RefreshToken: (90 * DAY) / SECOND,
  Grant: (3650 * DAY) / SECOND,
};

export async function createProvider(core: Core, fetch = publicFetch): Promise<Provider> {
  const resource = core.publicUrl + MCP_PATH;
  const documents = new ClientDocuments(core, fetch);
  const provider = new Provider(core.publicUrl, {
    adapter: (model) => storageAdapter(core, model),
    jwks: { keys: [await signingKey(core)] },
    cookies: { keys: [core.secrets.sign('oauth cookies')] },
    routes: OAUTH_ROUTES,
    ttl: LIFETIMES,
    scopes: [SCOPE, 'offline_access'],
    responseTypes: ['code'],
    pkce: { required: () => true },
    clientAuthMethods: ['none', 'client_secret_basic', 'client_secret_post', 'private_key_jwt'],
    clientDefaults: { grant_types: ['authorization_code', 'refresh_token'] },
    extraClientMetadata: {
      properties: ['application_type'],
      validator: (_context, _key, _value, metadata) => fitToMcp(metadata),
    },
    // No cookie counts at the endpoints that this opens.
    clientBasedCORS: () => true,
    findAccount: (_context, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    interactions: { url: (_context, { uid }) => `${PAGES}/consent/${uid}` },
    issueRefreshToken: (_context, client) => client.grantTypeAllowed('refresh_token'),
    rotateRefreshToken: true,
    expiresWithSession: () => false,
    fetch: documents.fetch,
    async renderError(context, { error, error_description }) {
      context.set(pageHeaders());
      const reason = `The assistant's request was not valid: ${error_description ?? error}. Start again from the assistant.`;
      context.body = await renderPage(problemPage(400, reason));
    },
    features: {
      registration: { enabled: true, issueRegistrationAccessToken: false },
      clientIdMetadataDocument: { enabled: true, ack: 'draft-03' },
      revocation: {
        enabled: true,
        allowedPolicy: (_context, client, token) => token.clientId === client.clientId,
      },
      resourceIndicators: {
        enabled: true,
        defaultResource: () => resource,
        useGrantedResource: () => true,
        getResourceServerInfo(_context, indicator) {
          if (!namesThisServer(core, indicator)) throw new errors.InvalidTarget(`the only resource is ${resource}`);
          return { scope: SCOPE, audience: resource, accessTokenFormat: 'opaque' };
        },
      },
      devInteractions: { enabled: false },
      dPoP: { enabled: false },
      pushedAuthorizationRequests: { enabled: false },
      rpInitiatedLogout: { enabled: false },
      userinfo: { enabled: false },
    },
  });
  provider.proxy = true;
  provider.use(async (context, next) => {
    await next();
    const { client, entities } = context.oidc ?? {};
    if (!client || !entities.Grant || context.status >= 400) return;
    // The tokens are issued, so the answer goes out whether or not this works.
    await documents.keep(client).catch((error) => core.log.error({ reason: messageOf(error) }, 'storage failed'));
  });
  provider.on('server_error', (context, error) => {
    core.log.error({ reason: messageOf(error) }, 'OAuth failed');
    const error_description = storageFault(error);
    if (!error_description) return;
    Object.assign(context, { status: 503, body: { error: 'temporarily_unavailable', error_description } });
  });
  return provider;
}

function namesThisServer({ publicUrl }: Core, indicator: string): boolean {
  return [publicUrl, publicUrl + MCP_PATH].includes(indicator.replace(/\/$/, ''));
}

/**
 * Assistants mix https, loopback and private-scheme redirects and pick their port when they run, whatever kind of
 * application they say they are. Only a native client may do that. Some also name scopes from other servers.
 */
function fitToMcp(metadata: ClientMetadata): void {
  Object.assign(metadata, { application_type: 'native', scope: undefined });
  const { grant_types } = metadata;
  if (Array.isArray(grant_types)) {
    metadata.grant_types = grant_types.filter((type) => type === 'authorization_code' || type === 'refresh_token');
  }
}

/** Made once, by whichever replica gets there first. */
async function signingKey({ db, secrets }: Core): Promise<JWK> {
  const name = 'oauth_signing_key';
  const stored = db.selectFrom('meta').select('value').where('name', '=', name);
  if (!(await stored.executeTakeFirst())) {
    const { privateKey } = await promisify(generateKeyPair)('rsa', { modulusLength: 2048 });
    await db
      .insertInto('meta')
      .values({ name, value: secrets.seal(JSON.stringify(privateKey.export({ format: 'jwk' })), name) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  return JSON.parse(secrets.open((await stored.executeTakeFirstOrThrow()).value, name));
}
