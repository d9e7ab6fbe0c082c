import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { SettingsError } from './settings-error';
import { parseSwitch, unquote } from './text';

export function parseOnOff(text: string): boolean {
  const isOn = parseSwitch(text);
  if (isOn === undefined) throw new SettingsError(['Use true or false.']);
  return isOn;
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
