#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { SettingsError } from '@three-ws/settings';
import { version } from '../package.json';
import { runLink } from './link';
import { readAddonSettings, readSettings } from './settings';

const USAGE = `Usage: home-link [--addon OPTIONS_FILE] [--version] [--help]

Connects a Home Assistant house that has no public address to a three.ws Home server. It dials out and opens no port.

  HOME_LINK_SERVER       the server's address
  HOME_LINK_CODE         the pairing code from the house's page, needed once
  HOME_ASSISTANT_URL     Home Assistant's address on this network
  HOME_ASSISTANT_TOKEN   a long-lived access token, which never leaves this network
  HOME_DATA_DIR          where the link keeps its credential

With --addon, the settings come from the Supervisor and its options file instead.`;

const log = (line: string) => process.stderr.write(`${new Date().toISOString()} ${line}\n`);

function readArguments() {
  try {
    const flag = { type: 'boolean' } as const;
    return parseArgs({ options: { addon: { type: 'string' }, version: flag, help: { ...flag, short: 'h' } } }).values;
  } catch {
    throw new SettingsError([USAGE]);
  }
}

async function main(): Promise<unknown> {
  const { addon, help, version: wantsVersion } = readArguments();
  if (help || wantsVersion) return process.stdout.write(`${help ? USAGE : version}\n`);
  const settings = addon === undefined ? readSettings(process.env) : readAddonSettings(addon, process.env);
  const stopping = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => stopping.abort());
  return runLink(settings, log, stopping.signal);
}

main().catch((error: unknown) => {
  if (!(error instanceof SettingsError)) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
});
