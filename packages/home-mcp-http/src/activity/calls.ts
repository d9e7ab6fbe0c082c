import { type Fields, isFields } from '@three-ws/gate';
import { type HouseView, redactText } from '@three-ws/home-bridge';
import type { Outcome, Tool } from '@three-ws/home-tools';
import { cleanName } from '@three-ws/names';
import { capitalised, listed, nameIn, spaced, stateInWords } from '../words/names';
import type { Entry, Result } from './record';

/* A call in a household's words. Of its arguments only the service and the targets are kept, so no code is. */

const MOST_DETAILS = 4;
const LONGEST_DETAIL = 300;

const DOINGS: Readonly<Record<string, string>> = {
  home_overview: 'Look over the house',
  list_entities: 'List things',
  get_entity: 'Look at',
  history: 'Read the history',
  list_macros: 'List scenes and scripts',
  preview_macro: 'Preview',
  run_macro: 'Run',
  secure_home: 'Lock up',
  save_automation: 'Save an automation',
  get_config: 'Read the configuration',
  change_config: 'Edit the house',
  undo_change: 'Undo an edit',
  check_house: 'Check the house',
  try_template: 'Try a template',
};

const texts = (value: unknown) => [value].flat().filter((item) => typeof item === 'string');
const objects = (value: unknown): Fields[] => [value].flat().filter(isFields);

export function describeCall(view: HouseView | undefined, tool: Tool | undefined, args: unknown, outcome: Outcome) {
  const { body, decision } = outcome;
  const sent = isFields(args) ? args : {};
  const targets = objects(body.targets);
  const match = objects(body.match).flatMap(({ entity_id }) => texts(entity_id));
  const reached = tool?.risk === 'secure' ? [] : targets.flatMap(({ entity_id }) => texts(entity_id));
  const ids = [match, reached, texts(sent.entity_id)].find((some) => some.length > 0) ?? [];
  const names = listed(ids, (id) => (view?.states.has(id) ? nameIn(view, id) : cleanName(redactText(id), 60)));
  const detail = [...texts(body.ok ? [] : body.message), ...changesIn(view, body)].slice(0, MOST_DETAILS).join('; ');
  const result: Result = decision === 'denied' || body.refused ? 'refused' : body.ok ? 'done' : 'failed';
  return {
    result,
    text: [doing(tool, sent), names].filter(Boolean).join(': '),
    detail: decision === 'denied' ? 'It has no access to that' : cleanName(detail, LONGEST_DETAIL) || undefined,
    change: tool?.risk === 'read' ? undefined : texts(body.change_id)[0],
  } satisfies Entry;
}

function doing(tool: Tool | undefined, sent: Fields): string {
  if (!tool) return 'Use a tool that does not exist';
  if (tool.name !== 'call_service') return DOINGS[tool.name] ?? capitalised(spaced(tool.name));
  const [, service = 'call a service'] = /(\w{1,60})$/.exec(texts([sent.service, sent.action])[0] ?? '') ?? [];
  return capitalised(spaced(service.toLowerCase()));
}

/** What became of each target and of whatever else changed, failures first, what an edit wrote, and when a waiting call runs. */
function changesIn(view: HouseView | undefined, body: Fields): string[] {
  const things = [...objects(body.targets), ...objects(body.changed)].slice(0, MOST_DETAILS);
  const states = things.flatMap(({ entity_id: id, state, outcome, reason }) => {
    if (!view || typeof id !== 'string') return [];
    if (outcome === 'failed') return `${nameIn(view, id)} failed${reason ? `: ${reason}` : ''}`;
    return typeof state === 'string' && !id.startsWith('script.')
      ? `${nameIn(view, id)} is ${stateInWords(view, id, state)}`
      : [];
  });
  const edits = body.change_id ? objects(body.changes).map((change) => editInWords(view, change)) : [];
  const later = texts(body.at);
  return [...later.map((at) => `Set to run on ${at.slice(0, 16).replace('T', ' at ')}`), ...states, ...edits];
}

/** A row of `change_config` or `undo_change`, which may stand for several things. */
function editInWords(view: HouseView | undefined, { op, diff, count, ids, name, entity_id, id }: Fields): string {
  const several = count ?? (Array.isArray(ids) ? ids.length : undefined);
  const known = typeof entity_id === 'string' && view?.states.has(entity_id) ? nameIn(view, entity_id) : undefined;
  const [done = 'edited'] = /^(?:created|deleted)$/.exec(op ? `${op}d` : String(diff)) ?? [];
  return capitalised(`${done} ${several ? `${several} things` : (name ?? known ?? entity_id ?? id)}`);
}
