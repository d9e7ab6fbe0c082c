import { domainOf } from '@three-ws/gate';
import type { HouseView } from '../../house/view';
import { serviceEntry } from '../../writes/prepare-call';
import { allDashboards } from '../editors/dashboards';
import { grouped } from '../grouped';
import { hint } from '../missing';
import { type Reference, referencesIn, type Source, sourcesIn } from '../references';
import { requireAdmin } from '../workshop';
import { type Check, few } from './check';

/** Services that make an entity as a routine runs, with the field that names it. */
const MADE_AT_RUN_TIME = /"(?:scene_id|object_id|dev_id)":"([^"]*)"/g;
const DOMAINS_MADE = /^(?:scene|group|device_tracker)\./;
const MOST_GUESSES = 60;

function madeAtRunTime(sources: readonly Source[]): (id: string) => boolean {
  const names = [...JSON.stringify(sources).matchAll(MADE_AT_RUN_TIME)].map(([, name = '']) => name.toLowerCase());
  const fits = (objectId: string, name: string) =>
    name.includes('{') ? objectId.startsWith(name.slice(0, name.indexOf('{'))) : objectId === name;
  return (id) => DOMAINS_MADE.test(id) && names.some((name) => fits(id.slice(id.indexOf('.') + 1), name));
}

function existence(view: HouseView, sources: readonly Source[]): (reference: Reference) => boolean {
  const registryIds = new Set([...view.entities.values()].map(({ id }) => id));
  const isMade = madeAtRunTime(sources);
  const places = { device: view.devices, area: view.areas, floor: view.floors, label: view.labels };
  return ({ kind, id }) => {
    if (kind === 'entity') return view.states.has(id) || registryIds.has(id) || isMade(id);
    // A script that did not load has no service, and is reported as a routine that fails.
    if (kind === 'service')
      return (
        serviceEntry(view, domainOf(id), id.slice(id.indexOf('.') + 1)) !== undefined ||
        view.states.get(id)?.state === 'unavailable'
      );
    return places[kind].has(id);
  };
}

export const deadReferences: Check = async (shop) => {
  const { house } = shop;
  requireAdmin(shop, 'read definitions');
  const sources = sourcesIn(house, await allDashboards(shop));
  const exists = existence(house, sources);
  const dead = sources.flatMap((source) => {
    const references = referencesIn(source.config);
    const about = [source.id, ...references.map(({ id }) => id)];
    return references
      .filter((reference) => !exists(reference))
      .map((reference) => ({ ...reference, user: source.id, about }));
  });
  const byUse = [...grouped(dead, ({ kind, id }) => `${kind} ${id}`).values()]
    .map((uses) => ({ uses, users: [...new Set(uses.map(({ user }) => user))] }))
    .sort((a, b) => b.users.length - a.users.length);
  const items = byUse.flatMap(({ uses, users }, index) =>
    uses.slice(0, 1).map((first) => ({
      text: `${first.kind === 'entity' ? '' : `${first.kind} `}${first.id}${index < MOST_GUESSES ? hint(house, first) : ''} in ${few(users, 3)}`,
      about: uses.flatMap(({ about }) => about),
    })),
  );
  const remedy = 'Read each user with get_config, then put the right id in or take the step out.';
  return [{ rank: 0, problem: 'Routines, helpers or dashboards name things that do not exist', items, remedy }];
};
