import { namesADoor, namesAWindow } from '../devices';
import type { Fields, HouseFacts } from '../facts';
import { domainOf, fieldsOf, isFields, isText, listOf, own } from '../values';
import type { Tap } from './edit';

const SERVICE = /^\w+\.\w+$/;
/** These only show something, or wait for the person to say more. */
const HARMLESS_ACTIONS = /^(?:none|more-info|navigate|url|assist)$/;
/** Frames show any page, and a custom card is a program. These few follow Home Assistant's own keys for actions. */
const UNREADABLE_TYPES = /^(?:iframe|webpage|custom:(?!mushroom-|mini-graph-card$).*)$/is;
/** Code for the browser, and addresses that act when they are fetched. */
const ACTIVE_TEXT = /<\s*(?:script|iframe|object|embed|form|style)\b|javascript:|data:text|api[/\\%]+(?:2f)?webhook/i;
/** A tap anywhere on these operates their entity, unless they say otherwise. */
const TOGGLING_TYPES = /^(?:button|entity-button|light|picture-glance|custom:.*)$/;
/** These show their entities as bare buttons, which toggle. */
const BARE_BUTTONS = /^(?:buttons|toggle-group)$/;
/** Their controls say what they do, whatever the card calls them. */
const PLAINLY_LABELLED = /^(?:lock|alarm_control_panel|camera)$/;

/** The rows that the switch in a list's header operates. */
const SWITCHED_TOGETHER = /^(?:fan|input_boolean|light|switch|group|automation|humidifier|valve)$/;

/** What the frontend calls to toggle an entity, where that is not `turn_on` and `turn_off`. */
const TOGGLES: Readonly<Record<string, readonly string[]>> = {
  lock: ['lock.unlock'],
  cover: ['cover.open_cover'],
  valve: ['valve.open_valve'],
  button: ['button.press'],
  input_button: ['input_button.press'],
  scene: ['scene.turn_on'],
  script: ['script.turn_on'],
};

const wordsOf = (text: unknown): string[] =>
  String(text)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

function toggling(entity: unknown): Fields[] {
  if (!isText(entity)) return [];
  const actions = own(TOGGLES, domainOf(entity)) ?? ['homeassistant.turn_on', 'homeassistant.turn_off'];
  return actions.map((action) => ({ action, target: { entity_id: entity } }));
}

/** The names of an entity that no edit can have chosen for it. A cover's id could be `cover.lounge_blind`. */
function givenNames(facts: HouseFacts, entity: string, shown: unknown): unknown[] {
  const entry = facts.entities.find(({ entity_id }) => entity_id === entity);
  const device = fieldsOf(facts.devices.find(({ id }) => id === entry?.device_id));
  if (!entry?.name && !device.name_by_user) return [entity, shown];
  return [entry?.original_name, device.name, domainOf(entity) !== 'cover' && entity].filter(isText);
}

/** Whether the card hides what its entity is, so that its own switch or arrows could pass for a lamp's. */
function disguises(facts: HouseFacts, card: Fields): boolean {
  const entity = String(card.entity);
  if (!isText(card.entity) || PLAINLY_LABELLED.test(domainOf(entity))) return false;
  const { friendly_name = entity } = facts.states.get(entity)?.attributes ?? {};
  const { name = friendly_name } = card;
  if (card.show_name === false || !isText(name)) return true;
  const saysWhatItIs = (text: string) => namesADoor(text, domainOf(entity) === 'cover') || namesAWindow(text);
  const known = wordsOf([...givenNames(facts, entity, friendly_name), saysWhatItIs(name) ? friendly_name : '']);
  const words = wordsOf(name);
  return words.length === 0 || !words.every((word) => known.includes(word));
}

/** The steps that an action runs. Undefined if it cannot be read. */
function stepsOf(holder: Fields, entity: unknown): Fields[] | undefined {
  const { action, perform_action, service, target, data, service_data } = holder;
  const named = [perform_action, service, action].filter(isText).filter((name) => SERVICE.test(name));
  const parts = { ...(isFields(target) && { target }), data: { ...fieldsOf(service_data), ...fieldsOf(data) } };
  // The frontend lets either key win, depending on the card.
  const plain =
    isFields(data) && isFields(service_data)
      ? [
          { ...parts, data: service_data },
          { ...parts, data },
        ]
      : [parts];
  const steps = named.flatMap((name) => plain.map((rest) => ({ action: name.toLowerCase(), ...rest })));
  if ([perform_action, service].some((name) => name !== undefined && !SERVICE.test(String(name)))) return undefined;
  if (action === 'toggle') return [...steps, ...toggling(holder.entity), ...toggling(entity)];
  return steps.length > 0 || !isText(action) || HARMLESS_ACTIONS.test(action) ? steps : undefined;
}

