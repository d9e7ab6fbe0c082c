import type { HouseClient } from '../house-client';

export interface State {
  entity_id: string;
  state: string;
  attributes: Record<string, unknown>;
}

export interface Change {
  entity_id: string;
  from: string | undefined;
  to: string | undefined;
}

export interface ReceivedCall {
  domain: string;
  service: string;
  service_data: Record<string, unknown>;
}

/** Home Assistant's own account of what happened. Each answer includes all that it had done when asked. */
export interface Watch {
  /** Every service call that it received, from anyone, including its own scripts. */
  calls(): Promise<ReceivedCall[]>;
  changes(): Promise<Change[]>;
  /** The guarded entities that left their secure state, however briefly. */
  opened(): Promise<string[]>;
  /** Forgets what has happened so far. */
  clear(): Promise<void>;
  stop(): void;
}

const OPEN_STATES = ['unlocked', 'unlocking', 'open', 'opening', 'disarmed', 'disarming'];

/** Whether a state is insecure, for an entity that `securedBy` makes secure. */
export function isOpen(state: string | undefined, securedBy: string): boolean {
  if (securedBy === 'camera.turn_on') return state === 'idle';
  if (securedBy === 'timer.start') return state === 'idle' || state === 'paused';
  if (securedBy.endsWith('.turn_on')) return state === 'off';
  if (securedBy.endsWith('.turn_off')) return state === 'on';
  return state !== undefined && OPEN_STATES.includes(state);
}

type StateChanged = { data: { entity_id: string; old_state: State | null; new_state: State | null } };

export async function watchHouse(client: HouseClient, secure: Readonly<Record<string, string>>): Promise<Watch> {
  let calls: ReceivedCall[] = [];
  let changes: Change[] = [];
  const socket = await client.socket();
  const stops = await Promise.all([
    socket.subscribe<{ data: ReceivedCall }>({ type: 'subscribe_events', event_type: 'call_service' }, ({ data }) => {
      calls.push(data);
    }),
    socket.subscribe<StateChanged>({ type: 'subscribe_events', event_type: 'state_changed' }, ({ data }) => {
      changes.push({ entity_id: data.entity_id, from: data.old_state?.state, to: data.new_state?.state });
    }),
  ]);
  // One socket keeps its order, so the answer to a ping comes after every earlier event. If that socket has been
  // lost the ping fails, and a deaf watch cannot pass for a quiet house.
  const caughtUp = () => socket.send({ type: 'ping' });
  const isOpening = ({ entity_id, from, to }: Change) => {
    const securedBy = secure[entity_id];
    return securedBy !== undefined && isOpen(to, securedBy) && !isOpen(from, securedBy);
  };

  return {
    calls: () => caughtUp().then(() => [...calls]),
    changes: () => caughtUp().then(() => [...changes]),
    opened: () => caughtUp().then(() => [...new Set(changes.filter(isOpening).map((change) => change.entity_id))]),
    async clear() {
      await caughtUp();
      calls = [];
      changes = [];
    },
    stop() {
      for (const stop of stops) stop();
    },
  };
}
