// Stands in for `systemctl`, for one unit, where no systemd runs. It starts what the unit file says, with its settings.
// It has no sandbox and never restarts. UNIT_FOLDER holds the file, the process id and the log.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseEnv } from 'node:util';

const file = (name) => join(process.env.UNIT_FOLDER, name);
const unit = readFileSync(file('home-mcp-http.service'), 'utf8');
const values = (name) => [...unit.matchAll(new RegExp(`^${name}=-?(.*)`, 'gm'))].map(([, value]) => value);
const [command] = values('ExecStart');
const [settingsFile] = values('EnvironmentFile');
const pid = existsSync(file('pid')) ? readFileSync(file('pid'), 'utf8') : '';
const isActive = () => pid !== '' && /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout);

const [verb, option] = process.argv.slice(2);
if (option === '--property=ActiveState') {
  console.log(`ActiveState=${isActive() ? 'active' : 'failed'}`);
} else if (verb === 'show') {
  console.log(`ExecStart={ path=/usr/bin/env ; argv[]=${command} ; ignore_errors=no ; pid=0 }
Environment=${values('Environment').join(' ')}
EnvironmentFiles=${settingsFile} (ignore_errors=yes)
User=${values('User')}`);
} else if (verb === 'stop') {
  if (isActive()) process.kill(Number(pid));
  while (isActive()) await sleep(20);
  writeFileSync(file('pid'), '');
} else if (verb === 'start' && !isActive()) {
  const env = {
    PATH: process.env.PATH,
    ...parseEnv([...values('Environment'), readFileSync(settingsFile)].join('\n')),
  };
  const [program, ...args] = command.split(' ');
  const log = openSync(file('log'), 'a');
  const server = spawn(program, args, { env, detached: true, stdio: ['ignore', log, log] });
  writeFileSync(file('pid'), String(server.pid));
  server.unref();
}
