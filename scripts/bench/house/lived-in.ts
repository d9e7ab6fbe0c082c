import { appendFile, cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { livedInHouse, privateHouse, type TestHouse } from '@three-ws/home-test-instance';
import type { Bench } from '../section';
import { takeCensus } from './census';
import { CHURN_SCRIPT } from './churn';

/** The same bench, on a house with as many routines as people really write. It ends with the section. */
export async function onLivedInHouse(bench: Bench): Promise<Bench> {
  const original = await livedInHouse();
  const definition = `${original}-changing`;
  await rm(definition, { recursive: true, force: true });
  await cp(original, definition, { recursive: true });
  await mkdir(join(definition, 'config/python_scripts'), { recursive: true });
  await writeFile(join(definition, 'config/python_scripts/churn.py'), CHURN_SCRIPT);
  await appendFile(join(definition, 'config/configuration.yaml'), '\npython_script:\n');
  const house = bench.own(await privateHouse({ definition }));
  await putLightsInRooms(house);
  return { ...bench, house, census: await takeCensus(house) };
}

/** The jobs ask for a room's lights, and these are only named after theirs. */
async function putLightsInRooms(house: TestHouse): Promise<void> {
  const areas = await house.send<{ area_id: string }[]>({ type: 'config/area_registry/list' });
  for (const { entity_id } of await house.send<{ entity_id: string }[]>({ type: 'config/entity_registry/list' })) {
    const area = areas.find(({ area_id }) => entity_id.startsWith(`light.${area_id}_`));
    if (area) await house.send({ type: 'config/entity_registry/update', entity_id, area_id: area.area_id });
  }
}
