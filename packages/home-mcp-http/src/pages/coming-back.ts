import { html } from 'hono/html';
import type { Visitor } from '../accounts/sessions';
import { PAGES } from '../core';
import type { HttpContext } from '../http/request';
import { button, named } from './parts';

/* Whoever is signed out, or on the wrong account, signs in and lands on the page that they wanted. */

/** The page in front of the person, under the pages' root. For a post, that is the page with the form. */
export function pageInView({ req }: HttpContext): string {
  const url = URL.parse(req.method === 'POST' ? (req.header('referer') ?? '') : req.url);
  return url?.pathname.startsWith(PAGES) ? ownPage(url.pathname.slice(PAGES.length) + url.search) : '';
}

/** `path` if it can only be one of these pages, and otherwise the first page. */
export const ownPage = (path = '') => (/^\/[\w/-]*(\?[!-~]*)?$/.test(path) ? path : '');

export const signInAndReturn = (c: HttpContext) => `/sign-in?${new URLSearchParams({ next: pageInView(c) })}`;

export const signInButton = (c: HttpContext) => button(PAGES + signInAndReturn(c), 'Sign in', 'wide primary');

export function signedInAs(c: HttpContext, { account }: Visitor) {
  return html`<p class="hero quiet"><span>Signed in as <strong>${named(account.name)}</strong>.
    <a href="${PAGES}${signInAndReturn(c)}">Use another account</a></span></p>`;
}
