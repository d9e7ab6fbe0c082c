import { type Fields, READABLE_HELPERS } from '../facts';
import { domainOf, fieldsOf, isText, listOf } from '../values';
import type { Change } from './edit';
import { changeEntity } from './registry-changes';
import type { Sketch } from './sketch';
import { behavesAlike, same } from './spelling';

/** Until it is loaded, a new helper may turn out to support anything. */
const EVERY_FEATURE = 2 ** 31 - 1;
const ENTRY_HELPERS = /^(?:group|template|threshold|utility_meter)$/;
/** The keys of a helper's config that show among its attributes. */
const SHOWN = ['options', 'min', 'max', 'step', 'mode', 'has_date', 'has_time', 'duration', 'unit_of_measurement'];

type Written = Change & { readonly after: Fields };

/** The ids that definitions name, that nothing has, and that a new entity could have before it is given its own. */
function passingIds(sketch: Sketch, { id, firstSlug, after }: Change): string[] {
  if (!firstSlug || (id.endsWith(`.${firstSlug}`) && !ENTRY_HELPERS.test(String(after?.type)))) return [];
  const named =
    JSON.stringify([...sketch.routines.values(), ...sketch.helpers.values()])
      .toLowerCase()
      .match(/\b[a-z_]+\.\w+/g) ?? [];
  const domains = after?.type === 'utility_meter' ? ['sensor', 'select'] : [domainOf(id)];
  return named.filter(
    (other) => domains.includes(domainOf(other)) && other.includes(firstSlug) && !sketch.states.has(other),
  );
}

function settle(sketch: Sketch, change: Change, name: unknown): void {
  const { id, before, entry } = change;
  sketch.setEntry(id, { original_name: isText(name) ? name : null });
  sketch.setAttributes(id, { friendly_name: sketch.entities.get(id)?.name ?? name });
  if (before) return;
  for (const other of passingIds(sketch, change)) sketch.touch(other, 'state');
  if (entry) changeEntity(sketch, { id, before: {}, after: entry });
}

function writeRoutine(sketch: Sketch, change: Written): void {
  const { kind, id, key, before, after } = change;
  if (!before)
    sketch.add({ entity_id: id, platform: kind, ...(key && { unique_id: key }) }, kind === 'automation' ? 'on' : 'off');
  const live = sketch.states.get(id);
  // One that did not load starts to run once it is valid, and `initial_state` is applied at each reload.
  if (kind === 'automation' && live) {
    const isOn = 'initial_state' in after ? after.initial_state !== false : live.state !== 'off';
    sketch.states.set(id, { ...live, state: isOn ? 'on' : 'off' });
  } else if (live?.state === 'unavailable') sketch.states.set(id, { ...live, state: 'off' });
  if (key) sketch.scriptServices.set(key, { fields: fieldsOf(after.fields), response: { optional: true } });
  sketch.routines.set(id, after);
  // A new name or description leaves the steps the owner's own. So does an undo that brings back an older spelling.
  const isSame = before && behavesAlike(before, after) && sketch.states.get(id)?.state === live?.state;
  if (!isSame) sketch.written.add(id);
  sketch.touch(id, 'state');
  settle(sketch, change, after.alias);
}

/** Saving one scene reloads them all, which deletes those that `scene.create` made. Like some in YAML, they have no entry. */
function reloadScenes(sketch: Sketch): void {
  for (const [id, { domain }] of sketch.sources) {
    if (domain !== 'homeassistant' || domainOf(id) !== 'scene') continue;
    sketch.touch(id, 'state');
    if (!sketch.entities.has(id)) sketch.mayVanish.add(id);
  }
}

function writeScene(sketch: Sketch, change: Written): void {
  const { id, before, after } = change;
  if (!before) sketch.add({ entity_id: id, platform: 'homeassistant' }, 'unknown');
  sketch.setAttributes(id, {
    id: sketch.states.get(id)?.attributes.id ?? id,
    entity_id: Object.keys(fieldsOf(after.entities)),
  });
  sketch.scenes.set(id, after);
  if (!before || !same(before.entities, after.entities)) sketch.written.add(id);
  reloadScenes(sketch);
  settle(sketch, change, after.name);
}

