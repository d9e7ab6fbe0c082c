import type { Fields } from '@three-ws/gate';
import { type HouseView, mayHoldSecrets, secretReadBy } from '@three-ws/home-bridge';
import { ToolError } from '@three-ws/home-tools';
import { cleanName } from '@three-ws/names';
import { fromJsonText, type InnerCall } from './inner-call';

/**
 * A `revealing` read could get round redaction: it computes on secrets, searches where they are kept, or
 * returns them without the key that marks them. Undefined: with these arguments, the tool is no read.
 */
type Kind = 'plain' | 'revealing' | undefined;
type Rule = (args: Fields) => Kind;

const plain: Rule = () => 'plain';
const revealing: Rule = () => 'revealing';
const revealingWith =
  (...keys: string[]): Rule =>
  (args) =>
    keys.some((key) => args[key] !== undefined && args[key] !== false) ? 'revealing' : 'plain';
const byAction =
  (plainActions: unknown[], revealingActions: unknown[] = []): Rule =>
  ({ action }) => {
    if (plainActions.includes(action)) return 'plain';
    return revealingActions.includes(action) ? 'revealing' : undefined;
  };

const EVERYDAY_STATE =
  /^(?:on|off|open|opening|closed|closing|locked|unlocked|jammed|home|not_home|idle|playing|paused|disarmed|armed_\w+|triggered|unavailable|unknown|)$/i;

/** Whether a search by state could confirm a guess at a password or a code. */
function guessesState({ state_filter = '', domain_filter = '' }: Fields): boolean {
  const domain = String(domain_filter).trim().toLowerCase();
  return !EVERYDAY_STATE.test(String(state_filter).trim()) && (!/^\w+$/.test(domain) || mayHoldSecrets(domain));
}

/** Why no grant may allow a read, as a clause: the house would work on a secret, where no redaction can follow. */
export function worksOnSecret({ name, args }: InnerCall, view: HouseView | undefined): string | undefined {
  const isTemplate = name === 'ha_eval_template';
  if (!isTemplate && !(name === 'ha_search' && guessesState(args))) return undefined;
  if (!view || view.stale)
    return 'could read a secret, and there is no house of our own to say which entities hold one';
  const domain = /^\w+$/.exec(String(args.domain_filter ?? '').trim())?.[0].toLowerCase();
  const search = `{{ states${domain ? `['${domain}']` : ''} | map(attribute='state') | list }}`;
  const secret = secretReadBy(view, isTemplate ? args : search);
  return secret && `could read a secret (${cleanName(secret)})`;
}

const DIAGNOSTICS_PICKS = ['diagnostics_data_path', 'diagnostics_fields'];

/** Every read that ha-mcp 8.7.0 has. A tool that is not here is not a read, whatever ha-mcp says of it. */
const READS: ReadonlyMap<string, Rule> = new Map(
  Object.entries<Rule>({
    ha_config_get_automation: plain,
    ha_config_get_calendar_events: plain,
    ha_config_get_category: plain,
    ha_config_get_dashboard: revealingWith('query', 'heading', 'include_screenshot'),
    ha_config_get_label: plain,
    ha_config_get_scene: revealingWith('search_in_config'),
    ha_config_get_script: plain,
    ha_config_get_yaml: revealing,
    ha_config_list_dashboard_resources: revealingWith('include_content'),
    ha_config_list_groups: plain,
    ha_config_list_helpers: plain,
    ha_eval_template: revealing,
    ha_get_app: plain,
    ha_get_automation_traces: plain,
    ha_get_camera_image: plain,
    ha_get_dashboard_screenshot: revealing,
    ha_get_device: plain,
    ha_get_entity: plain,
    ha_get_entity_exposure: plain,
    ha_get_hacs_info: plain,
    ha_get_history: plain,
    ha_get_integration: revealingWith(...DIAGNOSTICS_PICKS),
    ha_get_logs: plain,
    ha_get_operation_status: plain,
    ha_get_overview: plain,
    ha_get_skill_guide: plain,
    ha_get_state: plain,
    ha_get_system_health: revealingWith(...DIAGNOSTICS_PICKS),
    ha_get_todo: plain,
    ha_get_zone: plain,
    ha_list_files: plain,
    ha_list_floors_areas: plain,
    ha_list_services: plain,
    ha_read_file: revealing,
    ha_report_issue: revealing,
    ha_search: (args) => (guessesState(args) ? 'revealing' : revealingWith('search_types', 'include_config')(args)),

    ha_manage_backup: (args) => byAction(['list'], args.scope === 'edits' ? ['view', 'diff'] : [])(args),
    ha_manage_blueprints: byAction(['list', 'get', 'substitute']),
    ha_manage_custom_tool: (args) => (Object.keys(args).join() === 'list_saved' ? 'revealing' : undefined),
    ha_manage_energy_prefs: ({ mode, dry_run }) => (mode === 'get' || dry_run === true ? 'plain' : undefined),
    ha_manage_pipeline: byAction(['list', 'get']),
    ha_manage_radio: byAction(
      ['network_status', 'ping'],
      ['diagnostics', 'cluster_read', 'list_datasets', 'get_config_param', 'get_config_params'],
    ),
    ha_manage_security_policy: byAction(['get']),
    ha_manage_theme: byAction(['list', 'get_engine_theme']),
    ha_manage_updates: byAction([undefined, 'list', 'get']),
  }),
);

export const hasReads = (name: string): boolean => READS.has(name);
export const readKind = ({ name, args }: InnerCall): Kind => READS.get(name)?.(args);

const ID_ARGUMENT = /^(?:identifier|slug|\w+_ids?)$/;
/** The argument that picks which keys of each state come back. */
const STATE_PICKS: Readonly<Record<string, string>> = { ha_get_state: 'fields', ha_search: 'result_fields' };

/** The arguments to forward. A state always comes back beside its entity id, by which redaction knows a secret one. */
export function readArguments({ name, args }: InnerCall): Fields {
  for (const [key, value] of Object.entries(args)) {
    if (!ID_ARGUMENT.test(key) || name === 'ha_get_hacs_info' || key === 'unique_id') continue;
    // An id ends up in a REST path, where these would turn the read into a request for any other route.
    if (/[/\\?#%]/.test(String(fromJsonText(value)))) {
      throw new ToolError('invalid_arguments', `"${key}" must be a plain id, without / \\ ? # or %.`);
    }
  }
  if (name === 'ha_get_overview' && args.include_state !== false) return { ...args, ...idsBesideStates(args) };
  const key = STATE_PICKS[name];
  if (key === undefined || args[key] === undefined) return args;
  const picks = String(fromJsonText(args[key])).split(/\s*,\s*/);
  return { ...args, [key]: [...new Set(['entity_id', ...picks])] };
}

/** The overview lists states when asked to, and at its `full` level. */
function idsBesideStates({ include_state, detail_level }: Fields): Fields {
  return include_state !== undefined || detail_level === 'full' ? { include_entity_id: true } : {};
}
