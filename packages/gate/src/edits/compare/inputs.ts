import type { DeviceEntry, Fields } from '../../facts';
import { listedEntities } from '../../house/groups';
import { actionsIn } from '../../house/links';
import { idsIn } from '../../house/mentions';
import { isTemplate } from '../../jinja';
import { entityOf, importKey, matchesGlob, type Reads } from '../../lower/reads';
import { fieldsOf, isFields, kept, recordsIn, textsIn } from '../../values';
import { importVoucher } from '../../vouchers';
import { type Comparison, natureOf, type Side } from './comparison';
import { EVERY_LOOKUP, type Lookup, lookupsIn, lookupWatcher } from './lookups';

/* What a routine looks at: the entities that it reads or names, all that those follow in turn, and the registries. */

/** What the text of a definition shows, whatever the evaluator makes of it. */
interface Mentions {
  readonly ids: readonly string[];
  readonly lookups: readonly Lookup[];
  /** A template looks at what entities are called. */
  readonly readsNames: boolean;
  /** It does so as it goes through all of a kind, and so may pick them by name. */
  readonly picksByName: boolean;
  /** A trigger or condition is aimed at a room or label, which passes over hidden entities. */
  readonly watchesPlaces: boolean;
}

const NO_MENTIONS: Mentions = { ids: [], lookups: [], readsNames: false, picksByName: false, watchesPlaces: false };
const NAMING = /\.(?:name|icon)\b|['"](?:name|icon)['"]|\b(?:friendly|entity)_name\b/;
const LISTING = /\bstates(?:\.[a-z_]+|\[[^\]]*\])?\s*(?:[|)]|-?[%}]\}|if\b)/;
const mentions = new WeakMap<object, Mentions>();

