import { parse } from 'yaml';

/** `kind id after`, where `after` is YAML. What it replaces is read from the facts, as far as the gate looks at it. */
export function changeOf(facts, line) {
  const [, kind, id, yaml] = /^(\w+) (\S+) (.*)$/s.exec(line.trim());
  const { _, ...fields } = parse(yaml) ?? {};
  const entry = facts.entities.find(({ entity_id }) => entity_id === id);
  const { area_id, disabled_by, hidden_by, name, labels } = entry ?? {};
  const settings = entry && { entity_id: id, area_id, disabled_by, hidden_by, name, labels };
  const exists = entry || kind === 'device' || facts.areas.some((area) => area.area_id === id);
  const before =
    kind === 'entity' ? (settings ?? { entity_id: id }) : exists ? (facts.definitions.routines.get(id) ?? {}) : null;
  const after = yaml === 'null' ? null : kind === 'entity' ? { ...before, ...fields } : fields;
  return { kind, id, before, after, ...(kind === 'script' && { key: id.slice(7) }), ..._ };
}
