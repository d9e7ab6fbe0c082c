import { html } from 'hono/html';
import type { Story } from '../confirmations/story';
import type { EditInWords } from '../words/edits';
import type { NameOf } from '../words/names';
import { pathOf, riskPill } from './findings';
import { type Content, fold, named, rows } from './parts';

/** Everything that an approval lets through. The headline tells of one effect, so a list is for more than one. */
export function storyParts({ effects, edits }: Story): Content {
  const listed = effects.map(({ text, risk }) => ({ title: named(text), more: riskPill(risk) }));
  return [effects.length > 1 && rows(listed), edits.map(editPart)];
}

export function editPart({ title, parts }: EditInWords) {
  const side = (label: string, lines: readonly string[]) =>
    html`<div class="side"><span>${label}</span><ul>${lines.map((line) => html`<li>${named(line)}</li>`)}${lines.length === 0 && html`<li class="quiet">Nothing</li>`}</ul></div>`;
  const isNew = parts.every(({ before }) => before.length === 0);
  return html`<section class="edit"><h2>${named(title)}</h2>${parts.map(({ label, before, after }) =>
    isNew ? side(label, after) : html`<div><h3>${label}</h3>${side('Before', before)}${side('After', after)}</div>`,
  )}</section>`;
}

/** Anyone in the house can choose a name, so the ids are there to be checked. */
export function howItGetsThere({ effects }: Story, nameOf: NameOf) {
  return fold(
    'Step by step',
    effects.map(({ path }) => pathOf(path, nameOf)),
  );
}
