import type { EntityEntry, Fields, HouseFacts } from '../facts';
import { Multimap } from '../multimap';
import { domainOf, own } from '../values';

/** Where each entity is and what it belongs to. */
export class Registry {
  private readonly entries = new Map<string, EntityEntry>();
  private readonly idsByRegistryId = new Map<string, string>();
  private readonly scriptsByService = new Map<string, string>();
  private readonly byDomain = new Multimap<string>();
  private readonly byPlace = new Multimap<string>();
  private readonly places = new Map<string, readonly string[]>();
  private readonly knownPlaces = new Set<string>();

  constructor(private readonly facts: HouseFacts) {
    const labelled = (labels: readonly string[] = []) => labels.map((label) => `label:${label}`);
    const areas = new Map(
      facts.areas.map(({ area_id, floor_id, labels }) => [
        area_id,
        [`area:${area_id}`, ...(floor_id ? [`floor:${floor_id}`] : []), ...labelled(labels)],
      ]),
    );
    const devices = new Map(facts.devices.map((device) => [device.id, device]));
    const deviceWithId = (id: string | null | undefined) => (id ? devices.get(id) : undefined);
    for (const place of [...areas.values()].flat()) this.knownPlaces.add(place);
    for (const id of devices.keys()) this.knownPlaces.add(`device:${id}`);

    for (const entry of facts.entities) {
      const { entity_id } = entry;
      this.entries.set(entity_id, entry);
      this.idsByRegistryId.set(entry.id, entity_id);
      if (entry.platform === 'script') this.scriptsByService.set(this.serviceOf(entity_id), entity_id);

      const device = deviceWithId(entry.device_id);
      const owners = [device, deviceWithId(device?.parent_device_id)].filter((owner) => owner !== undefined);
      const area = [entry, ...owners].find((holder) => holder.area_id)?.area_id;
      const places = [
        ...(area ? (areas.get(area) ?? [`area:${area}`]) : []),
        ...owners.flatMap((owner) => [`device:${owner.id}`, ...labelled(owner.labels)]),
        ...labelled(entry.labels),
      ];
      if (places.length > 0) this.places.set(entity_id, places);
      for (const place of new Set(places)) {
        this.byPlace.add(place, entity_id);
        this.knownPlaces.add(place);
      }
    }
    for (const entityId of facts.states.keys()) this.byDomain.add(domainOf(entityId), entityId);
  }

  entry(entityId: string): EntityEntry | undefined {
    return this.entries.get(entityId);
  }

  /** Definitions may name an entity by its registry id. */
  entityId(id: string): string {
    return this.idsByRegistryId.get(id) ?? id;
  }

  /** A script's service keeps its first name when the entity is renamed. */
  scriptBehind(action: string): string {
    return this.scriptsByService.get(action) ?? action;
  }

  serviceOf(script: string): string {
    return `script.${this.entry(script)?.unique_id ?? script.slice('script.'.length)}`;
  }

  /** The integration that provides an entity. */
  source(entityId: string): string {
    return own(this.facts.sources, entityId)?.domain ?? this.entry(entityId)?.platform ?? '';
  }

  /** The options of a helper made in the UI, if they have been read. */
  optionsOf(entityId: string): Fields | undefined {
    const id = this.entry(entityId)?.config_entry_id;
    return id ? this.facts.definitions.helpers.get(id) : undefined;
  }

  hasReadOptions(entityId: string): boolean {
    return this.optionsOf(entityId) !== undefined;
  }

  inDomain(domain: string): readonly string[] {
    return this.byDomain.get(domain);
  }

  /** Keys such as `area:kitchen`, `floor:upstairs`, `device:<id>` and `label:summer`. */
  placesOf(entityId: string): readonly string[] {
    return this.places.get(entityId) ?? [];
  }

  /** Undefined when there is no such place. */
  inPlace(place: string): readonly string[] | undefined {
    return this.knownPlaces.has(place) ? this.byPlace.get(place) : undefined;
  }

  /** The entities on the same device, itself included. */
  siblings(entityId: string): readonly string[] {
    const device = this.entry(entityId)?.device_id;
    return this.byPlace.get(`device:${device}`).filter((id) => this.entry(id)?.device_id === device);
  }
}
