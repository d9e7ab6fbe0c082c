#!/usr/bin/env node
import { SettingsError } from '@three-ws/settings';
import { version } from '../package.json';
import { backupCommand, resetPasswordCommand, restoreCommand, say, serveCommand } from './commands';
import { SetupError } from './errors';
import { storageFault } from './storage/faults';

const USAGE = `Usage:
  home-mcp-http                      Start the server
  home-mcp-http backup FILE          Write a backup. The server may be running
  home-mcp-http restore FILE         Restore one into an empty database
  home-mcp-http reset-password NAME  Print a link that sets a new password

Settings come from the environment, and all are optional on one machine:
  HOST, PORT, HOME_PUBLIC_URL, HOME_DATA_DIR, DATABASE_URL, HOME_SECRET_KEY`;

const COMMANDS = new Map([
  ['backup', backupCommand],
  ['restore', restoreCommand],
  ['reset-password', resetPasswordCommand],
]);

async function run(args: readonly string[]): Promise<void> {
  const [name, argument, ...rest] = args;
  if (name === undefined) return serveCommand(process.env);
  if (name === 'help' || args.includes('--help') || args.includes('-h')) return say(USAGE);
  if (name === '--version') return say(version);
  const command = COMMANDS.get(name);
  if (!command || !argument || rest.length > 0) throw new SetupError(USAGE);
  return command(process.env, argument);
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  const fromTheSystem = error instanceof Error && 'syscall' in error;
  const foreseen = error instanceof SetupError || error instanceof SettingsError || fromTheSystem;
  const message = foreseen ? error.message : storageFault(error);
  if (!message) throw error;
  process.stderr.write(`${message}\n`);
  process.exitCode = 1;
}
