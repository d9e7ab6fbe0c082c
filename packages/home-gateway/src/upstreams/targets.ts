import { dirname, resolve } from 'node:path';
import { HomeBridgeError } from '@three-ws/home-bridge';
import { parseSwitch, readSettingsFile, SettingsError } from '@three-ws/settings';
import * as z from 'zod';
import { toDotPath } from 'zod/v4/core';
import { CATALOGUE, type UpstreamPlugin } from '../catalogue';
import { upstreamUrl } from './address';
import { CREDENTIAL_NAME } from './credentials';
import { type JsonDocument, readJsonDocument } from './json-document';

/** One entry of `upstreams.json`. It holds no secret, only the name of one. */
export interface Target {
  readonly id: string;
  readonly plugin: UpstreamPlugin;
  /** Empty if the target does not list its plugin. */
  readonly tools: readonly string[];
  readonly credential: string;
  /** The name of a second credential, which holds extra headers for a proxy. */
  readonly headers?: string;
  readonly allowInsecureHttp: boolean;
  /** Proxmox only: ha-mcp's URL is its credential. */
  readonly url?: string;
  /** The PEM text of a private authority, which replaces the public ones. */
  readonly ca?: string;
}

const expected = (what: string) => ({
  error: ({ input }: { input?: unknown }) => (input === undefined ? `is missing: give ${what}` : `must be ${what}`),
});

function oneOf<const Name extends string>(names: readonly Name[]) {
  const message = expected(`${names.length > 1 ? 'one of ' : ''}${names.join(', ')}`);
  return z.string(message).toLowerCase().pipe(z.enum(names, message));
}

const NAME = expected('a short name of letters, digits, "-" and "_", never a path or the secret itself');
const name = z.string(NAME).toLowerCase().regex(CREDENTIAL_NAME, NAME);

const COMMON = {
  id: name,
  credential: name,
  headers: name.optional(),
  allowInsecureHttp: z
    .preprocess((value) => parseSwitch(String(value)) ?? value, z.boolean(expected('true or false')))
    .default(false),
  ca: z.string(expected('the path of a PEM file')).optional(),
};

function entryOf<Plugin extends UpstreamPlugin, Url extends z.ZodType>(plugin: Plugin, url: Url) {
  const { capability, tools } = CATALOGUE[plugin];
  return z
    .strictObject({
      ...COMMON,
      url,
      capability: z.literal(capability),
      plugins: z.array(oneOf([plugin]), expected(`a list, such as ["${plugin}"]`)),
      tools: z.array(oneOf<string>(tools), expected(`a list, such as ["${tools[0]}"]`)),
    })
    .transform((entry) => ({ ...entry, plugin }));
}

const ENTRY = z
  .looseObject(
    { capability: oneOf(Object.values(CATALOGUE).map(({ capability }) => capability)) },
    expected('an object'),
  )
  .pipe(
    z.discriminatedUnion('capability', [
      entryOf(
        'home-assistant-mcp',
        z.never("must go in the credential file, since ha-mcp's URL is its password").optional(),
      ),
      entryOf('proxmox', z.string(expected('the address of Proxmox, such as https://pve.example:8006'))),
    ]),
  );
const FILE = z.strictObject({ targets: z.array(ENTRY, expected('a list')) }, expected('an object with "targets"'));
const TARGET_KEYS = [...Object.keys(COMMON), 'capability', 'plugins', 'tools', 'url'];

/** Reads `upstreams.json`. Throws one `SettingsError` that gives the place of each mistake. */
export function readTargets(file: string): Target[] {
  const document = readJsonDocument(file, readSettingsFile(file), ['targets', ...TARGET_KEYS]);
  const parsed = FILE.safeParse(document.value);
  if (!parsed.success) throw new SettingsError(parsed.error.issues.flatMap((issue) => describe(issue, document)));

  const problems: string[] = [];
  const targets: Target[] = [];
  for (const [index, { plugins, capability: _, ...entry }] of parsed.data.targets.entries()) {
    const report = (key: string, message: string) =>
      void problems.push(document.problem(['targets', index, key], `targets[${index}].${key}: ${message}`));
    const check = <Value>(key: string, read: () => Value): Value | undefined => {
      try {
        return read();
      } catch (error) {
        if (error instanceof SettingsError || error instanceof HomeBridgeError) return report(key, error.message);
        throw error;
      }
    };
    const { url, ca } = entry;
    const tools = plugins.length > 0 ? entry.tools : [];
    const shared = tools.find((tool) => targets.some((earlier) => earlier.tools.includes(tool)));
    if (shared) report('tools', `an earlier target already serves ${shared}.`);
    if (targets.some(({ id }) => id === entry.id)) report('id', 'an earlier target has this id.');
    if (url !== undefined) check('url', () => checkPublicUrl(url, entry.allowInsecureHttp));
    const authority = ca === undefined ? ca : check('ca', () => readAuthority(resolve(dirname(file), ca)));
    targets.push({ ...entry, tools, ca: authority });
  }
  if (problems.length > 0) throw new SettingsError(problems);
  return targets;
}

function describe(issue: z.core.$ZodIssue, document: JsonDocument): string[] {
  const { path } = issue;
  if (issue.code !== 'unrecognized_keys') {
    return [document.problem(path, `${toDotPath(path) || 'the file'} ${issue.message}.`)];
  }
  const known = path.length === 0 ? 'targets' : TARGET_KEYS.join(', ');
  return issue.keys.map((key) => {
    const shown = /^[\w -]{1,24}$/.test(key) ? ` "${key}"` : '';
    return document.problem([...path, key], `unknown key${shown}. The keys here are: ${known}.`);
  });
}

function checkPublicUrl(text: string, allowInsecureHttp: boolean): void {
  const { username, password, search } = upstreamUrl(text, allowInsecureHttp);
  if (username || password || search) {
    throw new SettingsError(['leave out any user name, password or query: secrets go in the credential file.']);
  }
}

function readAuthority(path: string): string {
  const pem = readSettingsFile(path);
  if (!pem.includes('-----BEGIN CERTIFICATE-----')) throw new SettingsError([`${path} holds no PEM certificate.`]);
  return pem;
}
