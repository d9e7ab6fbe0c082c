import { cleanName } from '@three-ws/names';
import { SettingsError } from '@three-ws/settings';
import { html } from 'hono/html';
import { SHORTEST_PASSWORD } from '../accounts/passwords';
import { newFormSerial } from '../accounts/proof';
import type { Visitor } from '../accounts/sessions';
import { PAGES } from '../core';
import { Rejection } from '../errors';
import { type Content, icon } from './parts';

export const PROOF_CHALLENGE_PATH = '/proof-challenge';

/** What was posted. When a post is turned down the form is drawn again from this, so nothing typed is lost. */
export class Form {
  problem: string | undefined;
  readonly #fields: URLSearchParams;

  constructor(body = '') {
    // PostgreSQL cannot hold a NUL, and nobody types one.
    this.#fields = new URLSearchParams(body.replace(/%00|\0/g, '%EF%BF%BD'));
  }

  get(name: string, otherwise = ''): string {
    return this.#fields.get(name) ?? otherwise;
  }

  /** A short label, fit to show. */
  name(field: string): string {
    return cleanName(this.get(field), 60);
  }

  /** Reads a field as the same setting is read from the environment. */
  parse<Value>(name: string, label: string, parser: (text: string) => Value): Value {
    try {
      return parser(this.get(name).trim());
    } catch (error) {
      if (!(error instanceof SettingsError)) throw error;
      throw new Rejection(error.problems.map((problem) => `${label}: ${problem}`).join('\n'));
    }
  }
}

export const hidden = (name: string, value: string) => html`<input type="hidden" name="${name}" value="${value}">`;

/** Always present, since the page's script reports in it too. */
export const problemOf = (form: Form) => html`<p class="notice bad" role="alert">${form.problem}</p>`;

interface Field {
  readonly name: string;
  readonly label: string;
  readonly hint?: Content;
  readonly value?: string;
  readonly placeholder?: string;
  readonly autocomplete?: string;
  readonly optional?: boolean;
}

const labelled = ({ label, hint }: Pick<Field, 'label' | 'hint'>, control: Content) =>
  html`<label>${label}${hint && html`<small>${hint}</small>`}${control}</label>`;

export function textField(form: Form, field: Field) {
  const { name, value, placeholder, autocomplete = 'off', optional } = field;
  return labelled(
    field,
    html`<input name="${name}" value="${form.get(name, value)}" placeholder="${placeholder}" autocomplete="${autocomplete}"
      autocapitalize="none" spellcheck="false" ${!optional && 'required'}>`,
  );
}

/** Never filled in again. */
export function secretField(field: Field) {
  const { name, autocomplete = 'off' } = field;
  return labelled(field, html`<input type="password" name="${name}" autocomplete="${autocomplete}" required>`);
}

export function newPasswordField(label: string) {
  const hint = `At least ${SHORTEST_PASSWORD} characters. A few unrelated words do well.`;
  return secretField({ name: 'new_password', label, hint, autocomplete: 'new-password' });
}

export function linesField(form: Form, field: Field) {
  const { name, value, placeholder } = field;
  return labelled(
    field,
    html`<textarea name="${name}" rows="4" placeholder="${placeholder}" autocapitalize="none"
      spellcheck="false">${form.get(name, value)}</textarea>`,
  );
}

export interface Choice {
  readonly value: string;
  readonly label: Content;
  readonly hint?: string;
}

export function choices(form: Form, field: Field, options: readonly Choice[]) {
  const chosen = form.get(field.name, field.value ?? options[0]?.value);
  return html`<fieldset><legend>${field.label}${field.hint && html`<small>${field.hint}</small>`}</legend>${options.map(
    ({ value, label, hint }) => html`<label class="choice">
      <input type="radio" name="${field.name}" value="${value}" ${value === chosen && 'checked'} required>
      <span>${label}${hint && html`<small>${hint}</small>`}</span>
    </label>`,
  )}</fieldset>`;
}

interface Post {
  /** Under the pages' root. By default, the page's own address. */
  readonly action?: string;
  readonly submit: Content;
  readonly style?: string;
}

/** A form for an act that needs no proof, such as denying or revoking. */
export function plainForm({ csrfToken }: Visitor, { action, submit, style }: Post, ...fields: Content[]) {
  return html`<form method="post" ${action && html`action="${PAGES}${action}"`}>
    ${hidden('csrf', csrfToken)}${fields}<button class="${style}">${submit}</button>
  </form>`;
}

/** A form that ends with fresh proof: the account's passkey, or its password if it has none. */
export function provenForm({ visitor, form }: { visitor: Visitor; form: Form }, post: Post, ...fields: Content[]) {
  const { submit, style = 'primary' } = post;
  const proof = visitor.hasPasskey
    ? [hidden('passkey', ''), html`<noscript><p class="notice warn">A passkey needs JavaScript.</p></noscript>`]
    : [
        hidden('once', newFormSerial()),
        secretField({ name: 'password', label: 'Your password', hint: 'Asked each time, to be sure that it is you.' }),
      ];
  return html`<form method="post" data-passkey="prove" data-passkey-challenge="${PAGES}${PROOF_CHALLENGE_PATH}">
    ${problemOf(form)}${hidden('csrf', visitor.csrfToken)}${fields}${proof}
    <button class="wide ${style}">${visitor.hasPasskey && icon('key')}${submit}</button>
  </form>`;
}
