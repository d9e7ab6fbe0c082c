import type { Logger } from 'pino';
import type { Secrets } from './secrets';
import type { Settings } from './settings';
import type { Database } from './storage/tables';

/** What every part of one running server is built on. */
export interface Core {
  readonly settings: Settings;
  /** The origin at which people and assistants reach the server. */
  readonly publicUrl: string;
  readonly db: Database;
  readonly secrets: Secrets;
  readonly log: Logger;
}

export const PAGES = '/smart-home';
export const MCP_PATH = '/api/mcp';
