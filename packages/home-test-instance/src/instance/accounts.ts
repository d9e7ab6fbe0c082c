import { randomUUID } from 'node:crypto';
import ky from 'ky';
import { z } from 'zod';
import { type HouseClient, withClient } from '../house-client';

export interface Login {
  username: string;
  password: string;
}

/** The owner's name also marks a house as one that tests may tamper with. */
export const OWNER_NAME = 'Test Instance Owner';
export const OWNER_LOGIN: Login = { username: 'owner', password: 'throwaway-house' };

const http = (baseUrl: string) => ky.create({ prefixUrl: baseUrl, timeout: 60_000 });
const clientIdOf = (baseUrl: string) => `${baseUrl}/`;

async function longLivedToken(baseUrl: string, code: string): Promise<string> {
  const body = new URLSearchParams({ grant_type: 'authorization_code', code, client_id: clientIdOf(baseUrl) });
  const grant = z.object({ access_token: z.string() }).parse(await http(baseUrl).post('auth/token', { body }).json());
  const request = { type: 'auth/long_lived_access_token', client_name: randomUUID(), lifespan: 365 };
  return withClient({ baseUrl, token: grant.access_token }, (client) => client.send<string>(request));
}

/** Creates the owner of a new house, and returns a long-lived token. */
export async function onboard(baseUrl: string): Promise<string> {
  const json = { ...OWNER_LOGIN, name: OWNER_NAME, language: 'en', client_id: clientIdOf(baseUrl) };
  const answer = await http(baseUrl).post('api/onboarding/users', { json }).json();
  return longLivedToken(baseUrl, z.object({ auth_code: z.string() }).parse(answer).auth_code);
}

async function logIn(baseUrl: string, login: Login): Promise<string> {
  const client_id = clientIdOf(baseUrl);
  const start = { client_id, handler: ['homeassistant', null], redirect_uri: client_id };
  const flow = await http(baseUrl).post('auth/login_flow', { json: start }).json<{ flow_id: string }>();
  const done = await http(baseUrl)
    .post(`auth/login_flow/${flow.flow_id}`, { json: { ...login, client_id } })
    .json();
  return longLivedToken(baseUrl, z.object({ result: z.string() }).parse(done).result);
}

export type Role = 'admin' | 'users' | 'read-only';
export type Account = Login & { id: string; token: string };

export async function createAccount(owner: HouseClient, role: Role): Promise<Account> {
  const login = { username: `${role}-${randomUUID().slice(0, 8)}`, password: randomUUID() };
  const { user } = await owner.send<{ user: { id: string } }>({
    type: 'config/auth/create',
    name: login.username,
    group_ids: [`system-${role}`],
  });
  await owner.send({ type: 'config/auth_provider/homeassistant/create', user_id: user.id, ...login });
  return { ...login, id: user.id, token: await logIn(owner.baseUrl, login) };
}
