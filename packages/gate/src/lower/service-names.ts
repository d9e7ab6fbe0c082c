import { behaviourOf, describedFields, describedService } from '../ha/services';
import type { House } from '../house/house';
import { TARGET_KEYS } from '../house/targets';
import { fieldOf, keysOf, optionsOf, textsOf, type Value } from '../jinja';
import { domainOf, kept } from '../values';

/** Any other name, such as the `light.turn_` that a missing variable leaves, fails its step before anything is called. */
const SERVICE_NAME = /^\w+\.(?!_)\w+(?<!_)$/;

export interface Named {
  /** The services that the step is known to name. */
  readonly known: readonly string[];
  /** Where a template leaves the script or the domain open: the scripts, and the other services, that it could. */
  readonly scripts: readonly string[];
  readonly possible: readonly string[];
  /** It could name something whose effect cannot be read. */
  readonly mayBeUnread: boolean;
}

/** What matters about a step's data for which services accept it. */
interface Shape {
  readonly hasTarget: boolean;
  readonly sureKeys: readonly string[];
}

const UNREAD = /^(?:unknown|anything|runs a command|publishes|moves a tracker)$/;

const answers = new WeakMap<House, Map<string, Named>>();
const MOST_REMEMBERED = 1_000;

/** The services that a step could call, going by its name and by what each of them takes. */
export function servicesNamed(house: House, name: Value, data: Value): Named[] {
  return textsOf(name).map(({ prefix, suffix, gap }) => {
    const [start, end] = [prefix.toLowerCase(), suffix.toLowerCase()];
    if (!gap)
      return {
        known: SERVICE_NAME.test(start + end) ? [start + end] : [],
        scripts: [],
        possible: [],
        mayBeUnread: false,
      };
    const shape = {
      hasTarget: TARGET_KEYS.some((key) => fieldOf(data, key) !== undefined),
      sureKeys: (keysOf(data) ?? []).filter((key) => !optionsOf(fieldOf(data, key)).includes(undefined)),
    };
    const known = kept(answers, house, () => new Map<string, Named>());
    if (known.size > MOST_REMEMBERED) known.clear();
    return kept(known, JSON.stringify([start, end, shape]), () => matching(house, start, end, shape));
  });
}

function matching(house: House, start: string, end: string, shape: Shape): Named {
  const { facts, registry } = house;
  const fits = (action: string) => action.startsWith(start) && action.endsWith(end);
  const services = Object.entries(facts.services)
    .flatMap(([domain, described]) => Object.keys(described).map((service) => `${domain}.${service}`))
    .filter((action) => fits(action) && mayAccept(house, action, shape));
  const does = (action: string) => behaviourOf(house, ...split(action)).does;
  if (start.includes('.') && !start.startsWith('script.'))
    return { known: services, scripts: [], possible: [], mayBeUnread: false };
  return {
    known: [],
    scripts: registry.inDomain('script').filter((id) => fits(registry.serviceOf(id))),
    possible: services.filter(
      (action) => !UNREAD.test(does(action)) && !/^(?:runs a script|nothing|answers)$/.test(does(action)),
    ),
    mayBeUnread: services.some((action) => UNREAD.test(does(action))),
  };
}

export const split = (action: string): [domain: string, service: string] => [
  domainOf(action),
  action.slice(action.indexOf('.') + 1),
];

/** With only a `message`, a step cannot be `lock.unlock`, which needs a target, nor a restart, which takes none. */
function mayAccept(house: House, action: string, { hasTarget, sureKeys }: Shape): boolean {
  const [domain, service] = split(action);
  const described = describedService(house, domain, service);
  const { does } = behaviourOf(house, domain, service);
  if (does === 'operates' || does === 'answers' || (described?.target && does !== 'unknown')) return hasTarget;
  // A service that the gate knows rejects a field which it does not describe. Another may take anything.
  if (/^(?:unknown|runs a command|runs a script|tells)$/.test(does)) return true;
  const takes = Object.keys(describedFields(described));
  return sureKeys.every((key) => takes.includes(key) || TARGET_KEYS.includes(key));
}
