import type { Finding } from '@three-ws/gate';
import { HomeBridgeError } from '@three-ws/home-bridge';
import type { Tool } from '@three-ws/home-tools';
import { isByIntegration } from '../findings';
import type { Allowance, Database } from '../storage/tables';
import { SECOND } from '../time';
import { isStanding, listAllowances } from './rules';

/*
 * A house has one gate, which knows only the allowances that hold for everyone and for good. One that ends, or is for one
 * assistant, is an owner's approval given in advance: the gate holds the call, and it runs as an approved call does.
 */

/** These outlast the call. An hour's allowance for the front door must not switch off its auto-lock, or add a code, for good. */
const LASTING: ReadonlySet<string> = new Set(['defeat', 'replace', 'unguard']);

function covers({ starts_at, expires_at }: Allowance, finding: Finding, now: number, edits: boolean): boolean {
  const { effect, when } = finding;
  if (expires_at === null) return true;
  if (edits || LASTING.has(effect) || isByIntegration(finding) || when.every || when.seconds === null) return false;
  return (starts_at ?? 0) <= now && now + when.seconds * SECOND < expires_at;
}

/** Whether these allowances let every finding through. `edits` is true for a call that saves something. */
export function allowedInAdvance(
  allowances: readonly Allowance[],
  findings: readonly Finding[],
  now: number,
  edits = false,
) {
  const passes = (finding: Finding) =>
    finding.allow.length > 0 &&
    finding.allow.every((id) => allowances.some((it) => it.subject === id && covers(it, finding, now, edits)));
  return findings.length > 0 && findings.every(passes);
}

/** The tool, run again as approved when the gate holds a call that this assistant's allowances cover. */
export function withAllowances(db: Database, houseId: string, grantId: string, onUse: (args: unknown) => void) {
  return (tool: Tool): Tool => ({
    ...tool,
    async run(args, context) {
      try {
        return await tool.run(args, context);
      } catch (error) {
        if (!(error instanceof HomeBridgeError) || !error.pending || context.confirmed) throw error;
        const all = await listAllowances(db, houseId);
        const own = all.filter((it) => !isStanding(it) && (it.grant_id ?? grantId) === grantId);
        if (!allowedInAdvance(own, error.pending.findings, Date.now(), tool.risk === 'destructive')) throw error;
        onUse(args);
        return tool.run(args, { ...context, confirmed: error.pending });
      }
    },
  });
}
