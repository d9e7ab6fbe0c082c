import { appendFile, cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { referenceHouse } from '@three-ws/home-test-instance';
import { parse, stringify } from 'yaml';
import { CHURN_SCRIPT } from './churn';
import { type Extension, extension } from './extension';

/** Writes a house for `up`: the reference house with `rooms` more rooms, each of 125 entities. */
export async function writeDefinition(folder: string, rooms: number): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  await cp(referenceHouse, folder, { recursive: true });
  await writeFile(join(folder, 'config/python_scripts/churn.py'), CHURN_SCRIPT);
  if (rooms > 0) await extend(folder, extension(rooms));
}

async function extend(folder: string, { templates, scripts, automations, areas, floors }: Extension): Promise<void> {
  // JSON is YAML too, and one in which Home Assistant cannot take "on" for true.
  for (const [key, added] of Object.entries({ template: templates, script: scripts, automation: automations })) {
    await appendFile(join(folder, 'config/configuration.yaml'), `\n${key} added: ${JSON.stringify(added)}\n`);
  }
  const file = join(folder, 'layout.yaml');
  const layout = parse(await readFile(file, 'utf8'));
  Object.assign(layout.areas, areas);
  Object.assign(layout.floors, floors);
  await writeFile(file, stringify(layout));
}
