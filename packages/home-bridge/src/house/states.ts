import type { Fields } from '@three-ws/gate';
import type { Context, LiveState, StateListener } from './view';

/** A state as `subscribe_entities` sends it: state, attributes, context and last change. */
interface Compressed {
  readonly s: string;
  readonly a: Fields;
  readonly c: string | Context;
  readonly lc: number;
  /** The last update, when that came after the last change. */
  readonly lu?: number;
}

interface Diff {
  readonly '+'?: Partial<Omit<Compressed, 'c'>> & { readonly c?: string | Partial<Context> };
  readonly '-'?: { readonly a?: readonly string[] };
}

/** An event of `subscribe_entities`: added, changed and removed entities. */
export interface StatesEvent {
  readonly a?: Readonly<Record<string, Compressed>>;
  readonly c?: Readonly<Record<string, Diff>>;
  readonly r?: readonly string[];
}

/** Updates `states` in place, so that one change costs the same in a house of any size. */
export function applyStates(states: Map<string, LiveState>, event: StatesEvent, changed?: StateListener): void {
  const put = (before: LiveState | undefined, after: LiveState) => {
    states.set(after.entity_id, after);
    changed?.(after.entity_id, before, after);
  };
  for (const [id, added] of Object.entries(event.a ?? {})) put(states.get(id), expand(id, added));
  for (const [id, diff] of Object.entries(event.c ?? {})) {
    const before = states.get(id);
    if (before) put(before, patch(before, diff));
  }
  for (const id of event.r ?? []) {
    const before = states.get(id);
    if (states.delete(id)) changed?.(id, before, undefined);
  }
}

function expand(entityId: string, { s, a, c, lc, lu }: Compressed): LiveState {
  if (typeof s !== 'string' || typeof a !== 'object' || a === null) throw new TypeError('Not a state');
  const context = typeof c === 'string' ? { id: c } : c;
  return {
    entity_id: entityId,
    state: s,
    attributes: a,
    changedAt: lc * 1000,
    changedBy: lu === undefined ? context.user_id : undefined,
    context,
  };
}

function patch(before: LiveState, { '+': added = {}, '-': removed }: Diff): LiveState {
  let attributes = before.attributes;
  if (added.a || removed?.a) {
    const merged = { ...attributes, ...added.a };
    for (const name of removed?.a ?? []) delete merged[name];
    attributes = merged;
  }
  // A diff holds only the parts of the context that changed, and a bare string is its id.
  const context = { ...before.context, ...(typeof added.c === 'string' ? { id: added.c } : added.c) };
  return {
    entity_id: before.entity_id,
    state: added.s ?? before.state,
    attributes,
    changedAt: added.lc === undefined ? before.changedAt : added.lc * 1000,
    changedBy: added.lc === undefined ? before.changedBy : context.user_id,
    context,
  };
}
