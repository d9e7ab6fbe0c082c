import { HomeBridgeError, isFields, parseJson, requestWithoutToken } from '@three-ws/home-bridge';
import * as z from 'zod';
import { type Core, PAGES } from '../core';
import { hashToken } from '../secrets';
import { MINUTE, SECOND } from '../time';
import type { Destination } from './reach';

/* Home Assistant's own OAuth. It has no registration: the client's id is its URL. */

export const CALLBACK_PATH = '/houses/callback';

export interface SignIn {
  /** Kept with the token, which works for no other id, in case the server's public URL changes. */
  readonly clientId: string;
  readonly refreshToken: string;
}

const Tokens = z.object({ access_token: z.string(), expires_in: z.number(), refresh_token: z.string().default('') });

const clientIdOf = ({ publicUrl }: Core) => `${publicUrl}/`;

function ask(house: Destination, path: string, form?: Record<string, string>) {
  return requestWithoutToken(house, { path, form }, AbortSignal.timeout(10 * SECOND));
}

const answerIn = ({ body }: { body: Buffer }) => parseJson(body.toString());

function notHomeAssistant(status: number): HomeBridgeError {
  const advice =
    status >= 300 && status < 400
      ? 'Redirects are not followed: use the address that it leads to.'
      : "Use the address of Home Assistant's front page, and check that it is running.";
  return new HomeBridgeError('unreachable', `That address answered HTTP ${status}, not as Home Assistant. ${advice}`);
}

/** Run before the person is sent off, so that they do not sign in to a house that the server cannot reach. */
export async function checkSignInPage(house: Destination): Promise<void> {
  const response = await ask(house, '/auth/providers');
  const answer = answerIn(response);
  if (!isFields(answer) || !Array.isArray(answer.providers)) throw notHomeAssistant(response.status);
}

export function signInUrl(core: Core, baseUrl: string, state: string, verifier: string): string {
  const query = new URLSearchParams({
    response_type: 'code',
    client_id: clientIdOf(core),
    redirect_uri: core.publicUrl + PAGES + CALLBACK_PATH,
    state,
    code_challenge: hashToken(verifier),
    code_challenge_method: 'S256',
  });
  return `${baseUrl}/auth/authorize?${query}`;
}

async function requestTokens(house: Destination, form: Record<string, string>) {
  const response = await ask(house, '/auth/token', form);
  const answer = answerIn(response);
  const { data } = Tokens.safeParse(answer);
  if (data) return data;
  // Only Home Assistant's own refusal is final. A proxy's error page is not.
  if (response.status >= 500 || !isFields(answer) || !answer.error) throw notHomeAssistant(response.status);
  throw new HomeBridgeError(
    'auth',
    "Home Assistant does not accept this sign-in. Sign in again from the house's page.",
  );
}

export async function finishSignIn(core: Core, house: Destination, code: string, verifier: string): Promise<SignIn> {
  const clientId = clientIdOf(core);
  const form = { grant_type: 'authorization_code', client_id: clientId, code, code_verifier: verifier };
  return { clientId, refreshToken: (await requestTokens(house, form)).refresh_token };
}

/** Access tokens last half an hour. Calls that arrive together share one refresh. */
export function refreshingToken(house: Destination, { clientId, refreshToken }: SignIn): () => Promise<string> {
  let current = { token: '', until: 0 };
  let refreshing: Promise<void> | undefined;

  async function refresh() {
    const form = { grant_type: 'refresh_token', client_id: clientId, refresh_token: refreshToken };
    const { access_token, expires_in } = await requestTokens(house, form);
    current = { token: access_token, until: Date.now() + expires_in * SECOND - MINUTE };
  }

  return async () => {
    if (Date.now() >= current.until) {
      refreshing ??= refresh().finally(() => {
        refreshing = undefined;
      });
      await refreshing;
    }
    return current.token;
  };
}

export async function revokeSignIn(house: Destination, { refreshToken }: SignIn): Promise<void> {
  await ask(house, '/auth/revoke', { token: refreshToken });
}
