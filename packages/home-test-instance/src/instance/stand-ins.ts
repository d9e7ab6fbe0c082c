import { existsSync } from 'node:fs';
import { appendFile, cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { HouseClient } from '../house-client';
import { standInComponent } from '../locations';

const hasStandIns = (config: string) => existsSync(join(config, 'standins.yaml'));

export async function installStandIns(config: string): Promise<void> {
  if (!hasStandIns(config)) return;
  await cp(standInComponent, join(config, 'custom_components/standin'), { recursive: true });
  await appendFile(join(config, 'configuration.yaml'), '\nstandin:\n');
}

/**
 * Makes the stand-ins. Home Assistant checks a routine's devices as it loads it, so routines can wait in `later.yaml`,
 * which now takes the place of `packages.yaml`, with the registry ids of this house for those that it was written with.
 */
export async function populate(client: HouseClient, config: string): Promise<void> {
  if (!hasStandIns(config)) return;
  const { response: ids } = await client.send<{ response: Record<string, string> }>({
    type: 'call_service',
    domain: 'standin',
    service: 'populate',
    return_response: true,
  });
  const later = join(config, 'later.yaml');
  if (!existsSync(later)) return;
  const packages = (await readFile(later, 'utf8')).replace(/\b[0-9a-f]{32}\b/g, (id) => ids[id] ?? id);
  await writeFile(join(config, 'packages.yaml'), packages);
  for (const domain of ['script', 'automation']) await client.send({ type: 'call_service', domain, service: 'reload' });
}
