import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { html } from 'hono/html';
import { PACKAGE_FOLDER } from '../assets';
import { MCP_PATH } from '../core';
import { fold } from './parts';

const json = (value: object) => JSON.stringify(value, null, 2);

/** On one's own computer, the `home-mcp` beside this server is the one to start. Desktop clients have no shell's PATH. */
function relayCommand(publicUrl: string) {
  const beside = fileURLToPath(new URL('../home-mcp/dist/index.js', PACKAGE_FOLDER));
  return publicUrl.startsWith('http:') && existsSync(beside)
    ? { command: process.execPath, args: [beside] }
    : { command: 'home-mcp' };
}

/** What to paste into each client for a personal key. */
export function clientEntries(publicUrl: string, key: string) {
  const url = publicUrl + MCP_PATH;
  const headers = { Authorization: `Bearer ${key}` };
  const relay = { ...relayCommand(publicUrl), env: { HOME_SERVER_URL: publicUrl, HOME_SERVER_KEY: key } };
  const install = relay.args ? '' : "Install home-mcp from this server's release, never from npm's registry. ";
  const entries = [
    [
      'Claude Code',
      'Run this in a terminal.',
      `claude mcp add home --scope user --transport http ${url} --header "Authorization: Bearer ${key}"`,
    ],
    [
      'Claude Desktop, and any client that starts a command',
      `${install}Add this under Settings > Developer > Edit Config, then restart Claude.`,
      json({ mcpServers: { home: relay } }),
    ],
    ['Cursor', 'Add this to ~/.cursor/mcp.json.', json({ mcpServers: { home: { url, headers } } })],
    [
      'VS Code',
      'Add this to the file that "MCP: Open User Configuration" opens.',
      json({ servers: { home: { type: 'http', url, headers } } }),
    ],
  ] as const;
  return html`<div class="folds">${entries.map(([client, where, text]) =>
    fold(
      client,
      html`<div class="entry"><small>${where}</small><pre>${text}</pre><button type="button" data-copy hidden>Copy</button></div>`,
    ),
  )}</div>`;
}
