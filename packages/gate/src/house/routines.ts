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
  /** Few houses listen to these two events, which every call and every change fires. */
  readonly hearsCalls: boolean;
  readonly hearsChanges: boolean;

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
    this.hearsCalls = this.hearing('call_service').length > 0;
    this.hearsChanges = this.hearing('state_changed').length > 0;
  }

  private add(listener: Listener): void {
    const { entityId, routine } = listener;
    this.byId.set(entityId, routine);
    for (const key of new Set([...routine.watches, ...routine.reads])) this.byRead.add(key, listener);
    const triggers = [...routine.triggers, ...routine.waits];
    for (const key of new Set(triggers.flatMap((trigger) => trigger.onEvent?.keys ?? [])))
      this.byEvent.add(key, listener);
  }

  get(entityId: string): Routine | undefined {
    return this.byId.get(entityId);
  }

  keysRead(): string[] {
    return this.byRead.keys();
  }

  reading(keys: readonly string[]): readonly Listener[] {
    return this.byRead.any(keys);
  }

  hearing(eventType: string): readonly Listener[] {
    return this.byEvent.any([eventType, familyOf(eventType), '*']);
  }

  /** Whether an automation calls this script, directly or through others. */
  runsUnattended(script: string): boolean {
    const callers = new Set([script]);
    for (const id of callers) {
      for (const caller of this.mentioning(id)) callers.add(caller);
    }
    return [...callers].some((id) => id.startsWith('automation.'));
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
