import { SettingsReader } from '@three-ws/settings';
import { audit } from './commands/audit';
import { config } from './commands/config';
import { doctor } from './commands/doctor';
import { review } from './commands/review';
import { serve } from './serve';
import type { Runtime } from './setup';

const HELP = `home-mcp: control a Home Assistant house from an MCP assistant that cannot open it

Usage
  home-mcp                  Serve MCP on stdin and stdout
  home-mcp doctor           Check the settings, the connection and the token
  home-mcp audit            List the ways into the house, and the gate's questions. --all or --json gives every route
  home-mcp review           Answer those questions, so that less needs a person
  home-mcp config <client>  Print the entry for claude-code, claude-desktop, cursor or vscode
      --edit                With editing on: automations, helpers, rooms and dashboards
  home-mcp --version

Settings, as environment variables
  HOME_ASSISTANT_URL        Where you open Home Assistant, such as http://homeassistant.local:8123
  HOME_ASSISTANT_TOKEN      A long-lived access token, from the Security tab of your profile
  HOME_ALLOWED_ENTITIES     What needs no person, comma-separated. review prints it
  HOME_GUARDED_ENTITIES     Further entities that open the house, such as a bare relay
  HOME_EDITING              true lets the assistant edit the house's configuration
  HOME_POLICY_FILE          Which tools are offered, in lines such as home.write=false
  HOME_AUDIT_FILE           Where audit lines go, in place of stderr

Or, to relay to a hosted server, where a person can approve an opening
  HOME_SERVER_URL           Its address, such as http://localhost:8780
  HOME_SERVER_KEY           A personal key, from its Assistants page

docs/settings.md has the rest.
`;

/** Runs one command, and resolves to its exit code. */
export async function runCli(args: readonly string[], runtime: Runtime): Promise<number> {
  const { env, version } = runtime;
  const [command, ...rest] = args;
  if (command === undefined) {
    const relays = ['HOME_SERVER_URL', 'HOME_SERVER_KEY'].some((name) => new SettingsReader(env).has(name));
    return relays ? (await import('./relay')).relay(runtime) : serve(runtime);
  }
  if (command === 'help' || args.includes('--help') || args.includes('-h')) return print(HELP);
  if (command === '--version' || command === '-v') return print(`${version}\n`);
  if (command === 'doctor' && rest.length === 0) return doctor(runtime);
  if (command === 'audit' && rest.every((flag) => flag === '--json' || flag === '--all')) {
    return audit(env, { json: rest.includes('--json'), all: rest.includes('--all') });
  }
  if (command === 'review' && rest.length === 0) return review(env);
  if (command === 'config') {
    return config(rest.filter((word) => word !== '--edit').join(' '), env, { edit: rest.includes('--edit') });
  }

  // The arguments are not repeated: people try passing the token here, and clients keep stderr in their logs.
  process.stderr.write(`home-mcp does not take these arguments.\n\n${HELP}`);
  return 2;
}

function print(text: string): number {
  process.stdout.write(text);
  return 0;
}
