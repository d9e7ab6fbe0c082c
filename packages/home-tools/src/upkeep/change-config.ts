import type { Fields } from '@three-ws/gate';
import { type ChangeSummary, type ConfigChange, isFields } from '@three-ws/home-bridge';
import * as z from 'zod';
import { fromJson, isBlank } from '../arguments';
import { showVerdict } from '../macros/preview-macro';
import { defineTool } from '../tool';
import { kindOf } from './get-config';

const ID = /^(?:\w+\.\w+|[\da-f]{32})$/;

/** Reads one change as models send it: parts as JSON text, unused ones blank, a helper's type for its kind. */
function changeOf(sent: unknown): unknown {
  const change = typeof sent === 'string' ? fromJson(sent) : sent;
  if (!isFields(change)) return change;
  const { kind: said, op, id, entity_id, config, patch, version, ...rest } = change;
  const isPlain = (value: unknown) => typeof value === 'string' || typeof value === 'number';
  const parsed = (value: unknown) => (typeof value === 'string' ? fromJson(value) : value);
  const [kind, fields] = [kindOf(said), parsed(config)];
  const isTyped = kind === 'helper' && op === 'create' && !/^helpers?$/i.test(String(said)) && isFields(fields);
  const read = {
    kind,
    op: typeof op === 'string' ? op.trim().toLowerCase() : op,
    id: [isBlank(id) ? entity_id : id].flat().every(isPlain) ? String(isBlank(id) ? entity_id : id) : id,
    config: isTyped ? { type: said, ...fields } : fields,
    patch: isBlank(patch) ? undefined : [parsed(patch)].flat(),
    version: typeof version === 'number' ? String(version) : version,
    ...rest,
  };
  const isUnused = (key: string, value: unknown) =>
    isBlank(value) || (key === 'config' && op !== 'create' && isFields(value) && Object.keys(value).length === 0);
  return Object.fromEntries(Object.entries(read).filter(([key, value]) => !isUnused(key, value)));
}

function reshape({ changes, dry_run, ...rest }: Fields): Fields {
  if (isBlank(changes)) return 'kind' in rest ? { changes: [changeOf(rest)], dry_run } : { dry_run, ...rest };
  return {
    changes: [typeof changes === 'string' ? fromJson(changes) : changes].flat().map(changeOf),
    dry_run,
    ...rest,
  };
}

/** One change to each of several entities or devices, given as Home Assistant takes them: with commas between. */
function spread(change: ConfigChange): ConfigChange[] {
  const ids = change.op === 'create' ? [] : (change.id?.split(',').map((id) => id.trim()) ?? []);
  return ids.length > 1 && ids.every((id) => ID.test(id)) ? ids.map((id) => ({ ...change, id })) : [change];
}

/** The caller knows what it has just asked for, so it is told only the ids that it got and what differs from before. */
function brief({ kind, op, name, diff, ...summary }: ChangeSummary, isDryRun: boolean): object {
  return {
    ...summary,
    diff: op === 'update' || (op === 'create' && (isDryRun || kind === 'scene')) ? diff : [`${op}d`],
  };
}

function together(summaries: readonly ChangeSummary[]): object {
  const users = summaries.flatMap(({ id, referred_to_by }) => (referred_to_by ? [[id, referred_to_by]] : []));
  const lines = new Set(
    summaries.flatMap(({ op, diff, note }) => (op === 'delete' ? 'deleted' : [...diff, ...(note ? [note] : [])])),
  );
  return {
    count: summaries.length,
    diff: [...lines],
    ...(users.length > 0 && { referred_to_by: Object.fromEntries(users) }),
  };
}

const change = z.looseObject({
  kind: z.string().describe('As in get_config'),
  op: z.enum(['create', 'update', 'delete']),
  id: z
    .string()
    .optional()
    .describe('Id or name; or entity ids, comma-separated, to change each alike. Optional to create'),
  config: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('An update replaces only these top-level keys; null removes one'),
  patch: z.array(z.record(z.string(), z.unknown())).optional().describe('RFC 6902, to change a part'),
  version: z.string().optional().describe('From get_config'),
});

export const changeConfig = defineTool({
  name: 'change_config',
  plugin: 'home',
  risk: 'destructive',
  description: [
    'Create, update or delete in one batch: all or nothing, and undoable. Names work for ids, and a change may name what an earlier one creates.',
    "config has Home Assistant's keys. automation: alias, triggers, conditions, actions, or use_blueprint. script: alias, sequence.",
    'scene: name, entities (a list of entities or rooms takes their present states).',
    'helper: name, type (input_*, counter, timer, schedule, group, template, threshold, utility_meter) and its options; a template has template_type.',
    'entity: name, icon, area_id, labels, aliases, device_class, hidden_by, disabled_by ("user" or null), entity_id to rename. device: name, area_id, labels.',
    'A new routine or helper may have area_id and labels. area: name, floor_id. dashboard: title, views. event: calendar, summary, start, end.',
    'An edit that could open the house or weaken its locking needs a person.',
  ].join(' '),
  input: { changes: z.array(change), dry_run: z.boolean().optional().describe('Only check, judge and show the diff') },
  reshape,
  output: { change_id: 'string', changes: 'array' },
  async run({ changes, dry_run }, { home, confirmed }) {
    const groups = (changes as readonly ConfigChange[]).map(spread);
    const { verdict, ...result } = await (await home()).changeConfig(groups.flat(), { dryRun: dry_run, confirmed });
    const summaries = [...result.changes];
    return {
      ...result,
      ...(verdict && { dry_run: true, verdict: showVerdict(verdict) }),
      changes: groups.map(({ length }) => {
        const [first, ...others] = summaries.splice(0, length);
        return first && (others.length > 0 ? together([first, ...others]) : brief(first, verdict !== undefined));
      }),
    };
  },
});
