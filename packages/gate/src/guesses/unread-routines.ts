import { guardOf } from '../devices';
import { CONTROLS, HELPERS, isControl } from '../ha/domains';
import type { House } from '../house/house';
import { link } from '../lower/links';
import type { Listener, Trigger } from '../lower/model';
import { detailsKey, eventKey, reading } from '../lower/reads';
import { triggerFrom } from '../lower/triggers';
import { isText, listOf } from '../values';

/** Home Assistant fires these by itself for every call and run. */
const ROUTINE_EVENT = /^(?:call_service|script_started|automation_triggered|persistent_notification|timer\.\w+)$/;

/**
 * A listener for a script or automation whose definition cannot be read, as with a token that is not an administrator's.
 * Home Assistant's search says what an automation names, but misses templates and events, and helpers exist for those.
 */
export function unreadListener(house: House, id: string): Listener {
  const isScript = id.startsWith('script.');
  const named = isScript ? [] : namedBy(house, id);
  const domains = [...HELPERS, ...(named ? [] : CONTROLS)];
  const isBesideAGuard = named?.some(
    (each) => (guardOf(house, each) ?? 'camera') !== 'camera' && !house.facts.allowed.has(each),
  );
  const watched = [
    ...domains.map((domain) => `${domain}.*`),
    ...(named ?? []).filter((each) => each !== id && (isBesideAGuard || isControl(each))),
  ];
  const trigger = triggerFrom({
    outline: { kind: 'unknown', entities: [] },
    watched: reading(watched.map(detailsKey)),
  });
  const reason = `may set off ${id}, which cannot be read`;
  const hearing: Trigger = {
    ...trigger,
    reads: reading([...trigger.reads.keys(), eventKey('*')]),
    fires: (shift) => (shift.stimulus.event ? !ROUTINE_EVENT.test(shift.stimulus.event.type) : trigger.fires(shift)),
  };
  const listener = link(id, hearing, [
    { kind: 'unread', unread: { kind: 'routine', name: id }, hop: id, reason, voucher: { isCause: true } },
  ]);
  return { ...listener, kind: isScript ? 'script' : 'automation' };
}

/** Undefined if not even a search shows anything. */
function namedBy(house: House, automation: string): string[] | undefined {
  const related = house.facts.definitions.mentions.get(automation);
  if (!related) return undefined;
  const listed = (kind: string) => listOf(related[kind]).filter(isText);
  const entities = ['entity', 'group', 'scene', 'script'].flatMap(listed);
  // The search also lists where each of those entities is. Any other place was named by the automation itself.
  const explained = new Set(entities.flatMap((id) => house.registry.placesOf(id)));
  const places = ['area', 'floor', 'device', 'label'].flatMap((kind) => listed(kind).map((id) => `${kind}:${id}`));
  return [
    ...entities,
    ...places.filter((place) => !explained.has(place)).flatMap((place) => house.registry.inPlace(place) ?? []),
  ];
}
