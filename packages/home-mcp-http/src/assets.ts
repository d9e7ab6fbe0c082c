import { readFileSync } from 'node:fs';
import { PAGES } from './core';
import { hashToken } from './secrets';

// This file sits one folder below the package, whether it runs from `src` or `dist`.
export const PACKAGE_FOLDER = new URL('../', import.meta.url);

/** Named after its content, so a browser can keep it for good. */
function asset(name: string, type: string) {
  const text = readFileSync(new URL(`assets/${name}`, PACKAGE_FOLDER), 'utf8');
  return { url: `${PAGES}/assets/${name}?v=${hashToken(text).slice(0, 10)}`, path: `/assets/${name}`, type, text };
}

export const ASSETS = {
  style: asset('style.css', 'text/css; charset=utf-8'),
  script: asset('page.js', 'text/javascript; charset=utf-8'),
  live: asset('live.js', 'text/javascript; charset=utf-8'),
  icon: asset('icon.svg', 'image/svg+xml'),
};
