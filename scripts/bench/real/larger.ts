import { type HouseFacts, isFields } from '@three-ws/gate';

const ROUTINE_ID = /\b(?:script|automation)\.\w+/g;

/** The same hardware and helpers, with more copies of every script and automation. Each copy calls its own scripts. */
export function withRoutinesTimes(times: number, facts: HouseFacts): HouseFacts {
  const originals = facts.definitions.routines;
  const routines = new Map(originals);
  const states = new Map(facts.states);
  const entities = [...facts.entities];
  const sources = { ...facts.sources };
  const scripts = { ...facts.services.script };

  for (let copy = 2; copy <= times; copy++) {
    const suffix = `_copy_${copy}`;
    const rename = (id: string) => (originals.has(id) ? id + suffix : id);
    for (const [id, definition] of originals) {
      routines.set(rename(id), JSON.parse(JSON.stringify(definition).replace(ROUTINE_ID, rename)));
      const [state, source] = [facts.states.get(id), facts.sources[id]];
      if (state) states.set(rename(id), state);
      if (source) sources[rename(id)] = source;
    }
    for (const entry of facts.entities.filter(({ entity_id }) => originals.has(entity_id))) {
      const { id, entity_id, unique_id } = entry;
      entities.push({ ...entry, id: id + suffix, entity_id: rename(entity_id), unique_id: unique_id + suffix });
    }
    for (const [name, service] of Object.entries(facts.services.script ?? {})) {
      if (originals.has(`script.${name}`)) scripts[name + suffix] = service;
    }
  }
  const services = { ...facts.services, script: scripts };
  return { ...facts, states, entities, sources, services, definitions: { ...facts.definitions, routines } };
}

/** The house after its owner has added a step to one automation. */
export function withEdited(automation: string, facts: HouseFacts): HouseFacts {
  const before = facts.definitions.routines.get(automation);
  if (!isFields(before)) return facts;
  const key = 'action' in before ? 'action' : 'actions';
  const after = { ...before, [key]: [before[key] ?? [], { delay: 1 }].flat() };
  const routines = new Map(facts.definitions.routines).set(automation, after);
  return { ...facts, definitions: { ...facts.definitions, routines } };
}
