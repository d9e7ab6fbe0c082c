import { exactTexts } from '../bounds';
import { guardOf, sceneReach } from '../devices';
import { HELPERS } from '../ha/domains';
import { leavesCoverAlone, sceneCalls } from '../ha/scenes';
import { expandGroups, listedEntities, withMembers } from '../house/groups';
import { select } from '../house/targets';
import { ANYTHING, fieldOf, keysOf, optionsOf, type Value } from '../jinja';
import { domainOf, fieldsOf, isFields } from '../values';
import { type Expansion, emit, guessing, NO_DATA, type Operation, plainData, through, unread } from './expansion';
import type { Outcome, Route } from './model';
import { CALLER, NO_READS, type Reads } from './reads';
import { fieldOutcome } from './terms';

/* Each of these reports what a scene does by itself, and returns the operations on its members. */

export function activateScene(expansion: Expansion, from: Route, entityId: string): Operation[] {
  const { house } = expansion.site;
  const route = through(from, entityId);
  const members = listedEntities(house.attributes(entityId));
  if (members.length === 0) {
    const domains = sceneReach(house, entityId);
    if (!domains)
      emit(
        expansion,
        from,
        unread('entity', entityId, entityId, `activates ${entityId}, whose members cannot be read`, entityId),
      );
    const isOfItsHub = (id: string) => house.registry.source(id) === house.registry.source(entityId);
    const reached = (domains ?? []).flatMap((domain) => house.registry.inDomain(domain).filter(isOfItsHub));
    return reached.map((id) => ({ entityId: id, service: 'toggle', data: NO_DATA, route: guessing(route) }));
  }
  // The stored states come from a file, which is only known to be the loaded one when the members agree.
  const stored = fieldsOf(fieldsOf(house.facts.definitions.scenes.get(entityId)).entities);
  const listed = (ids: readonly string[]) => String([...new Set(ids.map((id) => id.toLowerCase()))].sort());
  const own = { ...route, isAimed: false };
  if (listed(Object.keys(stored)) === listed(members)) return applyScene(expansion, own, plainData(stored));
  for (const id of members) if (guardOf(house, id)) emit(expansion, route, { kind: 'secures', entityId: id });
  return members.flatMap((id) => reproduce(expansion, guessing(own), id, ANYTHING));
}

const normalised = (id: string) => id.trim().toLowerCase();

/** `entities` is a record of wanted states, by entity id. */
export function applyScene(expansion: Expansion, from: Route, { value, reads }: Outcome): Operation[] {
  const route = { ...from, isAimed: from.isAimed || reads.has(CALLER) };
  return optionsOf(value).flatMap((option) => {
    // Text is a rendering that Home Assistant rejects.
    const ids = typeof option === 'object' && option !== null ? keysOf(option) : [];
    if (!ids)
      emit(
        expansion,
        route,
        unread('template', 'scene.apply', 'a templated scene', 'sets states that a template chooses'),
      );
    // Home Assistant keeps only the last of `lock.front` and `LOCK.FRONT`, so the first may seem to lock and not do so.
    else if (new Set(ids.map(normalised)).size < ids.length)
      emit(expansion, route, unread('other', 'a scene', 'a scene', 'gives one entity two states'));
    return (ids ?? []).flatMap((id) =>
      optionsOf(fieldOf(option, id)).flatMap((wanted) => reproduce(expansion, route, normalised(id), wanted, reads)),
    );
  });
}

/** A new scene is judged as if it were activated, since any routine could do that later. */
export function createScene(expansion: Expansion, from: Route, data: Outcome): Operation[] {
  const { house } = expansion.site;
  const route = { ...through(from, 'scene.create'), isAimed: from.isAimed || data.reads.has(CALLER) };
  const names = route.isAimed ? exactTexts(fieldOf(data.value, 'scene_id')) : [];
  // A routine may hold a snapshot of a locked door, or of a lock-up that is on, which it means to restore.
  for (const id of names?.map((name) => `scene.${name}`.toLowerCase()) ?? house.registry.inDomain('scene')) {
    const guard = [...withMembers(house, listedEntities(house.attributes(id)))].find(
      (member) => guardOf(house, member) || domainOf(member) === 'automation' || HELPERS.has(domainOf(member)),
    );
    if (guard) emit(expansion, route, { kind: 'replaces', scene: id, secured: guard });
    emit(expansion, route, { kind: 'changes', entityId: id, states: [] });
  }
  const snapshot = select(house, { entity_id: fieldOf(data.value, 'snapshot_entities') });
  // A routine takes a snapshot of a lock in order to put it back.
  for (const entityId of route.isAimed ? [] : snapshot.named.filter((id) => guardOf(house, id)))
    emit(expansion, route, { kind: 'secures', entityId });
  if (snapshot.unbounded) {
    emit(
      expansion,
      route,
      unread('template', 'scene.create', 'scene.create', 'makes a scene of entities that a template chooses'),
    );
  }
  return [
    ...applyScene(expansion, route, fieldOutcome(data, 'entities')),
    ...[...snapshot.named, ...snapshot.possible].flatMap((id) => reproduce(expansion, guessing(route), id, ANYTHING)),
  ].map((operation) => ({ ...operation, route: { ...operation.route, isLate: true } }));
}

function reproduce(
  { site }: Expansion,
  from: Route,
  member: string,
  wanted: Value,
  reads: Reads = NO_READS,
): Operation[] {
  return expandGroups(site.house, [member], (id) => id.startsWith('group.')).flatMap((entityId) => {
    const now = site.house.attributes(entityId);
    const route = leavesCoverAlone(wanted, now) ? { ...from, isAimed: false } : from;
    const written = isFields(wanted) ? wanted : typeof wanted === 'object' ? {} : { state: wanted };
    return sceneCalls(entityId, wanted, now).map(([service, data]) => ({
      entityId,
      service,
      route,
      written,
      data: plainData(data, reads),
    }));
  });
}