function mentionsIn(definition: unknown): Mentions {
  if (!isFields(definition)) return NO_MENTIONS;
  return kept(mentions, definition, () => {
    const templates = textsIn(definition).filter(isTemplate);
    const tests = recordsIn(Object.values(definition)).filter((record) =>
      ['trigger', 'platform', 'condition'].some((key) => key in record),
    );
    const domains = templates.flatMap((text) => [...text.matchAll(/\bstates\.([a-z_]+)\b(?![.[])/g)]);
    const isAtAPlace = ({ target }: Fields) => textsIn(target).some((key) => /^(?!entity)\w+_id$/.test(key));
    return {
      ids: [...new Set([...idsIn([templates, tests]), ...domains.map(([, domain]) => `${domain}.*`)])],
      lookups: templates.flatMap(lookupsIn),
      readsNames: templates.some((text) => NAMING.test(text)),
      picksByName: templates.some((text) => NAMING.test(text) && LISTING.test(text)),
      watchesPlaces: tests.some(isAtAPlace),
    };
  });
}

const formulas = new WeakMap<Fields, Fields>();

/** A helper's options, without the steps that it runs when it is operated. */
function formulasOf(options: Fields): Fields {
  const isFormula = ([name]: [string, unknown]) => !actionsIn(options).includes(name);
  return kept(formulas, options, () => Object.fromEntries(Object.entries(options).filter(isFormula)));
}

/** An edited entity that something looks at, and how closely. */
interface Sight extends Pick<Mentions, 'readsNames'> {
  readonly id: string;
  /** It is one of all that match a pattern, among which its very id may count. */
  readonly isMatched: boolean;
}

/** What one side's part of a routine looks at. */
export interface Reader {
  /** Its text counts too. */
  readonly definition?: unknown;
  readonly reads: readonly (Reads | undefined)[];
}

/** `isGuess`: it is only among the many things that a template could look at or choose. */
export interface Change {
  readonly of: string;
  readonly isGuess?: boolean;
}

const REGISTRIES: Readonly<Record<Lookup['registry'], string>> = {
  rooms: 'the rooms',
  labels: 'the labels',
  members: "a device's entities",
  devices: 'a device',
  hidden: 'what is hidden',
  integrations: "an integration's entities",
};

export class Inputs {
  private readonly sights = new Map<Side, Map<string, readonly (Sight | Lookup)[]>>();
  private readonly disabled = new Map<Side, readonly DeviceEntry[]>();
  private readonly mayAnswerOtherwise: (lookup: Lookup) => boolean;

  constructor(private readonly comparison: Comparison) {
    this.mayAnswerOtherwise = lookupWatcher(comparison);
  }

  /** The entities and registries that it looks at, and that are not as they were. */
  changesFor(was: Reader, is: Reader): Change[] {
    const [earlier, later] = [this.seenBy(this.comparison.before, was), this.seenBy(this.comparison.after, is)];
    return [...earlier, ...later].filter(([line]) => earlier.has(line) !== later.has(line)).map(([, change]) => change);
  }

  /** A line for each edited thing in its sight, which is the same on both sides if that is as it was. */
  private seenBy(side: Side, { definition, reads }: Reader): Map<string, Change> {
    const { house, now } = side;
    const own = mentionsIn(definition);
    const keys = reads.flatMap((each) => [...(each?.keys() ?? [])]);
    const imports = keys.filter((key) => key.startsWith(importKey(''))).map((key) => key.slice(importKey('').length));
    const isOpaque = imports.some((file) => !house.facts.allowed.has(importVoucher(file)));
    const inputs = new Set([...keys.flatMap((key) => entityOf(key) ?? []), ...own.ids]);
    const lines = new Map<string, Change>();
    // A remote's buttons have no entity.
    for (const device of kept(this.disabled, side, () =>
      house.facts.devices.filter((row) => fieldsOf(row).disabled_by),
    ))
      if (inputs.has(device.id)) lines.set(`disabled ${device.id}`, { of: REGISTRIES.devices });
    const lookups = [...own.lookups, ...(isOpaque ? EVERY_LOOKUP : [])].filter(this.mayAnswerOtherwise);
    for (const seen of [...lookups, ...[...inputs].flatMap((input) => this.behind(side, input))]) {
      if ('registry' in seen) {
        const isGuess = seen.about === undefined;
        lines.set(`${seen.registry} ${isGuess} ${side === this.comparison.after}`, {
          of: REGISTRIES[seen.registry],
          isGuess,
        });
        continue;
      }
      const { friendly_name, icon } = house.attributes(seen.id);
      const line = [
        seen.isMatched ? `* ${seen.id}` : now(seen.id),
        natureOf(side, seen.id),
        ((seen.isMatched ? own.picksByName : own.readsNames) || seen.readsNames) && [friendly_name, icon],
        own.watchesPlaces && [house.registry.entry(seen.id)?.hidden_by ?? '', house.registry.placesOf(seen.id)],
      ];
      lines.set(String(line), { of: seen.id, isGuess: seen.isMatched });
    }
    return lines;
  }

  /** What is edited among an entity and all that it follows, as a group, a wrapper or a template sensor does. */
  private behind(side: Side, first: string): readonly (Sight | Lookup)[] {
    const { house, graph } = side;
    const { edited } = this.comparison;
    return kept(
      kept(this.sights, side, () => new Map()),
      first,
      () => {
        const [inputs, lookups] = [new Set([house.registry.entityId(first)]), [] as Lookup[]];
        let readsNames = false;
        for (const id of inputs) {
          const options = house.registry.optionsOf(id);
          const named = mentionsIn(options && formulasOf(options));
          const links = graph.listeners.get(id).filter(({ kind }) => kind === 'link');
          const followed = [
            ...links.flatMap(({ trigger }) => [...(trigger?.reads.keys() ?? [])].flatMap((key) => entityOf(key) ?? [])),
            ...listedEntities(house.attributes(id)),
            ...house.wrappings.get(id).map(({ source }) => source),
            ...named.ids,
          ];
          for (const other of followed) inputs.add(house.registry.entityId(other));
          lookups.push(...named.lookups.filter(this.mayAnswerOtherwise));
          readsNames ||= named.readsNames;
        }
        // What may read any entity at all answers the edit's own changes of state, which are judged as a call's would be.
        inputs.delete('*');
        const sights = [...inputs].flatMap((input) => {
          const isMatched = input.includes('*');
          const ids = isMatched ? [...edited].filter((id) => matchesGlob(input, id)) : edited.has(input) ? [input] : [];
          return ids.map((id) => ({ id, isMatched, readsNames }));
        });
        return [...lookups, ...sights];
      },
    );
  }
}
