import type { ServiceCall } from '@three-ws/gate';
import type { HouseView } from './view';

/** A script's service is named after its registry id, which a rename leaves alone. */
export function serviceOf(view: HouseView, script: string): string {
  return view.entities.get(script)?.unique_id ?? script.slice('script.'.length);
}

export function scriptBehind(view: HouseView, { domain, service }: ServiceCall): string | undefined {
  if (domain !== 'script' || view.services.script?.[service]?.target) return undefined;
  const namesake = `script.${service}`;
  if (view.states.has(namesake) && serviceOf(view, namesake) === service) return namesake;
  return [...view.entities.values()].find((entry) => entry.platform === 'script' && entry.unique_id === service)
    ?.entity_id;
}