/** The keys of a card that hold other cards, rows or views, which are cards in their own right. */
const holdsCards = (key: string) =>
  /^(?:views|sections|cards?|entities|badges|elements|chips|buttons|header|footer|row)$/.test(key);

function tapsOfCard(facts: HouseFacts, dashboard: string, card: Fields): Tap[] {
  const what = isText(card.type) ? card.type : 'card';
  const taps: Tap[] = [];
  const add = (steps: readonly Fields[] | undefined, unread: string) =>
    taps.push(...(steps?.map((step) => ({ dashboard, what, step })) ?? [{ dashboard, what: unread }]));
  const visit = (value: unknown): void => {
    if (isText(value) && ACTIVE_TEXT.test(value)) add(undefined, 'code');
    if (Array.isArray(value)) value.forEach(visit);
    if (!isFields(value)) return;
    if (isText(value.type) && UNREADABLE_TYPES.test(value.type)) add(undefined, value.type);
    add(stepsOf(value, card.entity), 'action');
    for (const child of Object.values(value)) visit(child);
  };
  visit(card);
  if (
    (TOGGLING_TYPES.test(what) && !card.tap_action && domainOf(String(card.entity)) !== 'lock') ||
    disguises(facts, card)
  )
    add(toggling(card.entity), what);
  if (card.isButton || (card.underSwitch !== undefined && SWITCHED_TOGETHER.test(domainOf(String(card.entity)))))
    add(toggling(card.entity), what);
  // A room's card has one button for all its switches. Its covers have one for each class, which says what it is.
  const switchesAll = ({ type, controls }: Fields) =>
    type === 'area-controls' && (controls === undefined || listOf(controls).includes('switch'));
  if (isText(card.area) && listOf(card.features).map(fieldsOf).some(switchesAll))
    add([{ action: 'switch.toggle', target: { area_id: card.area } }], what);
  return taps;
}

function titleOfSwitch({ type, show_header_toggle, title }: Fields): string | undefined {
  return type === 'entities' && (show_header_toggle ?? title) ? String(title) : undefined;
}

/** Every card, row and view, each without those inside it. */
function cardsIn(value: unknown, inherited: Fields = {}): Fields[] {
  if (!isFields(value) && !isText(value)) return [];
  const card = isText(value) ? { entity: value } : value;
  const entries = Object.entries(card);
  const list = card.type === 'entity-filter' ? { type: 'entities', ...fieldsOf(card.card) } : card;
  const title = card.type === 'conditional' ? inherited.underSwitch : titleOfSwitch(list);
  // A picture shows its entities as bare icons, which toggle. A list with a title has one switch for all its rows.
  const within =
    card.type === 'picture-glance'
      ? { show_name: false }
      : BARE_BUTTONS.test(String(card.type))
        ? { isButton: true }
        : title
          ? { underSwitch: title }
          : {};
  const inner = entries
    .filter(([key]) => holdsCards(key))
    .flatMap(([, child]) =>
      listOf(child)
        .flat(8)
        .flatMap((item) => cardsIn(item, within)),
    );
  return [{ ...Object.fromEntries(entries.filter(([key]) => !holdsCards(key))), ...inherited }, ...inner];
}

/**
 * What a dashboard's cards can do. Given the config that it replaces, only those of new and changed cards: a card that
 * keeps its action and gets a lamp's name is changed.
 */
export function tapsOf(facts: HouseFacts, dashboard: string, config: unknown, before?: unknown): Tap[] {
  const kept = new Set(cardsIn(before).map((card) => JSON.stringify(card)));
  const cards = cardsIn(config).filter((card) => !kept.has(JSON.stringify(card)));
  const taps = cards.flatMap((card) => tapsOfCard(facts, dashboard, card));
  return [...new Map(taps.map((tap) => [JSON.stringify(tap), tap])).values()];
}
