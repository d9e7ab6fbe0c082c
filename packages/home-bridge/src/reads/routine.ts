import { explaining, type Step } from '@three-ws/gate';
import { resultOf } from '../house/analysis';
import { type Entry, fieldsOf } from './entry';
import type { Presenter } from './presenter';
import { lastRun } from './runs';

/** What a scene, script or automation does. */
export interface Routine {
  readonly definition?: unknown;
  /** Its actions with other scripts, scenes and automations followed. Absent when the definition says it all. */
  readonly steps?: unknown;
  readonly last_run?: unknown;
  readonly note?: string;
}

const MAX_LENGTH = 6000;
const ROUTINES = new Set(['scene', 'script', 'automation']);

function describe({ via, action, targets, data }: Step, id: string) {
  const through = via.filter((hop) => hop !== id);
  return {
    via: through.join(' > ') || undefined,
    action,
    entity_id: targets.length > 1 ? targets : targets[0],
    data: Object.keys(data).length > 0 ? data : undefined,
  };
}

function noteOn({ view }: Presenter, { domain, live }: Entry): string | undefined {
  if (live.state === 'unavailable') return 'Home Assistant could not load it, so it cannot run.';
  if (domain === 'automation' && live.state === 'off') return 'It is turned off, so its triggers do not fire.';
  return view.isAdmin ? undefined : "Only an administrator's token can read its definition and runs.";
}

export async function routineOf(show: Presenter, entry: Entry): Promise<Routine> {
  const { view } = show;
  const { id, domain } = entry;
  if (!ROUTINES.has(domain)) return {};
  const stored = view.definitions.routines.get(id) ?? view.definitions.scenes.get(id);
  const { id: _id, alias: _alias, name: _name, ...definition } = fieldsOf(stored);
  const run = { kind: 'call', domain, service: 'turn_on', data: { entity_id: id } } as const;
  // An automation's first step is the `turn_on` by which it is asked here.
  const steps = (await resultOf(explaining(view.house, run))).steps.slice(domain === 'automation' ? 1 : 0);
  const written = JSON.stringify(definition);
  const addsToDefinition = ({ via, targets }: Step) =>
    via.some((hop) => hop !== id) || targets.some((target) => !written.includes(target));
  const traced = view.isAdmin && !view.stale && domain !== 'scene';
  // Redacted as one, so that a code in the definition is also taken out of an error that quotes it.
  const parts = {
    definition: stored === undefined ? undefined : definition,
    steps: steps.some(addsToDefinition) ? steps.map((step) => describe(step, id)) : undefined,
    last_run: traced ? await lastRun(view, entry) : undefined,
  };
  return { ...show.parts(parts, MAX_LENGTH), note: noteOn(show, entry) };
}
