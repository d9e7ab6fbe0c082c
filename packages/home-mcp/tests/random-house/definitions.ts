import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { sceneStates } from './calls';
import { sequence, simpleStep } from './steps';
import * as things from './things';
import { pick, several, shape, sometimes, variables } from './things';
import { condition, trigger } from './triggers';

const { AREAS, AUTOMATIONS, GROUPS, LABELS, PLACED, SCENES, SCRIPTS } = things;

const nameOf = (entityId: string) => entityId.split('.')[1];
const byName = (ids: string[], make) => shape(Object.fromEntries(ids.map((id, index) => [nameOf(id), make(index)])));

const scripts = byName(SCRIPTS, (index) =>
  shape({ mode: 'parallel', variables: sometimes(variables), sequence: sequence(SCRIPTS.slice(index + 1)) }),
);

/** Automations that set each other off without a pause make Home Assistant drop every client that listens. */
const NOT_SPINNING = '{{ now().timestamp() - as_timestamp(this.attributes.last_triggered, 0) > 0.005 }}';

const automations = AUTOMATIONS.map((id) =>
  shape({
    id: nameOf(id),
    alias: nameOf(id),
    initial_state: pick(true, true, true, true, false),
    variables: sometimes(variables, 5),
    triggers: several(trigger),
    conditions: sometimes(condition).map((own) => [NOT_SPINNING, own ?? []].flat()),
    actions: sequence(SCRIPTS, 1),
  }),
);

const waiter = shape({ sequence: fc.tuple(shape({ wait_for_trigger: trigger }), simpleStep([])) });

/** Everything that can differ between two houses with the same entities. */
export const definitions = shape({
  scripts: fc.tuple(scripts, waiter).map(([others, waiter]) => ({ ...others, waiter })),
  automations: fc.tuple(...automations),
  scenes: fc.tuple(...SCENES.map((id) => shape({ id: nameOf(id), name: nameOf(id), entities: sceneStates }))),
  groups: byName(GROUPS, (index) => shape({ entities: several(pick(PLACED, GROUPS.slice(index + 1)), 3) })),
  registry: fc.tuple(
    ...PLACED.map((entity_id) =>
      shape({
        entity_id,
        area_id: pick(AREAS, null, null, null),
        labels: fc.subarray(LABELS, { maxLength: 1 }),
        hidden_by: pick(null, null, null, null, 'user'),
      }),
    ),
  ),
});

/** Turns the running house into the one that `drawn` describes, behind the back of whoever is connected. */
export async function install(house, drawn) {
  const folder = await house.configFolder();
  await house.run('automation.turn_off', 'all');
  await house.run('script.turn_off', 'all');
  await house.run('counter.reset', 'all');
  for (const update of drawn.registry) await house.send({ type: 'config/entity_registry/update', ...update });
  for (const domain of ['group', 'scene', 'script', 'automation']) {
    // JSON is YAML.
    await writeFile(join(folder, `${domain}s.yaml`), JSON.stringify(drawn[`${domain}s`]));
    await house.run(`${domain}.reload`);
  }
}
