import { type Intent, plainFinding, type Verdict } from '@three-ws/gate';
import { cleanName } from '@three-ws/names';
import type { HouseView } from '../house/view';
import { secretReadBy } from './secret-reads';

/** The gate's verdict, held for a person if what the caller wrote could read a secret. */
export function withSecretReads(view: HouseView, intent: Intent, verdict: Verdict): Verdict {
  const read = verdict.allowed && verdict.securing ? undefined : secretReadBy(view, writtenIn(intent));
  if (read === undefined) return verdict;
  const name = cleanName(read);
  const because = `could read a secret (${name})`;
  const finding = plainFinding({ effect: 'unread', risk: 'unknown', unread: { kind: 'template', name }, because }, [
    `read ${name}`,
  ]);
  if (!verdict.allowed) return { ...verdict, findings: [...verdict.findings, finding], basis: verdict.basis + name };
  const { risk, targets, path } = finding;
  return { allowed: false, risk, targets, path: path.join(), findings: [finding], plan: verdict.plan, basis: name };
}

/** As steps. Some services render a template in their data, as `logbook.log` does. */
function writtenIn(intent: Intent): unknown {
  if (intent.kind === 'call') return { action: `${intent.domain}.${intent.service}`, data: intent.data };
  if (intent.kind === 'event') return intent.data;
  // A scene holds values and no templates. An edit is looked at part by part, beside what it replaces.
  return intent.kind === 'automation' || intent.kind === 'script' ? intent.config : undefined;
}
