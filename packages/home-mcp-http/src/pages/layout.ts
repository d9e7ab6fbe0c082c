import { html } from 'hono/html';
import { ASSETS } from '../assets';
import { PAGES } from '../core';
import { hashToken } from '../secrets';
import { button, type Content, card, hero, mark } from './parts';

const TABS = {
  Houses: '',
  Requests: '/requests',
  Activity: '/activity',
  Assistants: '/assistants',
  Account: '/account',
};

export interface Page {
  readonly title: string;
  readonly body: Content;
  /** Absent on pages for someone who is not signed in. */
  readonly tab?: keyof typeof TABS;
  readonly wide?: boolean;
  /** Has an open page follow the server. It is drawn again when its body changes, or only when this text does. */
  readonly live?: true | string;
  /** Its form ends in a redirect to another site, which `form-action` would block. */
  readonly leadsAway?: boolean;
}

const POLICY =
  "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; frame-ancestors 'none'";

export function pageHeaders({ leadsAway }: Pick<Page, 'leadsAway'> = {}) {
  return {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': leadsAway ? POLICY : `${POLICY}; form-action 'self'`,
    // Under `no-referrer`, browsers send `Origin: null` with a form.
    'referrer-policy': 'same-origin',
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-store',
    'strict-transport-security': 'max-age=31536000',
  };
}

export async function renderPage({ title, body, tab, wide, live }: Page): Promise<string> {
  const content = await html`${body}`;
  const stamp = live && hashToken(live === true ? content.toString() : live);
  const links = Object.entries(TABS).map(
    ([name, path]) => html`<a href="${PAGES}${path}" ${name === tab && html`aria-current="true"`}>${name}</a>`,
  );
  const page = await html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="robots" content="noindex">
  <title>${title} · three.ws Home</title>
  <link rel="icon" href="${ASSETS.icon.url}">
  <link rel="stylesheet" href="${ASSETS.style.url}">
  <script type="module" src="${ASSETS.script.url}"></script>
  <script type="module" src="${ASSETS.live.url}"></script>
</head>
<body>
  <header class="top"><div>
    <a class="brand" href="${PAGES}"><img src="${ASSETS.icon.url}" alt="" width="28" height="28">three.ws Home</a>
    ${tab && html`<nav aria-label="Main">${links}</nav>`}
  </div></header>
  <aside class="notice bad" data-outdated></aside>
  <main class="${wide ? '' : 'narrow'}" data-live="${stamp}">${content}</main>
</body>
</html>`;
  return page.toString();
}

const PROBLEMS: Readonly<Record<number, string>> = {
  404: 'Not found',
  410: 'This link no longer works',
  429: 'Too many tries',
  500: 'Something went wrong',
  503: 'The server has a fault',
};

export function problemPage(status: number, message: string, wayOn?: Content): Page {
  const title = PROBLEMS[status] ?? 'That did not work';
  return {
    title,
    body: card(hero(mark('warning', 'warn'), title, message), wayOn, button(PAGES, 'Go to your houses', 'wide')),
  };
}
