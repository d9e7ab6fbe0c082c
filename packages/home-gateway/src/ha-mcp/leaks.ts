import type { Fields } from '@three-ws/gate';
import { isFields, mayHoldSecrets, REDACTED } from '@three-ws/home-bridge';

const ENTITY_HITS = /^(?:success|query|entities|by_domain|entity_\w+)$/;

/** The part of an answer of `ha_search` that is about entities. */
export function entityHitsOf(value: unknown): Fields {
  return Object.fromEntries(Object.entries(isFields(value) ? value : {}).filter(([key]) => ENTITY_HITS.test(key)));
}

/** With the rest of a configuration in view, a short code could be worked out from its hash. */
export function withoutTellingHash(value: unknown): unknown {
  const tells = isFields(value) && 'config_hash' in value && JSON.stringify(value).includes(REDACTED);
  return tells ? without('config_hash', value) : value;
}

/** Removes from a redacted result what would still give a secret away, for a caller without the write grant. */
export function withoutLeaks(tool: string, value: unknown): unknown {
  if (!isFields(value)) return value;
  if (tool === 'ha_search') {
    // A plain query also searches configurations.
    const note = 'Only entities are shown. Searching configurations needs home-assistant-mcp.write=true.';
    return { ...entityHitsOf(value), note };
  }
  if (tool === 'ha_get_overview' && isFields(value.domain_stats)) {
    // The tally of states has no entity ids to tell a secret by.
    const stats = Object.entries(value.domain_stats).map(([domain, stat]) => [
      domain,
      mayHoldSecrets(domain) ? without('states_summary', stat) : stat,
    ]);
    return { ...value, domain_stats: Object.fromEntries(stats) };
  }
  if (tool === 'ha_get_automation_traces' && Array.isArray(value.action_trace)) {
    // A run's variables and rendered steps hold whatever its templates read, under any name.
    const note = 'The variables and results of steps need home-assistant-mcp.write=true.';
    const steps = value.action_trace.map((step) => without('result', without('variables', step)));
    return { ...value, action_trace: steps, note };
  }
  return value;
}

function without(key: string, value: unknown): unknown {
  if (!isFields(value)) return value;
  const { [key]: _, ...rest }: Fields = value;
  return rest;
}
