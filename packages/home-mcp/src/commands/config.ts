import { realpathSync } from 'node:fs';
import { fold } from '@three-ws/names';
import {
  type Environment,
  parseAllowances,
  parseEntityIds,
  parseHeaders,
  parseHouseUrl,
  parseOnOff,
  parsePath,
  parseToken,
  type SettingParser,
  SettingsReader,
} from '@three-ws/settings';
import { shellWord } from './shell-word';

interface Entry {
  readonly command: string;
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string>>;
}

interface Client {
  readonly format: (entry: Entry) => string;
  readonly where: string;
}

const json = (value: object) => JSON.stringify(value, null, 2);
const asMcpServers = (entry: Entry) => json({ mcpServers: { home: entry } });

const CLIENTS: Readonly<Record<string, Client>> = {
  'claude-code': { format: asClaudeCommand, where: 'Run this in a terminal.' },
  'claude-desktop': {
    format: asMcpServers,
    where: 'Add this to claude_desktop_config.json (Settings > Developer > Edit Config), then restart Claude.',
  },
  cursor: { format: asMcpServers, where: 'Add this to ~/.cursor/mcp.json.' },
  vscode: {
    format: (entry) => json({ servers: { home: { type: 'stdio', ...entry } } }),
    where: 'Add this to the file that the command "MCP: Open User Configuration" opens.',
  },
};

/** A client starts the server in another folder and without this environment, so each setting is carried over. */
const CARRIED: Readonly<Record<string, SettingParser<string>>> = {
  HOME_ASSISTANT_URL: parseHouseUrl,
  HOME_ASSISTANT_TOKEN: parseToken,
  HOME_ASSISTANT_CLIENT_CERT: parsePath,
  HOME_ASSISTANT_CLIENT_KEY: parsePath,
  HOME_ASSISTANT_HEADERS: (text) => JSON.stringify(parseHeaders(text)),
  HOME_DATA_DIR: parsePath,
  HOME_ALLOWED_ENTITIES: (text) => parseAllowances(text).join(','),
  HOME_GUARDED_ENTITIES: (text) => parseEntityIds(text).join(','),
  HOME_POLICY_FILE: parsePath,
  HOME_EDITING: (text) => String(parseOnOff(text)),
  HOME_AUDIT_FILE: parsePath,
  HOMELAB_MCP_UPSTREAM_CONFIG: parsePath,
  CREDENTIALS_DIRECTORY: parsePath,
  NODE_EXTRA_CA_CERTS: parsePath,
};

const PLACEHOLDERS = {
  HOME_ASSISTANT_URL: 'http://homeassistant.local:8123',
  HOME_ASSISTANT_TOKEN: '<your long-lived access token>',
};

/** Prints a client's entry for this very installation on stdout, and where it goes on stderr. */
export function config(clientName: string, environment: Environment, { edit }: { edit: boolean }): number {
  const squash = (name: string) => fold(name).replaceAll(' ', '');
  const client = Object.entries(CLIENTS).find(([name]) => squash(name) === squash(clientName))?.[1];
  if (!client) return fail([`Name a client: ${Object.keys(CLIENTS).join(', ')}.`]);

  const settings = new SettingsReader(edit ? { ...environment, HOME_EDITING: 'true' } : environment);
  const given: Record<string, string> = {};
  for (const [name, parse] of Object.entries(CARRIED)) {
    const value = settings.optional(name, parse);
    if (value !== undefined) given[name] = value;
  }
  if (settings.problems.length > 0) return fail(settings.problems);

  const placeholders = given.HOMELAB_MCP_UPSTREAM_CONFIG ? {} : PLACEHOLDERS;
  const unset = Object.keys(placeholders).filter((name) => !(name in given));
  // Both paths are absolute, since desktop clients do not inherit a shell's PATH.
  const entry = {
    command: process.execPath,
    args: [realpathSync(process.argv[1] ?? '')],
    env: { ...placeholders, ...given },
  };
  process.stdout.write(`${client.format(entry)}\n`);
  process.stderr.write(`\n${client.where}\n`);
  if (unset.length > 0) process.stderr.write(`Fill in ${unset.join(' and ')} first.\n`);
  if (entry.args.some((path) => path.includes('_npx'))) {
    process.stderr.write("It starts the copy in npx's cache. If you clear that cache, print the entry again.\n");
  }
  if (given.HOME_ASSISTANT_TOKEN)
    process.stderr.write('It holds your token: keep it out of version control and chats.\n');
  return 0;
}

function asClaudeCommand({ command, args, env }: Entry): string {
  const variables = Object.entries(env).flatMap(([name, value]) => ['--env', `${name}=${value}`]);
  return ['claude', 'mcp', 'add', 'home', '--scope', 'user', ...variables, '--', command, ...args]
    .map(shellWord)
    .join(' ');
}

function fail(problems: readonly string[]): number {
  process.stderr.write(`${problems.join('\n')}\n`);
  return 2;
}
