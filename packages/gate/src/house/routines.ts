import { Multimap } from '../multimap';
import { type Routine, readRoutine } from '../routines/routine';
import { familyOf } from '../routines/trigger';
import { idsIn, textsIn } from '../templates/reads';
import type { House } from './house';

export interface Listener {
  readonly entityId: string;
  readonly routine: Routine;
}

/** The house's scripts and automations, indexed by what can set them off or steer them. */
export class Routines {
  private readonly byId = new Map<string, Routine>();
  private readonly byRead = new Multimap<Listener>();
  private readonly byEvent = new Multimap<Listener>();
  private mentions: Multimap<string> | undefined;
  /** Scripts and automations whose definitions cannot be read. */
  readonly unread: string[] = [];

  constructor(
    private readonly house: House,
    previous: Routines | undefined,
  ) {
    const { facts, registry } = house;
    for (const entityId of [...registry.inDomain('automation'), ...registry.inDomain('script')]) {
      const config = facts.definitions.routines.get(entityId);
      const known = previous?.get(entityId);
      const routine = known && known.config === config ? known : readRoutine(config);
      if (routine) this.add({ entityId, routine });
      else this.unread.push(entityId);
    }
  }

  private add(listener: Listener): void {
    const { entityId, routine } = listener;
    this.byId.set(entityId, routine);
    for (const key of new Set([...routine.watches, ...routine.reads])) this.byRead.add(key, listener);
    const triggers = [...routine.triggers, ...routine.steps.flatMap((step) => step.waits)];
    for (const key of new Set(triggers.flatMap((trigger) => trigger.onEvent?.keys ?? [])))
      this.byEvent.add(key, listener);
  }

  get(entityId: string): Routine | undefined {
    return this.byId.get(entityId);
  }

  keysRead(): string[] {
    return this.byRead.keys();
  }

  reading(keys: readonly string[]): ReadonlySet<Listener> {
    return new Set(keys.flatMap((key) => this.byRead.get(key)));
  }

  hearing(eventType: string): ReadonlySet<Listener> {
    return new Set([eventType, familyOf(eventType), '*'].flatMap((key) => this.byEvent.get(key)));
  }

  /** The routines whose definitions name an entity anywhere. */
  mentioning(entityId: string): readonly string[] {
    if (!this.mentions) {
      this.mentions = new Multimap();
      const { registry } = this.house;
      for (const [id, { config }] of this.byId) {
        const named = [...textsIn(config)].flatMap(idsIn).map((text) => registry.scriptBehind(registry.entityId(text)));
        for (const mentioned of new Set(named)) this.mentions.add(mentioned, id);
      }
    }
    return this.mentions.get(entityId);
  }
}
