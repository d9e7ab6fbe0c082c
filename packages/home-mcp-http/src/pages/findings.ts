import type { Risk } from '@three-ws/gate';
import { cleanName } from '@three-ws/names';
import { html } from 'hono/html';
import type { NameOf } from '../words/names';
import { named, pill } from './parts';

/** As long as an entity id can be. */
const LONGEST_HOP = 255;

export function riskPill(risk: Risk) {
  if (risk === 'unknown') return pill('Cannot be checked', 'warn');
  return pill(risk === 'security' ? 'Security' : 'Physical', 'bad');
}

/** Anyone in the house can choose a name, so the id always stands beside it. */
function entity(id: string, nameOf: NameOf) {
  const name = nameOf(id);
  return html`${name && html`${named(name)} `}<code class="quiet">${id}</code>`;
}

export function entityRow(id: string, nameOf: NameOf) {
  return { title: named(nameOf(id) ?? id), detail: nameOf(id) && html`<code>${id}</code>` };
}

/** A hop can hold text that the model wrote, such as the type of an event. */
export function pathOf(hops: readonly string[], nameOf: NameOf) {
  return html`<ol class="path">${hops.map((hop) => html`<li>${entity(cleanName(hop, LONGEST_HOP), nameOf)}</li>`)}</ol>`;
}
