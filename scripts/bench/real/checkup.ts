import type { TestHouse } from '@three-ws/home-test-instance';
import { countTokens } from 'gpt-tokenizer';
import { z } from 'zod';
import { Samples } from '../measure/timing';
import { type McpServer, overStdio } from '../subjects/mcp';
import { stdioProgram } from '../subjects/ours';

const BROKEN_ON_PURPOSE = 20;
const REPEATS = 5;

const checkup = z.object({ problems: z.array(z.object({ items: z.array(z.string()), more: z.number().optional() })) });

export interface Checkup {
  /** From a server that has just started, so with the loading of the house. */
  firstMs: number;
  ms: number;
  tokens: number;
  dead: string[];
  /** Reported as dead, while Home Assistant has it. */
  falseAlarms: string[];
  /** How many entities were given another id, to leave dead references to them. */
  broken: number;
  /** What Home Assistant says that a routine names, does not have, and was not reported. */
  missed: string[];
}

/** Such as `light.hall in script.wake`, or `service notify.phone in script.wake`. */
async function deadIn(server: McpServer): Promise<string[]> {
  const [found] = checkup.parse(JSON.parse(await server.ask('check_house', { topic: 'references' }))).problems;
  if (found?.more) throw new Error('The house has more dead references than one answer holds.');
  return found?.items ?? [];
}

const subjectOf = (item: string) => item.replace(/(?: \(.*?\))? in .*/, '');

/** Everything that Home Assistant has, named as `check_house` would name it. */
async function everythingIn(house: TestHouse): Promise<Set<string>> {
  const rows = (registry: string) => house.send<Record<string, string>[]>({ type: `config/${registry}_registry/list` });
  const services = Object.entries(await house.send<Record<string, object>>({ type: 'get_services' }));
  const has = new Set([
    ...(await house.states()).keys(),
    ...(await rows('entity')).flatMap(({ id, entity_id }) => [String(id), String(entity_id)]),
    ...services.flatMap(([domain, named]) => Object.keys(named).map((name) => `service ${domain}.${name}`)),
  ]);
  for (const kind of ['device', 'area', 'floor', 'label'])
    for (const row of await rows(kind)) has.add(`${kind} ${row[`${kind}_id`] ?? row.id}`);
  return has;
}

/** The entities that routines name, by Home Assistant's own search. */
async function namedIn(house: TestHouse): Promise<string[]> {
  const named = new Set<string>();
  for (const item_id of (await house.states()).keys()) {
    const [item_type] = /^(?:automation|script)(?=\.)/.exec(item_id) ?? [];
    if (!item_type) continue;
    const { entity = [] } = await house.send<{ entity?: string[] }>({ type: 'search/related', item_type, item_id });
    for (const id of entity) named.add(id);
  }
  return [...named].sort();
}

/** Nearly all that a configuration mentions has a stand-in, so some of those are renamed to see whether it is noticed. */
export async function checkupOf(house: TestHouse): Promise<Checkup> {
  const rename = (entity_id: string, new_entity_id: string) =>
    house.send({ type: 'config/entity_registry/update', entity_id, new_entity_id });
  const [named, has] = [await namedIn(house), await everythingIn(house)];
  const registered = await house.send<{ entity_id: string }[]>({ type: 'config/entity_registry/list' });
  const movable = named.filter(
    (id) => /^(?:light|switch|sensor|binary_sensor)\./.test(id) && registered.some(({ entity_id }) => entity_id === id),
  );
  const broken = movable.filter((_id, at) => at % Math.ceil(movable.length / BROKEN_ON_PURPOSE) === 0);

  const server = await overStdio(stdioProgram(house));
  const moved: string[] = [];
  try {
    const times = new Samples();
    let answer = '';
    while (times.values.length <= REPEATS) {
      const started = performance.now();
      answer = await server.ask('check_house', {});
      times.values.push(performance.now() - started);
    }
    const dead = await deadIn(server);
    for (const id of broken) await rename(id, `${id}_moved`).then(() => moved.push(id));
    const found = new Set((await deadIn(server)).map(subjectOf));
    return {
      firstMs: times.values.shift() ?? Number.NaN,
      ms: times.median,
      tokens: countTokens(answer),
      dead,
      falseAlarms: dead.filter((item) => has.has(subjectOf(item))),
      broken: broken.length,
      missed: [...broken, ...named.filter((id) => !has.has(id))].filter((id) => !found.has(id)),
    };
  } finally {
    await server.close();
    for (const id of moved) await rename(`${id}_moved`, id);
  }
}
