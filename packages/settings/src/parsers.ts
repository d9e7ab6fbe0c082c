import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { SettingsError } from './settings-error';
import { unquote } from './text';

/** Left over when a list of quoted ids has been taken for one quoted value. */
const STRAY_QUOTES = /^["'“”‘’]|["'“”‘’]$/g;
const ENTITY_ID = /^[a-z0-9_]+\.[a-z0-9_]+$/;

/** Ids apart by commas, spaces or lines, also as a JSON or YAML list. Never a domain or a pattern. */
export function parseEntityIds(text: string): string[] {
  const words = text.toLowerCase().split(/[\s,;[\]]+/);
  const ids = words
    .map((word) => unquote(word).replace(STRAY_QUOTES, ''))
    .filter((word) => word !== '' && word !== '-');
  const problems = ids.filter((id) => !ENTITY_ID.test(id)).map(whyNotAnId);
  if (problems.length > 0) throw new SettingsError(problems);
  return [...new Set(ids)];
}

function whyNotAnId(word: string): string {
  // Anything long may be a token pasted into the wrong setting.
  const shown = word.length > 60 ? 'one entry' : JSON.stringify(word);
  return /[*?]/.test(word)
    ? `${shown} is a pattern. List each entity by its id, such as lock.office_door.`
    : `${shown} is not an entity id, such as lock.office_door.`;
}

export function parseToken(text: string): string {
  // A long token is often wrapped over several lines.
  const token = unquote(text.replace(/^bearer\s+/i, ''))
    .split('\n')
    .map((line) => line.trim())
    .join('');
  if (/^https?:\/\//i.test(token)) throw new SettingsError(['this is an address, not an access token.']);
  if (!/^[\w.~+/=-]+$/.test(token) || token.includes('...')) {
    throw new SettingsError(['this is not a whole access token. Copy it again from Home Assistant.']);
  }
  return token;
}

export function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new SettingsError(['must be a port number, from 0 to 65535.']);
}

/** MCP clients start a server without a shell, so nothing else would expand `~`. */
export function parsePath(text: string): string {
  return resolve(text.replace(/^~(?=$|[\\/])/, homedir));
}
