import type { Fields } from '@three-ws/gate';
import { fieldsOf } from '../../reads/entry';
import type { Editor } from '../editor';
import type { Workshop } from '../workshop';

const ELSEWHERE =
  "Blueprints are added in Home Assistant's settings. To use one, give a routine use_blueprint: { path, input }.";

async function all({ house }: Workshop) {
  const lists = ['automation', 'script'].map(async (domain) => {
    const found = await house.query<Record<string, Fields>>({ type: 'blueprint/list', domain });
    return Object.entries(found).map(([path, { metadata, error }]) => {
      const config = { path, domain, ...fieldsOf(metadata), ...(error ? { error } : {}) };
      return { id: path, name: String(fieldsOf(metadata).name ?? path), details: { domain }, config };
    });
  });
  return (await Promise.all(lists)).flat();
}

export const blueprints: Editor = {
  instead: ELSEWHERE,
  list: all,
  async read(shop, { id, details }) {
    const found = (await all(shop)).find((one) => one.id === id && one.details.domain === details?.domain);
    return found && { config: found.config, elsewhere: ELSEWHERE };
  },
};
