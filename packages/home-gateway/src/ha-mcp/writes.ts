import type { ServiceCall } from '@three-ws/gate';
import type { HouseView } from '@three-ws/home-bridge';
import { ToolError, type ToolRisk } from '@three-ws/home-tools';
import * as z from 'zod';
import { callEvent, callService } from './actions';
import { bulkControl } from './bulk-control';
import { setAutomation, setScene, setScript } from './definitions';
import { type InnerCall, parseInner } from './inner-call';
import type { Write } from './steps';

/** How one of ha-mcp's writing tools is handled. A tool with no rule is refused. */
interface WriteRule {
  readonly risk: Extract<ToolRisk, 'write' | 'destructive'>;
  /** Puts the call in the gate's terms. */
  readonly translate?: (call: InnerCall, view?: HouseView) => Write;
  /** It may secure the house, which nothing in its arguments must stop. The bridge checks what else it writes. */
  readonly maySecure?: true;
  /** `translate` needs the house, to tell which entity an id stands for. */
  readonly readsRegistry?: true;
  /** The arguments of a tool that opens nothing by itself. It is forwarded even when there is no house to consult. */
  readonly harmless?: readonly string[];
}

/** An automation may watch a list or a calendar, so a change to one is judged as this service on its entity. */
function changes(domain: string, service: (call: InnerCall) => string) {
  return (call: InnerCall): Write => {
    const { entity_id, item, summary } = call.args;
    if (typeof entity_id !== 'string' || !new RegExp(`^${domain}\\.[a-z0-9_]+$`).test(entity_id)) {
      throw new ToolError('invalid_arguments', `"entity_id" must be one ${domain} entity.`);
    }
    const data = domain === 'todo' ? { entity_id, item: item ?? summary } : { entity_id, summary: summary ?? '' };
    const effect: ServiceCall = { domain, service: service(call), data };
    return { steps: [{ intent: { kind: 'call', ...effect }, forward: () => call }] };
  };
}

const changesCalendar = changes('calendar', () => 'create_event');
const EVENT = ['entity_id', 'uid', 'recurrence_id', 'recurrence_range'];

const RULES: ReadonlyMap<string, WriteRule> = new Map(
  Object.entries<WriteRule>({
    ha_call_service: { risk: 'write', translate: callService, maySecure: true },
    ha_bulk_control: { risk: 'write', translate: bulkControl, maySecure: true },
    ha_call_event: { risk: 'write', translate: callEvent },
    ha_config_set_automation: { risk: 'write', translate: setAutomation, readsRegistry: true },
    ha_config_set_script: { risk: 'write', translate: setScript, readsRegistry: true },
    ha_config_set_scene: { risk: 'write', translate: setScene, readsRegistry: true },
    ha_config_set_calendar_event: {
      risk: 'write',
      translate: (call) =>
        changesCalendar(withOnly(call, [...EVENT, 'summary', 'start', 'end', 'description', 'location', 'rrule'])),
    },
    ha_config_remove_calendar_event: { risk: 'destructive', translate: changesCalendar, harmless: EVENT },
    ha_set_todo_item: {
      risk: 'write',
      translate: changes('todo', ({ args }) => (args.item === undefined ? 'add_item' : 'update_item')),
      harmless: ['entity_id', 'summary', 'item', 'status', 'description', 'due_date', 'due_datetime', 'rename'],
    },
    ha_remove_todo_item: {
      risk: 'destructive',
      translate: changes('todo', () => 'remove_item'),
      harmless: ['entity_id', 'item'],
    },
    ha_config_set_category: { risk: 'write', harmless: ['name', 'scope', 'category_id', 'icon'] },
    ha_config_remove_category: { risk: 'destructive', harmless: ['scope', 'category_id'] },
    ha_config_delete_dashboard: { risk: 'destructive', harmless: ['url_path'] },
    ha_config_delete_dashboard_resource: { risk: 'destructive', harmless: ['resource_id'] },
    ha_manage_theme: {
      risk: 'write',
      harmless: ['action', 'theme_name', 'expected_current', 'force', 'value', 'mode'],
    },
    ha_manage_energy_prefs: {
      risk: 'write',
      harmless: [
        'mode',
        'config',
        'config_hash',
        'dry_run',
        'stat_consumption',
        'name',
        'included_in_stat',
        'water',
        'source',
      ],
    },
  }),
);

/** Rejects any other argument. */
export function withOnly(call: InnerCall, keys: readonly string[]): InnerCall {
  const shape = Object.fromEntries(keys.map((key) => [key, z.unknown().optional()]));
  return { name: call.name, args: parseInner(call, shape) };
}

const RESHAPES_HOUSE =
  /^ha_(?:set|remove)_(?:entity|device|area_or_floor|zone|helpers_integrations)$|^ha_config_(?:set|remove)_(?:label|group|helper|automation|script|scene)$/;

/** The rule for a call, or else a clause that says why the gate cannot judge it. */
export function ruleFor({ name, args }: InnerCall): WriteRule | string {
  if (args.ws_command !== undefined) return 'would send a raw WebSocket command, which can do anything';
  if (args.python_transform !== undefined || args.take_control_of_blueprint) {
    return 'would transform a definition, so its outcome is not in the call (send the whole config instead)';
  }
  if (name === 'ha_manage_pipeline' && args.action === 'process') return 'would have Assist obey a sentence';
  // Node-RED's and many other add-ons' endpoints act on a plain GET.
  if (name === 'ha_manage_app') return 'would manage an add-on or send it a request, on which it may do anything';
  const rule = RULES.get(name);
  if (rule) return rule;
  if (RESHAPES_HOUSE.test(name)) return 'would change what the gate reads about the house';
  return 'is not an ha-mcp call whose effect the gate can read';
}

/** The kind of our own `change_config` that does what each of ha-mcp's editors does. */
const OWN_KINDS: readonly (readonly [RegExp, string])[] = [
  [/^ha_(?:config_)?(?:set|remove)_(entity|device|label|automation|script|scene|dashboard)$/, '$1'],
  [/^ha_(?:set|remove)_area_or_floor$/, 'area or floor'],
  [/^ha_config_(?:set|remove)_(?:helper|group)$|^ha_remove_helpers_integrations$/, 'helper'],
];

/** A clause that sends a refused edit to the tool which can judge it. */
export function ownToolFor({ name }: InnerCall): string | undefined {
  const [pattern, kind] = OWN_KINDS.find(([names]) => names.test(name)) ?? [];
  return (
    pattern && kind && `use change_config with kind ${name.replace(pattern, kind)}, which judges an edit by its effect`
  );
}
