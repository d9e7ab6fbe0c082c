import type { ConfirmationState } from '@three-ws/gate';
import type { Kysely } from 'kysely';

/*
 * Columns are text or whole numbers, which read the same from SQLite and PostgreSQL. Times are milliseconds since 1970.
 * A secret is stored hashed when it is only ever compared, and sealed when it has to be read back.
 */

export type Flag = 0 | 1;

export interface Account {
  id: string;
  name: string;
  role: 'operator' | 'member';
  password_hash: string;
  created_at: number;
}

export interface Passkey {
  id: string;
  account_id: string;
  label: string;
  public_key: string;
  counter: number;
  /** Comma-separated. */
  transports: string;
  created_at: number;
}

interface Session {
  token_hash: string;
  account_id: string;
  expires_at: number;
}

export interface Invitation {
  token_hash: string;
  kind: 'setup' | 'member' | 'reset';
  /** Who invited, or whose password is being reset. */
  account_id: string | null;
  label: string;
  expires_at: number;
}

interface Ticket {
  token_hash: string;
  sealed_payload: string;
  expires_at: number;
}

export interface House {
  id: string;
  account_id: string;
  name: string;
  kind: 'token' | 'sign-in' | 'link';
  /** Empty for a linked house, as is the credential. */
  url: string;
  sealed_credential: string;
  /** Comma-separated entity ids. */
  allowed: string;
  /** The same, each followed by `@` and its registry id if that was known. */
  guarded: string;
  notify_service: string | null;
  /** Whether the operator's ha-mcp controls this house, so that its calls are judged against it. */
  behind_gateway: Flag;
  /** Raised by every change that a replica's open connection has to follow. */
  revision: number;
  created_at: number;
}

/** What one assistant may reach. */
export interface Grant {
  id: string;
  account_id: string;
  /** Null for the gateway's tools alone. */
  house_id: string | null;
  name: string;
  /** Where an OAuth client had its code sent. Null for a personal key. */
  redirect_host: string | null;
  key_hash: string | null;
  read_only: Flag;
  created_at: number;
  used_at: number | null;
}

interface OAuthRecord {
  model: string;
  id_hash: string;
  sealed_payload: string;
  grant_id: string | null;
  audience: string | null;
  consumed_at: number | null;
  expires_at: number | null;
}

export interface Confirmation {
  id: string;
  account_id: string;
  house_id: string;
  /** Null once the assistant has been revoked. */
  grant_id: string | null;
  assistant: string;
  /** Equal for two requests that would do the same thing. */
  fingerprint: string;
  /** What runs on approval. It can hold an alarm code, so it is emptied once it cannot run any more. */
  sealed_action: string;
  /** JSON: what the page shows. */
  summary: string;
  state: ConfirmationState;
  created_at: number;
  expires_at: number;
  decided_at: number | null;
  /** JSON: the tool's result. */
  outcome: string | null;
}

interface LinkCode {
  house_id: string;
  code_hash: string;
  expires_at: number;
}

interface Link {
  house_id: string;
  credential_hash: string;
  created_at: number;
}

/** Which replica a link is connected to. That replica renews the row, so a dead one's rows run out. */
export interface LinkHolder {
  house_id: string;
  connection_id: string;
  replica_url: string;
  expires_at: number;
}

interface Counter {
  name: string;
  hits: number;
  expires_at: number;
}

export interface Tables {
  meta: { name: string; value: string };
  accounts: Account;
  passkeys: Passkey;
  sessions: Session;
  invitations: Invitation;
  tickets: Ticket;
  houses: House;
  grants: Grant;
  oauth_records: OAuthRecord;
  confirmations: Confirmation;
  link_codes: LinkCode;
  links: Link;
  link_holders: LinkHolder;
  counters: Counter;
}

export type Database = Kysely<Tables>;

/** What a backup holds, each table after those that it refers to. The others hold only what lasts minutes. */
export const LASTING_TABLES = [
  'meta',
  'accounts',
  'passkeys',
  'sessions',
  'invitations',
  'houses',
  'grants',
  'oauth_records',
  'confirmations',
  'links',
] as const satisfies readonly (keyof Tables)[];

/** Rows of these tables are deleted once `expires_at` has passed. */
export const EXPIRING_TABLES = [
  'sessions',
  'invitations',
  'tickets',
  'oauth_records',
  'link_codes',
  'link_holders',
  'counters',
] as const satisfies readonly (keyof Tables)[];
