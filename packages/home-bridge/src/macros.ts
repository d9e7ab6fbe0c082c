import { explain } from '@three-ws/gate';
import { cleanName, type Macro, type MacroFacts, type MacroMatch, Matcher } from '@three-ws/names';
import type { HouseView, LiveState } from './house/view';

const MACRO_ID = /^(?:scene|script)\./;
const TELLING =
  /^(?:notify|tts|persistent_notification|telegram_bot|logbook|system_log)\.|^assist_satellite\.announce$/;
/** What a notice needs around it. The steps of a script that is called are listed too. */
const PREPARING = /^script\.|^media_player\.volume_set$/;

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

function onlyNotifies({ house }: HouseView, entity_id: string): boolean {
  if (!entity_id.startsWith('script.')) return false;
  const { steps } = explain(house, { kind: 'call', domain: 'script', service: 'turn_on', data: { entity_id } });
  const deeds = steps.filter(({ action }) => !PREPARING.test(action));
  return deeds.length > 0 && deeds.every(({ action }) => TELLING.test(action));
}
