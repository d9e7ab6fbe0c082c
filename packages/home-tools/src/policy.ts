import { nearest } from '@three-ws/names';
import { parseSwitch, readSettingsFile, SettingsError, unquote } from '@three-ws/settings';

const PLUGINS = ['home', 'system', 'home-assistant-mcp', 'proxmox'] as const;
const GRANTABLE = ['read', 'write', 'destructive'] as const;

export type Plugin = (typeof PLUGINS)[number];
/** A `secure` tool can only make the house safer, so no policy hides it. */
export type ToolRisk = (typeof GRANTABLE)[number] | 'secure';
export type Grant = `${Plugin}.${(typeof GRANTABLE)[number]}`;
/** What is granted. Everything else is denied. */
export type Policy = ReadonlySet<Grant>;

export const DEFAULT_POLICY: Policy = new Set<Grant>(['home.read', 'home.write']);

const GRANTS = PLUGINS.flatMap((plugin) => GRANTABLE.map((risk): Grant => `${plugin}.${risk}`));

export function permits(policy: Policy, { plugin, risk }: { plugin: Plugin; risk: ToolRisk }): boolean {
  return risk === 'secure' || policy.has(`${plugin}.${risk}`);
}

export function readOnly(policy: Policy): Policy {
  return new Set([...policy].filter((grant) => grant.endsWith('.read')));
}

/** The policy in the file at `path`, or the default without one. Throws a `SettingsError`. */
export function loadPolicy(path: string | undefined, defaults = DEFAULT_POLICY): Policy {
  return path === undefined ? defaults : parsePolicy(readSettingsFile(path), path, defaults);
}

/** Throws a `SettingsError` that names every line at fault: a skipped line could have been a denial. */
export function parsePolicy(text: string, source = 'policy', defaults = DEFAULT_POLICY): Policy {
  const stated = new Map<Grant, boolean>();
  const problems: string[] = [];

  text.split(/\r\n|\r|\n/).forEach((written, index) => {
    const line = written.replace(/#.*/s, '').trim().toLowerCase();
    if (line === '') return;
    const rule = parseRule(line);
    const report = (problem: string) => problems.push(`${source}, line ${index + 1}: ${problem}`);
    if (typeof rule === 'string') report(rule);
    else if (stated.get(rule.grant) === !rule.granted) report(`${rule.grant} is set to both true and false.`);
    else stated.set(rule.grant, rule.granted);
  });

  if (problems.length > 0) throw new SettingsError(problems);
  return new Set(GRANTS.filter((grant) => stated.get(grant) ?? defaults.has(grant)));
}

/** Problems never quote the line, since a file named by mistake may hold secrets. */
function parseRule(line: string): { grant: Grant; granted: boolean } | string {
  const [key = '', value, ...rest] = line.split('=').map(unquote);
  if (value === undefined || rest.length > 0) return 'expected one rule, such as home.write=false.';

  const name = key.replace(/\s+/g, '').replaceAll('_', '-');
  const grant = GRANTS.find((known) => known === name);
  if (!grant) {
    const [guess] = nearest(name, GRANTS);
    return guess
      ? `no such permission. Did you mean ${guess}?`
      : `no such permission. Use one of ${PLUGINS.join(', ')}, then a dot, then one of ${GRANTABLE.join(', ')}.`;
  }
  const granted = parseSwitch(value);
  return granted === undefined ? `${grant} must be true or false.` : { grant, granted };
}
