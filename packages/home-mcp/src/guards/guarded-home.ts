import { join } from 'node:path';
import { checkWritable, systemCode } from '@three-ws/files';
import { changesInFolder, HomeBridge, type Trip } from '@three-ws/home-bridge';
import { type HouseSettings, SettingsError } from '@three-ws/settings';
import { GuardFiles, type KeptGuard } from './guard-files';

/** A bridge whose guards outlast the process: those that the tripwire adds, and those that follow a rename. */
export class GuardedHome {
  readonly bridge: HomeBridge;
  /** Why some kept guard cannot be read, as of the last `refresh`. Until it can, nothing but securing should run. */
  problems: readonly string[] = [];
  readonly #house: HouseSettings;
  readonly #files: GuardFiles;
  #kept = new Map<string, KeptGuard>();
  #seen?: string;
  #applied?: string;

  constructor(house: HouseSettings, dataDir: string) {
    this.#house = house;
    this.#files = new GuardFiles(dataDir);
    // Houses that share a data folder each have their own undo records.
    const changes = changesInFolder(join(dataDir, 'changes', new URL(house.baseUrl).host.replace(/[^\w.-]/g, '_')));
    this.bridge = new HomeBridge({ ...house, changes, guardAdvice: (ids) => this.#advice(ids) });
    this.bridge.on('tripwire', (trip) => this.#keepTrip(trip));
    this.bridge.on('status', () => this.refresh());
    this.refresh();
  }

  /** The tripwire's guards for this house, by the file that keeps each. */
  get tripped(): [path: string, guard: KeptGuard][] {
    const registryIds = new Set([...this.bridge.view.entities.values()].map(({ id }) => id));
    // Registry ids are random, so one tells the house even when it is reached at another address.
    const isHere = ({ house, registry_id = '' }: KeptGuard) =>
      house === this.#house.baseUrl || registryIds.has(registry_id);
    return [...this.#kept].filter(([, guard]) => guard.cause === 'tripwire' && isHere(guard));
  }

  /** Why a new guard could not be kept, if it could not. */
  get unwritable(): string | undefined {
    try {
      checkWritable(join(this.#files.folder, 'probe'));
      return undefined;
    } catch (error) {
      return `${this.#files.folder} cannot be written (${systemCode(error)}). Set HOME_DATA_DIR to a writable folder.`;
    }
  }

  /** Takes in what other servers have added. It costs one listing of the folder while nothing has changed. */
  refresh(): void {
    const problems: string[] = [];
    const orProblem = <Value>(read: () => Value[]): Value[] => {
      try {
        return read();
      } catch (error) {
        if (!(error instanceof SettingsError)) throw error;
        problems.push(...error.problems);
        return [];
      }
    };
    const paths = orProblem(() => this.#files.paths());
    const seen = () => JSON.stringify([paths, this.bridge.view.revision]);
    if (seen() === this.#seen && problems.length + this.problems.length === 0) return;
    const entry = (path: string) => [path, this.#kept.get(path) ?? this.#files.read(path)] as const;
    this.#kept = new Map(paths.flatMap((path) => orProblem(() => [entry(path)])));
    this.problems = problems;
    this.#apply();
    this.#noteListed();
    this.#seen = seen();
  }

  #apply(): void {
    const { allowedEntities, guardedEntities: listed } = this.#house;
    const guardedEntities = [...listed, ...this.tripped.map(([, { entity_id }]) => entity_id)];
    const kept = [...this.#kept.values()];
    const idsOf = (id: string) => kept.flatMap(({ entity_id, registry_id }) => (entity_id === id && registry_id) || []);
    const registryIds = Object.fromEntries(guardedEntities.map((id) => [id, idsOf(id)]));
    // New lists make the bridge index the house again.
    if (JSON.stringify(registryIds) === this.#applied) return;
    this.#applied = JSON.stringify(registryIds);
    this.bridge.setOwnerLists({ allowedEntities, guardedEntities, registryIds });
  }

  #noteListed(): void {
    const kept = [...this.#kept.values()];
    for (const entity_id of this.#house.guardedEntities) {
      const registry_id = this.bridge.view.entities.get(entity_id)?.id;
      const isNoted = kept.some(
        (one) => one.cause === 'listed' && one.entity_id === entity_id && one.registry_id === registry_id,
      );
      if (registry_id && !isNoted) this.#keep({ cause: 'listed', entity_id, registry_id });
    }
  }

  #keepTrip({ targets, opened }: Trip): void {
    const at = new Date().toISOString();
    for (const entity_id of targets) {
      const registry_id = this.bridge.view.entities.get(entity_id)?.id;
      this.#keep({ cause: 'tripwire', entity_id, registry_id, opened, at });
    }
  }

  #keep(guard: Omit<KeptGuard, 'house'>): void {
    try {
      this.#files.add({ ...guard, house: this.#house.baseUrl });
    } catch {
      // The guard still holds in this process. A trip's message and `doctor` both say that it cannot be kept.
    }
  }

  #advice(ids: string): string {
    const { unwritable } = this;
    return unwritable
      ? `Until this server restarts, that needs a person. ${unwritable} Or set HOME_GUARDED_ENTITIES=${ids}`
      : `From now on that needs a person, and home-mcp doctor lists it. On any other machine, set HOME_GUARDED_ENTITIES=${ids}`;
  }
}