/** A group can hide its members, which then no longer answer to their room or label. */
function hideMembers(sketch: Sketch, { before, after }: Change): void {
  for (const { id, entity_id, hidden_by } of [...sketch.entities.values()]) {
    const isIn = (group: Fields | null) =>
      listOf(group?.entities).some((member) => member === entity_id || member === id);
    if (isIn(after)) sketch.setEntry(entity_id, { hidden_by: after?.hide_members ? 'integration' : null });
    else if (isIn(before) && before?.hide_members && hidden_by === 'integration')
      sketch.setEntry(entity_id, { hidden_by: null });
  }
}

function remove(sketch: Sketch, change: Change): void {
  const { kind, id, key, before } = change;
  if (key) sketch.scriptServices.delete(key);
  if (kind === 'scene') reloadScenes(sketch);
  if (kind === 'helper' && before?.type === 'group') hideMembers(sketch, change);
  const entryId = sketch.entities.get(id)?.config_entry_id;
  sketch.helpers.delete(entryId ?? '');
  // A switch that is shown as something else takes that with it.
  const goes = [...sketch.entities.values()].filter(
    ({ config_entry_id, options }) =>
      (entryId && config_entry_id === entryId) || fieldsOf(options?.switch_as_x).entity_id === id,
  );
  for (const other of [id, ...goes.map(({ entity_id }) => entity_id)]) sketch.remove(other);
}

function writeHelper(sketch: Sketch, change: Written): void {
  const { id, before, after } = change;
  if (after.type === 'group') hideMembers(sketch, change);
  const { type, name, icon, template_type, ...options } = after;
  const platform = String(type);
  const isEntry = ENTRY_HELPERS.test(platform);
  if (!before) sketch.add({ entity_id: id, platform, config_entry_id: isEntry ? `new ${id}` : null }, 'unknown');
  const entry = sketch.entities.get(id);
  if (isEntry && before && name !== before.name) sketch.setEntry(id, { name: String(name) });
  settle(sketch, change, isEntry && before ? entry?.original_name : name);

  const { type: _type, name: _name, icon: _icon, template_type: _subtype, ...was } = fieldsOf(before);
  if (before && JSON.stringify(was) === JSON.stringify(options)) return;
  sketch.written.add(id);
  sketch.touch(id, 'state');
  const shown = SHOWN.filter((key) => key in options || key in was).map((key) => [key, options[key]]);
  sketch.setAttributes(id, {
    ...(platform !== 'template' && Object.fromEntries(shown)),
    device_class:
      options.device_class ?? (was.device_class ? undefined : sketch.states.get(id)?.attributes.device_class),
  });
  if (!isEntry) return;
  const members = listOf(options.entities).map(
    (member) => [...sketch.entities.values()].find((one) => one.id === member)?.entity_id ?? member,
  );
  sketch.setAttributes(id, {
    supported_features: EVERY_FEATURE,
    ...(platform === 'group' && { entity_id: members, group_entities: undefined }),
    ...(platform === 'threshold' && { entity_id: options.entity_id }),
  });
  // A threshold or a meter joins its source's device, and so its room.
  const device = options.device_id ?? sketch.entities.get(String(options.entity_id ?? options.source))?.device_id;
  sketch.setEntry(id, { device_id: isText(device) ? device : null });
  if (entry?.config_entry_id && READABLE_HELPERS.has(platform)) sketch.helpers.set(entry.config_entry_id, options);
}

const orRemoving = (write: (sketch: Sketch, change: Written) => void) => (sketch: Sketch, change: Change) =>
  change.after ? write(sketch, { ...change, after: change.after }) : remove(sketch, change);

export const changeRoutine = orRemoving(writeRoutine);
export const changeScene = orRemoving(writeScene);
export const changeHelper = orRemoving(writeHelper);
