import { isDeepStrictEqual } from 'node:util';
import { type Change, type Edit, type Fields, factsAfter, jinja } from '@three-ws/gate';
import type { HouseView } from '../../house/view';
import { isFields } from '../../json';
import { holdsSecret, isAbridged, isSecretKey, redact } from '../../redaction';
import { secretReadBy } from '../../secrets';
import { textsIn } from '../../secrets/sources';
import { childrenOf } from '../json-parts';

const VARIABLES = /^(?:(?:trigger_)?variables|fields)$/;
const TRIGGERS = /^(?:triggers?|wait_for_trigger)$/;
/** What a template may take from a trigger that holds a secret, such as a webhook's id. */
const HARMLESS_TRIGGER = /\btrigger\.(?:json|data|query|id|idx|alias|platform|entity_id|to_state|from_state|now)\b/g;
const BY_PLACE = /(?:area|label|floor)_(?:entities|devices)/;

/** Each part of a config under its key. A template is new under another key: harmless as a variable, not as a message. */
function keyedParts(value: unknown, parts = new Set<string>()): Set<string> {
  for (const [key, child] of childrenOf(value)) {
    parts.add(`${Array.isArray(value) ? '' : key} ${JSON.stringify(child)}`);
    keyedParts(child, parts);
  }
  return parts;
}

/** What a revision has written: each new or changed step, trigger and condition whole, and of the rest what is new. */
function novel(value: unknown, kept: ReadonlySet<string>): unknown[] {
  const isStep =
    isFields(value) &&
    ['action', 'service', 'event', 'entity_id'].some(
      (key) => textsIn(value[key]).length > 0 && ![value[key]].flat().some(isFields),
    );
  if (isStep || typeof value !== 'object') return [value];
  const children = childrenOf(value).filter(
    ([key, child]) => !kept.has(`${Array.isArray(value) ? '' : key} ${JSON.stringify(child)}`),
  );
  return children.flatMap(([, child]) => novel(child, kept));
}

const under = (keys: RegExp, value: unknown): unknown[] =>
  childrenOf(value).flatMap(([key, child]) => (keys.test(key) ? [child] : under(keys, child)));

/** The name by which a new template could reach a secret that the routine itself holds or is given. */
function ownSecretIn(view: HouseView, written: unknown, before: unknown): string | undefined {
  const code = textsIn(written).flatMap((text) => text.match(/\{[{%][\s\S]*?(?:[%}]\}|$)/g) ?? []);
  if (code.length === 0) return undefined;
  const holdsOne = (keys: RegExp) => {
    const parts = under(keys, before);
    return isAbridged(redact(parts, view.secrets.known)) || secretReadBy(view, parts, before) !== undefined;
  };
  const variables = under(VARIABLES, before).flatMap((fields) => childrenOf(fields).map(([name]) => name));
  const names = new Set([
    ...(holdsOne(VARIABLES) ? variables : []),
    ...(holdsOne(TRIGGERS) ? ['trigger', 'wait'] : []),
  ]);
  const words = code.flatMap(
    (text) =>
      text
        .replace(HARMLESS_TRIGGER, '')
        .replace(/'[^']*'|"[^"]*"/g, '')
        .match(/[a-z_]\w*/gi) ?? [],
  );
  return words.find((word) => names.has(word) || isSecretKey(word));
}

function secretWritten(view: HouseView, { kind, before, after }: Change): string | undefined {
  if (kind === 'scene') {
    const members = (config: Fields | null) => childrenOf(config?.entities).map(([id]) => id);
    return members(after).find((id) => view.secrets.entities.has(id) && !members(before).includes(id));
  }
  // A card shows its entity only to the person at the screen. A template could send it elsewhere, in an image's address.
  if (kind === 'dashboard')
    return secretReadBy(view, textsIn(novel(after, keyedParts(before))).filter(jinja.isTemplate));
  if (!after || !/^(?:automation|script|helper)$/.test(kind)) return undefined;
  if (!before) return secretReadBy(view, after);
  const written = novel(after, keyedParts(before));
  // A new variable can point a template that was already there at a secret.
  const read =
    secretReadBy(view, before) === undefined ? secretReadBy(view, after) : secretReadBy(view, written, after);
  return read ?? ownSecretIn(view, written, before);
}

/** The entities that hold a secret now, and that the changes would leave unmarked or within a template's reach. */
function uncovered(view: HouseView, changes: readonly Change[]): string[] {
  const secret = [...view.secrets.entities];
  if (secret.length === 0 || changes.every(({ kind }) => !/^(?:entity|device|helper|area)$/.test(kind))) return [];
  const after = factsAfter(view.house.facts, changes);
  const { routines, scenes, helpers } = view.definitions;
  const definitions = JSON.stringify([...routines.values(), ...scenes.values(), ...helpers.values()]);
  const differs = (change: Change, keep: (key: string) => boolean) =>
    Object.keys({ ...change.before, ...change.after }).some(
      (key) => keep(key) && !isDeepStrictEqual(change.before?.[key], change.after?.[key]),
    );

  return secret.filter((id) => {
    const entry = view.entities.get(id);
    const own = changes.filter((change) => change.id === id && change.after);
    // A new limit or pattern tells something of the value, by whether the value survives it.
    if (own.some((change) => change.kind === 'helper' && differs(change, (key) => key !== 'name' && key !== 'icon')))
      return true;
    const places = [id, entry?.device_id, entry?.area_id ?? view.devices.get(entry?.device_id ?? '')?.area_id];
    const moves = (change: Change) =>
      places.includes(change.id) && differs(change, (key) => /^(?:area_id|floor_id|labels)$/.test(key));
    if (changes.some(moves) && BY_PLACE.test(definitions)) return true;
    // Routines that set it would go on holding its value, under an id that no longer marks it as a secret.
    if (!after.states.has(id) && definitions.includes(id)) return true;
    const newId = after.entities.find((other) => other.id === entry?.id)?.entity_id ?? id;
    const live = after.states.get(newId);
    // Disabled and renamed, it would come back unmarked.
    if (!live) return after.entities.some((other) => other.entity_id === newId);
    return !holdsSecret(newId, live.attributes);
  });
}

/** What the edit could give away. An undo only brings back what the house has had before. */
export function secretsRevealed(view: HouseView, { changes }: Edit, isUndo: boolean): string[] {
  const read = isUndo ? [] : changes.flatMap((change) => secretWritten(view, change) ?? []);
  return [...new Set([...read, ...uncovered(view, changes)])];
}
