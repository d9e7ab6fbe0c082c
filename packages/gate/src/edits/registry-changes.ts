import type { EntityEntry, Fields } from '../facts';
import { fieldsOf, isText, listOf } from '../values';
import type { Change } from './edit';
import { deviceName, shownName } from './names';
import type { Sketch } from './sketch';

/** These helpers follow their source to a new id. Templates, groups and routines go on naming the old one. */
const FOLLOWING_KEYS = ['entity_id', 'source', 'heater', 'humidifier', 'target_sensor'];

const textOf = (value: unknown) => (isText(value) ? value : null);
const differs = ({ before, after }: Pick<Change, 'before' | 'after'>, key: string) =>
  JSON.stringify(before?.[key] ?? null) !== JSON.stringify(after?.[key] ?? null);

const nameOf = (sketch: Sketch, entry: EntityEntry) => shownName(entry, sketch.devices.get(entry.device_id ?? ''));

function rename(sketch: Sketch, from: string, to: string): void {
  const move = <Value>(map: Map<string, Value>) => {
    const value = map.get(from);
    if (value !== undefined) map.set(to, value);
    map.delete(from);
  };
  for (const map of [sketch.states, sketch.entities, sketch.sources, sketch.routines, sketch.scenes])
    move<unknown>(map);
  sketch.setEntry(to, { entity_id: to });
  if (sketch.written.delete(from)) sketch.written.add(to);
  if (sketch.guarded.has(from)) sketch.guarded.add(to);
  const [first = from] = [...sketch.renamed].find(([, now]) => now === from) ?? [];
  sketch.renamed.set(first, to);
  for (const id of [from, to]) sketch.touch(id, 'state');

  for (const { entity_id, platform, options, config_entry_id } of [...sketch.entities.values()]) {
    const wrapping = fieldsOf(options?.switch_as_x);
    if (wrapping.entity_id === from)
      sketch.setEntry(entity_id, { options: { ...options, switch_as_x: { ...wrapping, entity_id: to } } });
    const helper = sketch.helpers.get(config_entry_id ?? '');
    const keys = platform === 'template' ? [] : FOLLOWING_KEYS.filter((key) => helper?.[key] === from);
    if (config_entry_id && keys.length > 0)
      sketch.helpers.set(config_entry_id, { ...helper, ...Object.fromEntries(keys.map((key) => [key, to])) });
    if (wrapping.entity_id === from || keys.length > 0) sketch.touch(entity_id, 'state');
  }
}

function setDisabled(sketch: Sketch, entry: EntityEntry, by: string | null, attributes: Fields = {}): void {
  const { entity_id, config_entry_id, platform } = entry;
  sketch.setEntry(entity_id, { disabled_by: by });
  sketch.touch(entity_id, 'state');
  if (by) {
    for (const map of [sketch.states, sketch.sources, sketch.routines, sketch.scenes]) map.delete(entity_id);
    return;
  }
  // What it is and does shows only once it is loaded, so a routine comes back as one that cannot be read.
  sketch.states.set(entity_id, { state: entity_id.startsWith('automation.') ? 'on' : 'unknown', attributes });
  sketch.sources.set(entity_id, { domain: platform });
  if (/^(?:automation|script|scene)\./.test(entity_id)) sketch.written.add(entity_id);
  // Home Assistant reloads the integration to load it, and the others go unavailable and come back.
  for (const other of sketch.entities.values()) {
    if (config_entry_id && other.config_entry_id === config_entry_id && sketch.states.has(other.entity_id))
      sketch.touch(other.entity_id, 'state');
  }
}

export function changeEntity(sketch: Sketch, change: Pick<Change, 'id' | 'before' | 'after' | 'ownClass'>): void {
  const { id, ownClass } = change;
  const after = fieldsOf(change.after);
  const entry = sketch.entities.get(id);
  if (!entry) throw new TypeError('not an entity of the registry');
  const [name, device_class] = [textOf(after.name), textOf(after.device_class) ?? ownClass];
  const friendly_name = nameOf(sketch, { ...entry, name });
  const labels = listOf(after.labels).filter(isText);
  sketch.setEntry(id, { name, labels, area_id: textOf(after.area_id), hidden_by: textOf(after.hidden_by) });
  if (differs(change, 'disabled_by'))
    setDisabled(sketch, entry, textOf(after.disabled_by), { device_class, friendly_name });
  if (differs(change, 'name')) sketch.setAttributes(id, { friendly_name });
  if (differs(change, 'device_class') && entry.disabled_by) sketch.reclassed.add(id);
  if (differs(change, 'device_class')) sketch.setAttributes(id, { device_class });
  if (differs(change, 'icon')) sketch.setAttributes(id, { icon: after.icon ?? undefined });
  if (isText(after.entity_id) && after.entity_id !== id) rename(sketch, id, after.entity_id);
}

export function changeDevice(sketch: Sketch, change: Change): void {
  const { id, after } = change;
  const oldName = deviceName(sketch.devices.get(id));
  sketch.devices.set(id, { ...sketch.devices.get(id), ...after, id });
  const isIts = ({ device_id }: EntityEntry) =>
    device_id === id || sketch.devices.get(device_id ?? '')?.parent_device_id === id;
  for (const entry of [...sketch.entities.values()].filter(isIts)) {
    const friendly = String(sketch.states.get(entry.entity_id)?.attributes.friendly_name);
    if (differs(change, 'name_by_user')) {
      sketch.setAttributes(entry.entity_id, {
        friendly_name: entry.name ? friendly : friendly.replace(oldName, () => deviceName(sketch.devices.get(id))),
      });
    }
    const follows = after?.disabled_by ? !entry.disabled_by : entry.disabled_by === 'device';
    if (differs(change, 'disabled_by') && follows)
      setDisabled(sketch, entry, after?.disabled_by ? 'device' : null, {
        friendly_name: nameOf(sketch, entry),
        // Its class shows only once it is loaded.
        ...(entry.entity_id.startsWith('cover.') && { device_class: 'door' }),
      });
  }
}

/** Whatever was in a deleted room, floor or label has left it in changes of its own. */
export function changePlace(sketch: Sketch, { kind, id, after }: Change): void {
  const rows: Map<string, object> = kind === 'area' ? sketch.areas : kind === 'floor' ? sketch.floors : sketch.labels;
  if (after) rows.set(id, { ...after, [`${kind}_id`]: id });
  else rows.delete(id);
}
