#!/usr/bin/env node
import { SettingsError } from '@three-ws/settings';
import { version } from '../package.json';
import { backupCommand, resetPasswordCommand, restoreCommand, serveCommand } from './commands';
import { SetupError } from './errors';
import { say } from './say';
import { storageFault } from './storage/faults';

const USAGE = `Usage:
  home-mcp-http                          Start the server
  home-mcp-http backup FILE              Write a backup. The server may be running
  home-mcp-http restore FILE             Restore one into an empty database
  home-mcp-http reset-password NAME      Print a link that sets a new password
  home-mcp-http update TARBALL [FOLDER]  Switch to that release, or stay as it is if it does not start
  home-mcp-http rollback [FOLDER]        Go back to the release and the data from before the last update

FOLDER is where the server is installed, if this command is not that server's own.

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
  if (name === 'update' && argument && rest.length <= 1) {
    return (await import('./update/commands')).updateCommand(process.env, argument, rest[0]);
  }
  if (name === 'rollback' && rest.length === 0) {
    return (await import('./update/commands')).rollbackCommand(process.env, argument);
  }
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
