import type { Summary } from './store';

/** The gate's reasons name entities by id. A person knows them by name. */
export function withNames(text: string, names: Summary['names']): string {
  return text.replace(/\b[a-z_]+\.[a-z0-9_]+\b/g, (id) => names[id] ?? id);
}

/** "Unlock Back Door". The verb is the gate's, never the model's. */
export function headline({ pending, names }: Summary): string {
  const gravest = pending.findings.find(({ risk }) => risk === pending.risk);
  const [, effect] = /^would (.+)/s.exec(gravest?.reason ?? '') ?? [];
  if (!effect || pending.risk === 'unknown') return 'Run something whose effect cannot be checked';
  const others = new Set(pending.findings.map(({ reason }) => reason)).size - 1;
  const text = withNames(effect, names) + (others > 0 ? `, and ${others} more` : '');
  return text.charAt(0).toUpperCase() + text.slice(1);
}
