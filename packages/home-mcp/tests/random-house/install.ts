import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PLACED } from './things';

const DRAWN_HELPERS = { 'binary_sensor.d1': { state: '{{ false }}' }, 'button.t1': { press: [] } };

/** Gives a function that turns the running house into a drawn one, behind the back of whoever is connected. */
export async function installer(house) {
  const folder = await house.configFolder();
  const installed = new Map();
  async function ifChanged(key, value, write) {
    if (installed.get(key) === JSON.stringify(value)) return;
    installed.delete(key);
    await write(value);
    installed.set(key, JSON.stringify(value));
  }

  async function setOptions(entity_id, options) {
    const { config_entry_id: handler } = await house.send({ type: 'config/entity_registry/get', entity_id });
    const flows = 'config/config_entries/options/flow';
    const { flow_id } = await house.rest('POST', flows, { handler });
    await house.rest('POST', `${flows}/${flow_id}`, options);
  }

  return async function install(drawn) {
    const place = (entity_id) =>
      ifChanged(entity_id, { area_id: null, labels: [], hidden_by: null, ...drawn.places?.[entity_id] }, (changes) =>
        house.send({ type: 'config/entity_registry/update', entity_id, ...changes }),
      );
    await Promise.all(PLACED.map(place));
    for (const [id, idle] of Object.entries(DRAWN_HELPERS)) {
      await ifChanged(id, { ...idle, ...drawn[id] }, (options) => setOptions(id, options));
    }

    const named = (domain) =>
      Object.entries(drawn).flatMap(([id, config]) =>
        id.startsWith(`${domain}.`) ? [[id.split('.')[1], config]] : [],
      );
    const files = {
      group: Object.fromEntries(named('group')),
      scene: named('scene').map(([id, config]) => ({ id, name: id, ...config })),
      script: Object.fromEntries(named('script')),
      automation: named('automation').map(([id, config]) => ({ id, alias: id, ...config })),
    };
    for (const [domain, content] of Object.entries(files)) {
      await ifChanged(domain, content, async () => {
        // JSON is YAML.
        await writeFile(join(folder, `${domain}s.yaml`), JSON.stringify(content));
        await house.run(`${domain}.reload`);
      });
    }
  };
}
