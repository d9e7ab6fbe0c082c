import type { Risk } from '@three-ws/gate';
import { html } from 'hono/html';
import { named, pill } from './parts';

export type NameOf = (entityId: string) => string | undefined;

export function riskPill(risk: Risk) {
  if (risk === 'unknown') return pill('Unreadable', 'warn');
  return pill(risk === 'security' ? 'Security' : 'Physical', 'bad');
}

/** Anyone in the house can choose a name, so the id always stands beside it. */
export function entity(id: string, nameOf: NameOf) {
  const name = nameOf(id);
  return html`${name && html`${named(name)} `}<code class="quiet">${id}</code>`;
}

export function pathOf(hops: readonly string[], nameOf: NameOf) {
  return html`<ol class="path">${hops.map((hop) => html`<li>${entity(hop, nameOf)}</li>`)}</ol>`;
}
