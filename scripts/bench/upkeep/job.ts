import type { TestHouse } from '@three-ws/home-test-instance';

/** Calls a tool, counts the call and its tokens, and gives the text of the result. */
export type Ask = (tool: string, args?: Record<string, unknown>) => Promise<string>;

/** One chore, done as briefly as each server allows. The jobs run in order, and later ones build on earlier ones. */
export interface UpkeepJob {
  name: string;
  ours(ask: Ask): Promise<unknown>;
  haMcp(ask: Ask): Promise<unknown>;
  /** Whether Home Assistant shows it done, or for a question whether the answers hold what was asked for. */
  isDone(house: TestHouse, answers: string): Promise<boolean> | boolean;
}

type Fields = Record<string, unknown>;

export const change = (ask: Ask, ...changes: Fields[]) => ask('change_config', { changes });
export const create = (kind: string, config: Fields) => ({ kind, op: 'create', config });
export const update = (kind: string, id: string, config: Fields) => ({ kind, op: 'update', id, config });

/** Every text that follows this key in some JSON. */
export const valuesOf = (key: string, json: string): string[] => [
  ...new Set([...json.matchAll(new RegExp(`"${key}": ?"([^"]+)"`, 'g'))].map(([, value = '']) => value)),
];

export async function inTurn<Item>(items: readonly Item[], work: (item: Item, index: number) => Promise<unknown>) {
  for (const [index, item] of items.entries()) await work(item, index);
}

export const has = async (answer: Promise<unknown>, text: string) => JSON.stringify(await answer).includes(text);
export const entryOf = (house: TestHouse, entity_id: string) =>
  house.send({ type: 'config/entity_registry/get', entity_id });
export const configOf = (house: TestHouse, entity_id: string) =>
  house.send({ type: `${entity_id.split('.')[0]}/config`, entity_id });
