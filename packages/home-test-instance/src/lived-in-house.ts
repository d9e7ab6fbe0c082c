import { createHash } from 'node:crypto';
import { appendFile, cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { cacheFolder, livedInParts } from './locations';

const standIns = z.object({ areas: z.array(z.string()) });

/** Writes the lived-in house, with a copy of `each-room/` for every area, and resolves to its folder. */
export async function livedInHouse(): Promise<string> {
  const key = createHash('sha256').update(livedInParts).digest('hex').slice(0, 12);
  const definition = cacheFolder('definitions', `lived-in-${key}`);
  const config = (name: string) => join(definition, 'config', name);
  await rm(definition, { recursive: true, force: true });
  await cp(livedInParts, definition, { recursive: true });

  for (const room of standIns.parse(parse(await readFile(config('standins.yaml'), 'utf8'))).areas) {
    const title = room.replaceAll('_', ' ').replace(/^./, (initial) => initial.toUpperCase());
    const part = async (name: string) =>
      (await readFile(join(livedInParts, 'each-room', name), 'utf8'))
        .replaceAll('ROOM_TITLE', title)
        .replaceAll('ROOM', room);
    await writeFile(config(`packages/room_${room}.yaml`), await part('package.yaml'));
    await appendFile(config('scenes.yaml'), await part('scenes.yaml'));
    await appendFile(config('standins.yaml'), (await part('entities.yaml')).replace(/^(?=.)/gm, '  '));
  }
  return definition;
}
