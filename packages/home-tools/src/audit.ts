import { appendFileSync } from 'node:fs';
import type { HomeBridge } from '@three-ws/home-bridge';
import { SettingsError } from '@three-ws/settings';
import type { ToolRisk } from './policy';

export type Decision =
  /** The tool ran. */
  | 'allowed'
  /** The tool ran because a person approved it. */
  | 'confirmed'
  /** The gate held the call for a person. */
  | 'refused'
  /** The policy hides the tool, or there is no such tool. */
  | 'denied'
  | 'invalid'
  | 'failed'
  /** An earlier call was followed by an opening that the gate had not foreseen. */
  | 'tripwire';

/** Never holds arguments or results: they can carry codes, and the habits of a household. */
export interface AuditEntry {
  readonly time: string;
  readonly caller: string;
  readonly tool: string | null;
  readonly risk: ToolRisk | null;
  readonly decision: Decision;
  readonly duration_ms: number;
}

export type AuditSink = (entry: AuditEntry) => void;

/** Writes JSON lines to the file at `path`, or to stderr. Throws a `SettingsError` if the file cannot be written. */
export function openAudit(path?: string): AuditSink {
  const toStderr: AuditSink = (entry) => void process.stderr.write(`${JSON.stringify(entry)}\n`);
  if (path === undefined) return toStderr;

  // Opened for each line, so that the file can be rotated under a running server.
  const append = (text: string) => appendFileSync(path, text, { mode: 0o600 });
  try {
    append('');
  } catch {
    throw new SettingsError([`${path} cannot be written. Its folder must exist, and be writable by this user.`]);
  }
  return (entry) => {
    try {
      append(`${JSON.stringify(entry)}\n`);
    } catch {
      // A full disk must lose neither the line nor the answer to a call that has already run.
      toStderr(entry);
    }
  };
}

/** Audits each unforeseen opening as it happens, since there may be no later call. Returns the way to stop. */
export function auditTripwire(home: HomeBridge, audit: AuditSink, caller: string): () => void {
  return home.on('tripwire', () =>
    audit({ time: new Date().toISOString(), caller, tool: null, risk: null, decision: 'tripwire', duration_ms: 0 }),
  );
}
