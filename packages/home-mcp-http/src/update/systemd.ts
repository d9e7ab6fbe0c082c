import { existsSync, readFileSync } from 'node:fs';
import type { Environment } from '@three-ws/settings';
import { readSettings } from '../settings';
import { folderOfCommand } from './installation';
import { run } from './programs';
import { waitUntilReady } from './readiness';
import type { Service } from './service';

const UNIT = 'home-mcp-http.service';

const systemctl = (...args: string[]) => run('systemctl', [...args, UNIT]);

/** The unit, if there is one and it starts the server in `folder`. Its settings are then the unit's own. */
export async function systemdService(folder: string): Promise<Service | undefined> {
  const shown = await systemctl('show', '--property=ExecStart,Environment,EnvironmentFiles,User').catch(() => '');
  const values = (name: string) =>
    shown.split('\n').flatMap((line) => (line.startsWith(`${name}=`) && line.slice(name.length + 1)) || []);

  const command = /argv\[\]=(.*?) ; /.exec(values('ExecStart').join())?.[1]?.split(' ') ?? [];
  if (!command.some((word) => word.startsWith('/') && folderOfCommand(word) === folder)) return undefined;

  const files = values('EnvironmentFiles').map((file) => file.replace(/ \(ignore_errors=\w+\)$/, ''));
  const env = environmentOf(
    values('Environment').join(' '),
    files.filter(existsSync).map((file) => readFileSync(file, 'utf8')),
  );
  const settings = readSettings(env);
  const [name] = values('User');
  const whyEnded = async () =>
    (await systemctl('show', '--property=ActiveState')) === 'ActiveState=active'
      ? undefined
      : `It ended while starting. See: journalctl -u ${UNIT}`;
  return {
    env,
    settings,
    user: name ? { uid: Number(await run('id', ['-u', name])), gid: Number(await run('id', ['-g', name])) } : undefined,
    isSupervised: true,
    stop: async () => void (await systemctl('stop')),
    async start() {
      // Too many starts in a row are otherwise refused, which a release that failed has just used up.
      await systemctl('reset-failed').catch(() => {});
      await systemctl('start');
      await waitUntilReady(settings, whyEnded);
    },
  };
}

/** As systemd reads them: files win over `Environment=`, and unlike in a shell, `#` within a value is no comment. */
export function environmentOf(inline: string, files: readonly string[]): Environment {
  const assignments = [
    ...(inline.match(/"(?:\\.|[^"\\])*"|\S+/g) ?? []).map(unquoted),
    ...files.flatMap((text) => text.replace(/\\\r?\n/g, '').split('\n')),
  ];
  const pairs = assignments.map((line) => /^\s*(\w+)\s*=(.*)/s.exec(line)).filter((match) => match !== null);
  return Object.fromEntries(pairs.map(([, name, value = '']) => [name, unquoted(value.trim())]));
}

function unquoted(text: string): string {
  if (/^'.*'$/.test(text)) return text.slice(1, -1);
  return /^".*"$/.test(text) ? text.slice(1, -1).replace(/\\(["\\`$])/g, '$1') : text;
}
