import { html } from 'hono/html';
import { PAGES } from '../core';
import type { House } from '../storage/tables';

/** Markup in which every interpolated string has been escaped. Nothing in these pages is inserted raw. */
export type Html = ReturnType<typeof html>;
export type Content = Html | string | false | undefined | readonly Content[];
export type Tone = 'good' | 'warn' | 'bad' | 'plain';

const ICONS = {
  house: 'M4 10.5 12 4l8 6.5V19a1 1 0 0 1-1 1h-4v-6H9v6H5a1 1 0 0 1-1-1z',
  locked: 'M6 11h12a1 1 0 0 1 1 1v7a1 1 0 0 1-1 1H6a1 1 0 0 1-1-1v-7a1 1 0 0 1 1-1zM8 11V8a4 4 0 0 1 8 0v3M12 14.5v2',
  unlocked:
    'M6 11h12a1 1 0 0 1 1 1v7a1 1 0 0 1-1 1H6a1 1 0 0 1-1-1v-7a1 1 0 0 1 1-1zM8 11V7a4 4 0 0 1 7.7-1.5M12 14.5v2',
  key: 'M11 13 20 4M16 8l3 3M12 16a4 4 0 1 1-8 0 4 4 0 0 1 8 0z',
  assistant: 'M5 5h14a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1h-8l-4 4v-4H5a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1z',
  person: 'M16 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0zM5 20a7 5 0 0 1 14 0',
  link: 'M10 14l4-4M11 7l1-1a4.2 4.2 0 0 1 6 6l-1 1M13 17l-1 1a4.2 4.2 0 0 1-6-6l1-1',
  tick: 'M5 12.5l4.5 4.5L19 7.5',
  cross: 'M6 6l12 12M18 6 6 18',
  clock: 'M12 8v4l3 2M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0z',
  warning: 'M12 4l9 16H3zM12 10v4M12 17v.1',
  onward: 'M9 6l6 6-6 6',
};

export type Icon = keyof typeof ICONS;

export const icon = (name: Icon) => html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;

export const mark = (name: Icon, tone: Tone = 'plain') => html`<span class="mark ${tone}">${icon(name)}</span>`;

export const pill = (text: string, tone: Tone = 'plain') => html`<span class="pill ${tone}">${text}</span>`;

export const notice = (content: Content, tone: Tone) => html`<p class="notice ${tone}">${content}</p>`;

export const button = (href: string, label: string, style = '') =>
  html`<a class="button ${style}" href="${href}">${label}</a>`;

/** A name that someone else chose, kept from reordering the text around it. */
export const named = (name: string) => html`<bdi>${name}</bdi>`;

export const copyable = (text: string) =>
  html`<div class="copy"><code>${text}</code><button type="button" data-copy hidden>Copy</button></div>`;

/** Written in UTC. The page's script puts it in the reader's own zone. */
export function when(time: number) {
  const iso = new Date(time).toISOString();
  return html`<time datetime="${iso}">${iso.slice(0, 16).replace('T', ' ')} UTC</time>`;
}

export const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? '' : 's'}`;

export function hero(symbol: Html, title: Content, lead?: Content) {
  return html`<div class="hero">${symbol}<h1>${title}</h1>${lead && html`<p class="quiet">${lead}</p>`}</div>`;
}

export const card = (...content: Content[]) => html`<div class="card">${content}</div>`;

export function section(title: string, content: Content, action?: Content) {
  return html`<section><div class="spread"><h2>${title}</h2>${action}</div>${content}</section>`;
}

export const fold = (label: string, content: Content, open = false) =>
  html`<details ${open && 'open'}><summary>${label}</summary>${content}</details>`;

/** The paths are under the pages' root. */
export function pager(newer: string | false, older: string | false) {
  return (
    (newer || older) &&
    html`<div class="actions">${newer && button(PAGES + newer, 'Newer')}${older && button(PAGES + older, 'Older')}</div>`
  );
}

export const addressOfHouse = ({ kind, url }: House) => (kind === 'link' ? 'Through the link' : url);

export const backTo = ({ id, name }: House) => html`<a class="back" href="${PAGES}/houses/${id}">${named(name)}</a>`;

interface Row {
  readonly symbol?: Html;
  readonly title: Content;
  /** Makes the whole row a link. */
  readonly href?: string;
  readonly detail?: Content;
  readonly more?: Content;
  readonly end?: Content;
}

export function rows(items: readonly Row[], whenEmpty?: string) {
  if (items.length === 0) return whenEmpty && html`<p class="empty">${whenEmpty}</p>`;
  return html`<ul class="rows">${items.map(
    ({ symbol, title, href, detail, more, end }) => html`<li>${symbol}
      <div class="grow">
        ${href ? html`<a class="cover" href="${href}">${title}</a>` : html`<strong>${title}</strong>`}
        ${detail && html`<small>${detail}</small>`}${more}
      </div>${end ?? (href && icon('onward'))}</li>`,
  )}</ul>`;
}
