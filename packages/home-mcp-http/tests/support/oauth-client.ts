import { createHash, randomBytes } from 'node:crypto';
import type { Person } from './person';

/** The client's side of OAuth, step by step, so that a test can get any step wrong. */
export function oauthClient(person: Person) {
  const { url, publicUrl } = person.site;
  const answerOf = async (response: Response) => ({ status: response.status, ...JSON.parse(await response.text()) });

  return {
    register: (metadata: object) =>
      fetch(`${url}/oauth/register`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(metadata),
      }).then(answerOf),

    /** A parameter given as undefined is left out. */
    async begin(client_id: string, redirect_uri: string, overrides = {}) {
      const code_verifier = randomBytes(32).toString('base64url');
      const params = Object.entries({
        response_type: 'code',
        client_id,
        redirect_uri,
        state: 'kept',
        scope: 'home',
        resource: `${publicUrl}/api/mcp`,
        code_challenge: createHash('sha256').update(code_verifier).digest('base64url'),
        code_challenge_method: 'S256',
        ...overrides,
      }).filter(([, value]) => value !== undefined);
      const page = await person.get(`${url}/oauth/authorize?${new URLSearchParams(params)}`);
      return { ...page, exchange: { grant_type: 'authorization_code', client_id, redirect_uri, code_verifier } };
    },

    /** Consents, and reads the redirect to the client without following it. */
    async consent(
      { location, exchange }: { location: string; exchange: object },
      house: string,
      level = 'control',
      more = {},
    ) {
      const allowed = await person.prove(location, { house, level, ...more });
      const callback = new URL((await person.get(allowed.location)).location);
      return { callback, exchange: { ...exchange, code: String(callback.searchParams.get('code')) } };
    },

    token: (form: Record<string, string>) =>
      fetch(`${url}/oauth/token`, { method: 'POST', body: new URLSearchParams(form) }).then(answerOf),
  };
}
