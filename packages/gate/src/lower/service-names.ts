import { behaviourOf, describedFields, describedService } from '../ha/services';
import type { House } from '../house/house';
import { TARGET_KEYS } from '../house/targets';
import { fieldOf, keysOf, optionsOf, textsOf, type Value } from '../jinja';
import { domainOf } from '../values';

/** Any other name, such as the `light.turn_` that a missing variable leaves, fails its step before anything is called. */
const SERVICE_NAME = /^\w+\.(?!_)\w+(?<!_)$/;

export interface Named {
  /** The services that the step is known to name. */
  readonly known: readonly string[];
  /** Those that it only could, since a template leaves the script or the domain open. */
  readonly possible: readonly string[];
  /** It could name something whose effect cannot be read. */
  readonly mayBeUnread: boolean;
}

const UNREAD = /^(?:unknown|anything|runs a command|publishes|moves a tracker)$/;

/** The services that a step could call, going by its name and by what each of them takes. */
export function servicesNamed(house: House, name: Value, data: Value): Named {
  const [known, possible] = [new Set<string>(), new Set<string>()];
  let mayBeUnread = false;
  for (const { prefix, suffix, gap } of textsOf(name)) {
    const [start, end] = [prefix.toLowerCase(), suffix.toLowerCase()];
    if (!gap) {
      if (SERVICE_NAME.test(start + end)) known.add(start + end);
      continue;
    }
    const isOpen = !start.includes('.') || start.startsWith('script.');
    for (const action of everyService(house, domainOf(start))) {
      if (!action.startsWith(start) || !action.endsWith(end) || !mayAccept(house, action, data)) continue;
      if (!isOpen) known.add(action);
      else if (UNREAD.test(behaviourOf(house, ...split(action)).does)) mayBeUnread = true;
      else possible.add(action);
    }
  }
  return { known: [...known], possible: [...possible], mayBeUnread };
}

export const split = (action: string): [domain: string, service: string] => [
  domainOf(action),
  action.slice(action.indexOf('.') + 1),
];

function everyService({ facts, registry }: House, domain: string): string[] {
  const domains = Object.keys(facts.services).filter((each) => domain === '' || each === domain);
  const described = domains.flatMap((each) =>
    Object.keys(facts.services[each] ?? {}).map((service) => `${each}.${service}`),
  );
  return [...described, ...registry.inDomain('script').map((id) => registry.serviceOf(id))];
}

/** With only a `message`, a step cannot be `lock.unlock`, which needs a target, nor a restart, which takes none. */
function mayAccept(house: House, action: string, data: Value): boolean {
  const [domain, service] = split(action);
  const { does } = behaviourOf(house, domain, service);
  const isSure = (key: string) => optionsOf(fieldOf(data, key)).every((option) => option !== undefined);
  if (does === 'operates' || does === 'answers') return TARGET_KEYS.some((key) => fieldOf(data, key) !== undefined);
  // Home Assistant's own services reject a field that they do not describe. Another's may take anything.
  if (!/^(?:anything|publishes|moves a tracker)$/.test(does)) return true;
  const takes = Object.keys(describedFields(describedService(house, domain, service)));
  return (keysOf(data) ?? []).filter(isSure).every((key) => takes.includes(key) || TARGET_KEYS.includes(key));
}
