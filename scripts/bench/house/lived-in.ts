import { appendFile, cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { livedInHouse, privateHouse } from '@three-ws/home-test-instance';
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
  return { ...bench, house, census: await takeCensus(house) };
}
