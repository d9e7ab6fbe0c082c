import type { Fields, Intent, Plan, ServiceCall } from '@three-ws/gate';
import type { InnerCall } from './inner-call';

/** Something for the gate to judge, and what to forward once it has passed. */
export interface Step {
  readonly intent: Intent;
  /** Undefined when there is nothing to send. */
  forward(plan: Plan): InnerCall | undefined;
}

/** An inner call in the gate's terms. If any step is held, none is sent. */
export interface Write {
  readonly steps: readonly Step[];
  /** What the steps do besides, judged with them. */
  readonly sideEffects?: readonly Intent[];
  readonly parallel?: boolean;
}

const isEntityId = (value: unknown): value is string =>
  typeof value === 'string' && /^[a-z0-9_]+\.[a-z0-9_]+$/.test(value);

/** A service call. What is forwarded is the gate's pinned call, so ha-mcp has nothing left to interpret. */
export function serviceStep(call: ServiceCall, options: Fields = {}): Step {
  const { data } = call;
  return {
    intent: { kind: 'call', ...call },
    forward({ send }) {
      if (!send) return undefined;
      const { entity_id: pinned, ...rest } = send.data;
      // ha-mcp checks the outcome only for a single entity that is given beside `data`.
      const [only, ...others] = [pinned].flat();
      const single = typeof data.entity_id === 'string' && others.length === 0 && isEntityId(only);
      const target = single ? { entity_id: only, data: rest } : { data: send.data };
      return { name: 'ha_call_service', args: { ...options, domain: send.domain, service: send.service, ...target } };
    },
  };
}
