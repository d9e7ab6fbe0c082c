import { Multimap } from '../multimap';
import { type Routine, readRoutine } from '../routines/routine';
import { familyOf, fires } from '../routines/trigger';
import { GIVEN_ENTITY } from '../templates/reads';
import { ANYTHING, own, partly } from '../values';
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
  private readonly callers = new Map<string, Set<string>>();
  /** The routines that start scripts by a template, an area or a label. */
  private readonly dispatchers: string[] = [];
  private readonly pausing: { waits?: Set<string>; holds?: Set<string> } = {};
  private readonly heardCalls = new Map<string, boolean>();
  private mentions: Multimap<string> | undefined;
  /** Scripts and automations whose definitions cannot be read. */
  readonly unread: string[] = [];
  /** Few houses listen to the event that every change fires. */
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
    this.hearsChanges = this.hearing('state_changed').length > 0;
  }

  private add(listener: Listener): void {
    const { entityId, routine } = listener;
    this.byId.set(entityId, routine);
    if (routine.steps.some((step) => step.dispatches)) this.dispatchers.push(entityId);
    for (const key of new Set([...routine.watches, ...routine.reads])) {
      this.byRead.add(key === GIVEN_ENTITY ? '*' : key, listener);
    }
    const triggers = [...routine.triggers, ...routine.waits];
    for (const key of new Set(triggers.flatMap((trigger) => trigger.onEvent?.keys ?? [])))
      this.byEvent.add(key, listener);
  }

  get(entityId: string): Routine | undefined {
    return this.byId.get(entityId);
  }

  isRead(key: string): boolean {
    return this.byRead.has(key);
  }

  reading(keys: readonly string[]): readonly Listener[] {
    return this.byRead.any(keys);
  }

  hearing(eventType: string): readonly Listener[] {
    return this.byEvent.any([eventType, familyOf(eventType), '*']);
  }

  /** Whether a call of this service, with any data, could fire a trigger or end a wait. */
  hearsCall(domain: string, service: string): boolean {
    const action = `${domain}.${service}`;
    const known = this.heardCalls.get(action);
    if (known !== undefined) return known;
    const event = { type: 'call_service', data: partly({ domain, service }) };
    const view = { variable: () => ANYTHING, change: undefined, wary: false, lookup: this.house.lookup };
    const heard = this.hearing(event.type).some(({ routine }) =>
      [...routine.triggers, ...routine.waits].some((trigger) => fires(trigger, event, view)),
    );
    // A caller can make up any number of names.
    if (own(own(this.house.facts.services, domain) ?? {}, service)) this.heardCalls.set(action, heard);
    return heard;
  }

  /** A routine, and every routine that may call it, directly or through scripts. */
  withCallers(entityId: string): ReadonlySet<string> {
    const callers = this.callers.get(entityId) ?? this.allWithCallers([entityId]);
    this.callers.set(entityId, callers);
    return callers;
  }

  /** Whether a routine, or a script that it may call, has any wait or one that time alone does not end. */
  mayPause(entityId: string, kind: 'waits' | 'holds'): boolean {
    const pauses = (routine: Routine) =>
      kind === 'waits' ? routine.waits.length > 0 : routine.steps.some((step) => step.holds);
    if (!this.byId.has(entityId)) return false;
    this.pausing[kind] ??= this.allWithCallers(
      [...this.byId].filter(([, routine]) => pauses(routine)).map(([id]) => id),
    );
    return this.pausing[kind].has(entityId);
  }

  private allWithCallers(entityIds: readonly string[]): Set<string> {
    const found = new Set(entityIds);
    for (const id of found) {
      if (id.startsWith('script.'))
        for (const caller of [...this.mentioning(id), ...this.dispatchers]) found.add(caller);
    }
    return found;
  }

  /** Whether another routine may run this automation. */
  isCalled(automation: string): boolean {
    return this.mentioning(automation).some((id) => this.mentioning('automation.trigger').includes(id));
  }

  /** The routines whose definitions name an entity anywhere. */
  mentioning(entityId: string): readonly string[] {
    if (!this.mentions) {
      this.mentions = new Multimap();
      const { registry } = this.house;
      for (const [id, routine] of this.byId) {
        const named = routine.names().map((text) => registry.scriptBehind(registry.entityId(text)));
        for (const mentioned of new Set(named)) this.mentions.add(mentioned, id);
      }
    }
    return this.mentions.get(entityId);
  }
}
