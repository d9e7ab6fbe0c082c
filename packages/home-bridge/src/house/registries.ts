import { isDeepStrictEqual } from 'node:util';
import type { Connection } from '../connection/connection';
import type { CommandType } from '../connection/surface';
import { Backlog, type Outstanding } from './backlog';
import type { HouseCopy, Registries } from './house-copy';
import type { AreaRecord, DeviceRecord, EntityRecord, FloorRecord, HouseConfig, LabelRecord } from './view';

type Socket = Connection<CommandType>;

/** `get_entries` adds the aliases, in which null stands for the entity's own name. */
type EntityRow = Omit<EntityRecord, 'aliases'> & { readonly aliases?: readonly (string | null)[] };

const ENTRIES_AT_ONCE = 250;

async function byId<Row, Kept = Row>(socket: Socket, type: CommandType, entry: (row: Row) => [string, Kept]) {
  return new Map((await socket.send<Row[]>({ type })).map(entry));
}

const LISTS = {
  entities: (socket) =>
    byId(socket, 'config/entity_registry/list', (row: EntityRow) => [row.entity_id, entityRecord(row)]),
  devices: (socket) => byId(socket, 'config/device_registry/list', (row: DeviceRecord) => [row.id, deviceRecord(row)]),
  areas: (socket) => byId(socket, 'config/area_registry/list', (row: AreaRecord) => [row.area_id, row]),
  floors: (socket) => byId(socket, 'config/floor_registry/list', (row: FloorRecord) => [row.floor_id, row]),
  labels: (socket) => byId(socket, 'config/label_registry/list', (row: LabelRecord) => [row.label_id, row]),
  sources: (socket) => socket.send({ type: 'entity/source' }),
  services: (socket) => socket.send({ type: 'get_services' }),
  config: (socket) => socket.send<HouseConfig>({ type: 'get_config' }),
} satisfies { [Name in keyof Registries]?: (socket: Socket) => Promise<Registries[Name]> };

type ListName = keyof typeof LISTS;

/** Any user may subscribe to these. */
const OUTDATED_BY = {
  device_registry_updated: 'devices',
  area_registry_updated: 'areas',
  floor_registry_updated: 'floors',
  label_registry_updated: 'labels',
  service_registered: 'services',
  service_removed: 'services',
  core_config_updated: 'config',
} satisfies Record<string, ListName>;

/** Loads the registries, services and sources over one socket, and keeps them current from its events. */
export class RegistryReader {
  readonly outstanding: readonly Outstanding[];
  readonly loaded: Promise<unknown>;
  readonly #socket: Socket;
  readonly #copy: HouseCopy;
  readonly #lists: Backlog<ListName>;
  readonly #entries: Backlog<string>;

  constructor(socket: Socket, copy: HouseCopy, onFailure: (error: unknown) => void) {
    this.#socket = socket;
    this.#copy = copy;
    this.#lists = new Backlog((names) => this.loaded.then(() => this.#readLists(names)), onFailure);
    this.#entries = new Backlog((ids) => this.loaded.then(() => this.#readEntries(ids)), onFailure);
    this.outstanding = [this.#lists, this.#entries];
    // Subscribing comes first, so that no change falls between a list and its events.
    this.loaded = Promise.all([...this.#subscribe(), this.#readLists(Object.keys(LISTS) as ListName[])]);
  }

  /** The registry's list leaves aliases out, and a first answer can do without them. */
  readAliases(): void {
    for (const entity of this.#copy.entities.values()) if (!entity.disabled_by) this.#entries.add(entity.entity_id);
  }

  /** An integration has added an entity, or brought one back. */
  entityAppeared(): void {
    this.#lists.add('sources');
  }

  #subscribe(): Promise<unknown>[] {
    return [
      ...Object.entries(OUTDATED_BY).map(([type, list]) => this.#socket.onEvent(type, () => this.#lists.add(list))),
      this.#socket.onEvent('entity_registry_updated', ({ data }) => {
        for (const id of [data.entity_id, data.old_entity_id]) if (typeof id === 'string') this.#entries.add(id);
      }),
    ];
  }

  async #readLists(names: readonly ListName[]): Promise<void> {
    const lists = await Promise.all(names.map(async (name) => ({ name, list: await LISTS[name](this.#socket) })));
    // Most events change nothing that is kept, such as a device's firmware, and must not cost a new index.
    const changed = lists.filter(({ name, list }) => !isDeepStrictEqual(list, this.#copy[name]));
    if (changed.length > 0) this.#copy.update(Object.fromEntries(changed.map(({ name, list }) => [name, list])));
  }

  async #readEntries(ids: readonly string[]): Promise<void> {
    const changes = new Map<string, EntityRecord | undefined>();
    for (let start = 0; start < ids.length; start += ENTRIES_AT_ONCE) {
      const rows = await this.#socket.send<Record<string, EntityRow | null>>({
        type: 'config/entity_registry/get_entries',
        entity_ids: ids.slice(start, start + ENTRIES_AT_ONCE),
      });
      for (const [id, row] of Object.entries(rows)) {
        const record = row ? entityRecord(row) : undefined;
        if (!isDeepStrictEqual(record, this.#copy.entities.get(id))) changes.set(id, record);
      }
    }
    if (changes.size === 0) return;
    const entities = new Map(this.#copy.entities);
    for (const [id, record] of changes) {
      if (record) entities.set(id, record);
      else entities.delete(id);
    }
    this.#copy.update({ entities });
  }
}

/** Home Assistant's rows are several times this size, and a hosted server holds hundreds of houses. */
function entityRecord(row: EntityRow): EntityRecord {
  const aliases = row.aliases?.filter((alias) => typeof alias === 'string');
  return {
    id: row.id,
    entity_id: row.entity_id,
    platform: row.platform,
    unique_id: row.unique_id,
    translation_key: row.translation_key,
    config_entry_id: row.config_entry_id,
    device_id: row.device_id,
    area_id: row.area_id,
    labels: row.labels?.length ? row.labels : undefined,
    hidden_by: row.hidden_by,
    disabled_by: row.disabled_by,
    entity_category: row.entity_category,
    name: row.name,
    original_name: row.original_name,
    options: row.options,
    aliases: aliases?.length ? aliases : undefined,
  };
}

function deviceRecord(row: DeviceRecord): DeviceRecord {
  const { id, area_id, parent_device_id, labels, name, name_by_user, manufacturer, model, model_id, disabled_by } = row;
  return { id, area_id, parent_device_id, labels, name, name_by_user, manufacturer, model, model_id, disabled_by };
}
