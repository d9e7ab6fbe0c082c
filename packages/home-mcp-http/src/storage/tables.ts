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
  /** The owner who answers for its connection. Only the operator's may lead to a private address. */
  account_id: string;
  name: string;
  kind: 'token' | 'sign-in' | 'link';
  /** Empty for a linked house, as is the credential. */
  url: string;
  sealed_credential: string;
  /** JSON: what a proxy in front of the house asks for. Empty if nothing. */
  sealed_headers: string;
  /** Comma-separated entity ids, each followed by `@` and its registry id if that was known. */
  guarded: string;
  /** Whether an owner has said that this is another Home Assistant, restored from the backup of one that is here. */
  is_copy: Flag;
  /** Whether the operator's ha-mcp controls this house, so that its calls are judged against it. */
  behind_gateway: Flag;
  /** Raised by every change that a replica's open connection has to follow. */
  revision: number;
  created_at: number;
}

/** A `supervised` member's requests go to an owner. */
export type HouseRole = 'owner' | 'member' | 'supervised';

export interface Member {
  house_id: string;
  account_id: string;
  role: HouseRole;
  /** The phone that hears of each request that this member can approve. */
  notify_service: string | null;
  created_at: number;
}

export interface HouseInvitation {
  token_hash: string;
  house_id: string;
  /** Who invited. */
  account_id: string;
  role: HouseRole;
  label: string;
  expires_at: number;
}

export interface Allowance {
  id: string;
  house_id: string;
  /** As an entry of `HOME_ALLOWED_ENTITIES`. */
  subject: string;
  /** Null for every assistant. */
  grant_id: string | null;
  /** Set only with an end. */
  starts_at: number | null;
  expires_at: number | null;
}

export interface Activity {
  /** Sorts by time. */
  id: string;
  house_id: string;
  topic: 'acts' | 'reads';
  sealed_entry: string;
}

/** What an edit replaced, so that it can be undone. */
interface Change {
  id: string;
  house_id: string;
  sealed_change: string;
  created_at: number;
  expires_at: number;
}

/** Each level takes in those before it, as far as the operator's policy goes. Any level can lock up. */
export type Level = 'read' | 'control' | 'edit';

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
  level: Level;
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

export type VoidCause = 'revoked' | 'access' | 'changed' | 'gone' | 'unreachable' | 'invalid';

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
  /** The name of the account that approved or denied. */
  decided_by: string | null;
  proof: 'passkey' | 'password' | null;
  /** Why it was voided. */
  cause: VoidCause | null;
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

/** A running server. It renews the row, so a dead one's runs out. */
export interface Replica {
  /** Its machine's name and its port. */
  address: string;
  public_url: string;
  version: string;
  started_at: number;
  expires_at: number;
}

/** An assistant that lost its access without anyone asking for that on the pages. */
export interface EndedAssistant {
  /** The grant's. */
  id: string;
  account_id: string;
  name: string;
  reason: 'refresh_reused' | 'code_reused' | 'signed_out' | 'lapsed';
  ended_at: number;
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
  members: Member;
  house_invitations: HouseInvitation;
  /** Keyed hashes of a few registry ids, by which one Home Assistant is known at any address. */
  house_marks: { house_id: string; mark: string };
  allowances: Allowance;
  /** The questions of the owner's review that have been answered and would otherwise be asked again, hashed. */
  answers: { house_id: string; question: string };
  activity: Activity;
  changes: Change;
  grants: Grant;
  oauth_records: OAuthRecord;
  confirmations: Confirmation;
  link_codes: LinkCode;
  links: Link;
  link_holders: LinkHolder;
  counters: Counter;
  replicas: Replica;
  ended_assistants: EndedAssistant;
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
  'members',
  'house_invitations',
  'house_marks',
  'grants',
  'allowances',
  'answers',
  'activity',
  'changes',
  'oauth_records',
  'confirmations',
  'links',
  'ended_assistants',
] as const satisfies readonly (keyof Tables)[];

/** Rows of these tables are deleted once `expires_at` has passed. */
export const EXPIRING_TABLES = [
  'sessions',
  'invitations',
  'house_invitations',
  'allowances',
  'changes',
  'tickets',
  'oauth_records',
  'link_codes',
  'link_holders',
  'counters',
  'replicas',
  'ended_assistants',
] as const satisfies readonly (keyof Tables)[];
