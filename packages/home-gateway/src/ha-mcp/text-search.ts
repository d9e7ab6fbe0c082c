import type { Fields } from '@three-ws/gate';
import { type HouseView, isFields, REDACTED } from '@three-ws/home-bridge';
import type { InnerCall } from './inner-call';
import { entityHitsOf } from './leaks';
import type { Reply } from './reply';

/*
 * ha-mcp matches text before it is redacted, so hits for "4", "48" and "482" would spell out a code. Here a term
 * counts only where it stands in the redacted answer, and no count or score of ha-mcp's own is passed on.
 */

type Ask = (call: InnerCall) => Promise<Reply>;

/** The most that ha-mcp gives of a log at once. */
const LOG_WINDOW = 500;
const LOG_LIMIT = 50;
const LOG_LISTS = ['entries', 'loggers', 'top_issues'];
/** Far more than a house has, so that which ones come does not depend on the others. */
const EVERY_CONFIG = 100_000;
const CONFIG_LIMIT = 10;
const CONFIG_TYPES = ['automation', 'script', 'scene', 'helper'];
const CONFIG_LISTS = ['automations', 'scripts', 'scenes', 'helpers', 'dashboards'];
const ENTITY_FILTERS = ['domain_filter', 'area_filter', 'state_filter'];
const TELLS_OF_THE_MATCH = /^(?:score|match)/;

/** An entity's id is no secret, and ha-mcp finds its users even in configurations that it cannot read. */
const namesEntity = (term: unknown, view: HouseView | undefined): boolean => view?.states.has(String(term)) === true;

/** Whether ha-mcp would match free text against configurations that its answer does not hold. */
export function matchesUnseen({ name, args }: InnerCall, view: HouseView | undefined): boolean {
  const isInScenes =
    name === 'ha_config_get_scene' && args.search_in_config !== undefined && args.search_in_config !== false;
  const terms = name === 'ha_config_get_dashboard' ? [args.query, args.heading] : isInScenes ? [args.query] : [];
  return terms.some((term) => term !== undefined && !namesEntity(term, view));
}

/** Asks ha-mcp, and does any matching of logs and configurations on what it answers. */
export function searchedSafely(call: InnerCall, view: HouseView | undefined, ask: Ask): Promise<Reply> {
  const { name, args } = call;
  if (name === 'ha_get_logs' && args.search !== undefined) return searchLog(call, ask);
  if (name !== 'ha_search' || args.query === undefined) return ask(call);
  return namesEntity(args.query, view) ? ask({ name, args: { ...args, exact_match: true } }) : searchConfigs(call, ask);
}

function holds(value: unknown, term: string): boolean {
  if (Array.isArray(value)) return value.some((item) => holds(item, term));
  if (isFields(value)) return holds(Object.entries(value), term);
  const parts = String(value ?? '').split(REDACTED);
  return parts.some((part) => part.toLowerCase().includes(term));
}

const countOf = (value: unknown, otherwise: number): number => (Number(value) >= 1 ? Number(value) : otherwise);

async function searchLog({ name, args: { search, limit, top_n, ...args } }: InnerCall, ask: Ask): Promise<Reply> {
  const size = args.structured ? { top_n: LOG_WINDOW } : { limit: LOG_WINDOW };
  const reply = await ask({ name, args: { ...args, ...size } });
  if (reply.failed || !isFields(reply.value)) return reply;
  const term = String(search).toLowerCase();
  const most = countOf(top_n ?? limit, LOG_LIMIT);

  const narrowed = ({ returned_entries, returned_lines, ...log }: Fields): Fields => {
    const list = LOG_LISTS.find((key) => Array.isArray(log[key]));
    const records = list ? [log[list]].flat() : String(log.log ?? '').split('\n');
    const matches = records.filter((record) => holds(isFields(record) ? Object.values(record) : record, term));
    const shown = matches.slice(0, most);
    const note = `${shown.length} of ${matches.length} matches among ${records.length} records. Other counts, and paging, are of all records.`;
    return { ...log, ...(list ? { [list]: shown } : { log: shown.join('\n') }), note };
  };
  // The logbook comes under `data`.
  const { data } = reply.value;
  return { ...reply, value: isFields(data) ? { ...reply.value, data: narrowed(data) } : narrowed(reply.value) };
}

async function searchConfigs(call: InnerCall, ask: Ask): Promise<Reply> {
  const { name, args } = call;
  const { query, search_types, config_time_budget } = args;
  const onlyEntities = search_types === undefined && ENTITY_FILTERS.some((key) => args[key] !== undefined);
  const everyMatch = { query, search_types: search_types ?? CONFIG_TYPES, include_config: true, limit: EVERY_CONFIG };
  const [entities, configs] = await Promise.all([
    search_types === undefined ? ask(call) : undefined,
    onlyEntities ? undefined : ask({ name, args: { ...everyMatch, config_time_budget } }),
  ]);
  const failure = [entities, configs].find((reply) => reply?.failed);
  if (failure) return failure;
  const hits = configs && isFields(configs.value) ? configHitsOf(configs.value, args) : {};
  return { failed: false, value: { success: true, query, ...entityHitsOf(entities?.value), ...hits } };
}

function configHitsOf(found: Fields, { query, limit, offset, include_config }: Fields): Fields {
  const term = String(query).trim().toLowerCase();
  const matches = CONFIG_LISTS.flatMap((list) =>
    [found[list]]
      .flat()
      .filter(isFields)
      .map((hit) => Object.fromEntries(Object.entries(hit).filter(([key]) => !TELLS_OF_THE_MATCH.test(key))))
      .filter((hit) => holds(Object.values(hit), term))
      .map(({ config, ...summary }) => ({ list, order: JSON.stringify(summary), summary, config }))
      .sort((a, b) => a.order.localeCompare(b.order)),
  );
  const start = countOf(offset, 0);
  const end = start + countOf(limit, CONFIG_LIMIT);
  const inFull = String(include_config) === 'true';
  const page = (name: string) =>
    matches.slice(start, end).flatMap(({ list, summary, config }) => {
      return list === name ? [inFull ? { ...summary, config } : summary] : [];
    });
  return {
    ...Object.fromEntries(CONFIG_LISTS.filter((list) => list in found).map((list) => [list, page(list)])),
    config_total_matches: matches.length,
    config_has_more: end < matches.length,
    config_next_offset: end < matches.length ? end : undefined,
    partial: found.partial,
    partial_reason: found.partial_reason,
  };
}
