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
  const census = await takeCensus(house);
  // The others are groups, or follow the motion sensors.
  const lamps = census.lamps.filter(({ id }) => id.endsWith('_strip'));
  return { ...bench, house, census: { ...census, lamps } };
}

/** The jobs ask for a room's lights. Each room has a strip, and its lights' ids start as that one's does. */
async function putLightsInRooms(house: TestHouse): Promise<void> {
  type Area = { area_id: string };
  const areas = await house.send<Area[]>({ type: 'config/area_registry/list' });
  const lights = [...(await house.states()).keys()].filter((id) => id.startsWith('light.'));
  for (const room of lights.flatMap((id) => /^light\.(.+)_strip$/.exec(id)?.[1] ?? [])) {
    if (areas.some(({ area_id }) => area_id === room)) continue;
    const { area_id } = await house.send<Area>({ type: 'config/area_registry/create', name: room.replace('_', ' ') });
    for (const entity_id of ['ceiling', 'lamp', 'strip'].map((kind) => `light.${room}_${kind}`)) {
      await house.send({ type: 'config/entity_registry/update', entity_id, area_id });
    }
  }
}
