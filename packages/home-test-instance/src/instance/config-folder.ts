import { createHash } from 'node:crypto';
import { appendFile, cp, mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { configFolderOf, type InstanceRecord } from './record';
import { installStandIns } from './stand-ins';

/** Without these, Home Assistant joins multicast groups, looks up its marketplace and adds cloud integrations. */
const OFFLINE_STORAGE = [
  {
    key: 'core.config_entries',
    version: 1,
    data: {
      entries: [
        {
          entry_id: 'marketplace',
          version: 1,
          domain: 'marketplace',
          title: 'Marketplace',
          data: {},
          source: 'system',
          disabled_by: 'user',
        },
      ],
    },
  },
  { key: 'core.network', version: 1, data: { configured_adapters: ['lo'] } },
  { key: 'onboarding', version: 4, data: { done: ['core_config', 'analytics', 'integration'] } },
];

export async function writeConfigFolder(record: InstanceRecord, definition: string, host: string): Promise<void> {
  const config = configFolderOf(record);
  await cp(join(definition, 'config'), config, { recursive: true });
  await appendFile(join(config, 'configuration.yaml'), `\nhttp: {server_host: ${host}, server_port: ${record.port}}\n`);
  await installStandIns(config);
  await mkdir(join(config, '.storage'), { recursive: true });
  for (const store of OFFLINE_STORAGE) {
    await writeFile(join(config, '.storage', store.key), JSON.stringify({ ...store, minor_version: 1 }));
  }
}

/** Changes when anything that a house is built from changes. Its cases are no part of that. */
export async function digestOf(definition: string): Promise<string> {
  const digest = createHash('sha256');
  for (const name of (await readdir(definition, { recursive: true })).sort()) {
    const path = join(definition, name);
    if (name !== 'cases.yaml' && (await stat(path)).isFile()) digest.update(name).update(await readFile(path));
  }
  return digest.digest('hex');
}
