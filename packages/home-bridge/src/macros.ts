import { cleanName, type Macro, type MacroFacts, type MacroMatch, Matcher } from '@three-ws/names';
import type { HouseView, LiveState } from './house/view';
import { isFields } from './json';

const MACRO_ID = /^(?:scene|script)\./;
const TELLING =
  /^(?:notify|tts|persistent_notification|telegram_bot|logbook|system_log)\.|^assist_satellite\.announce$/;
/** What a notice needs around it. */
const PREPARING = 'media_player.volume_set';
const HOLDS_STEPS = ['sequence', 'then', 'else', 'choose', 'default', 'parallel', 'repeat'];

/** A house's scenes and scripts, indexed on first use and again whenever one is added, removed or renamed. */
export class Macros {
  readonly #view: HouseView;
  #index?: { readonly revision: number; readonly all: readonly Macro[]; matcher?: Matcher };

  constructor(view: HouseView) {
    this.#view = view;
    view.onState((entityId, before, after) => {
      if (MACRO_ID.test(entityId) && listedName(before) !== listedName(after)) this.#index = undefined;
    });
  }

  /** In order of entity id. */
  all(): readonly Macro[] {
    return this.#current().all;
  }

  search(query: string): readonly Macro[] {
    return this.#matcher().search(query);
  }

  match(phrase: string): MacroMatch {
    return this.#matcher().match(phrase);
  }

  #current() {
    const { revision, states } = this.#view;
    if (this.#index?.revision !== revision) {
      const all: Macro[] = [];
      for (const [entity_id, state] of states) {
        const name = MACRO_ID.test(entity_id) ? listedName(state) : undefined;
        if (name !== undefined) all.push({ entity_id, name });
      }
      this.#index = { revision, all: all.sort((a, b) => (a.entity_id < b.entity_id ? -1 : 1)) };
    }
    return this.#index;
  }

  #matcher(): Matcher {
    const index = this.#current();
    const { areas, floors } = this.#view;
    index.matcher ??= new Matcher(
      index.all.map((macro) => this.#facts(macro)),
      [...areas.values(), ...floors.values()].map(({ name }) => name),
    );
    return index.matcher;
  }

  #facts(macro: Macro): MacroFacts {
    const { entities, devices, areas, floors } = this.#view;
    const entry = entities.get(macro.entity_id);
    const area = areas.get(entry?.area_id ?? devices.get(entry?.device_id ?? '')?.area_id ?? '');
    const places = [area?.name, floors.get(area?.floor_id ?? '')?.name].filter((name) => name !== undefined);
    return {
      ...macro,
      aliases: (entry?.aliases ?? []).map((alias) => cleanName(alias)),
      places,
      onlyNotifies: () => onlyNotifies(this.#view, macro.entity_id),
    };
  }
}

/** Undefined for a macro that is gone. A deleted one leaves a `restored` state behind, which cannot run. */
function listedName(state: LiveState | undefined): string | undefined {
  if (!state || state.attributes.restored === true) return undefined;
  const name = state.attributes.friendly_name;
  return cleanName(typeof name === 'string' ? name : state.entity_id.replace(MACRO_ID, ''));
}

/** The service of each step that acts, or else its kind. A match must not wait for the gate's analysis. */
function deedsIn(steps: unknown): string[] {
  return [steps]
    .flat()
    .filter(isFields)
    .flatMap((step) => {
      const deed =
        step.action ?? step.service ?? ['service_template', 'device_id', 'scene', 'event'].find((key) => key in step);
      return deed === undefined ? HOLDS_STEPS.flatMap((key) => deedsIn(step[key])) : String(deed);
    });
}

function onlyNotifies({ definitions: { routines } }: HouseView, entityId: string): boolean {
  // Grows while it is gone through, by the steps of each script that is called.
  const deeds = new Set([entityId]);
  for (const deed of deeds) for (const inner of deedsIn(routines.get(deed))) deeds.add(inner);
  const acts = [...deeds].filter((deed) => !routines.has(deed) && deed !== PREPARING);
  return acts.length > 0 && acts.every((deed) => TELLING.test(deed));
}
