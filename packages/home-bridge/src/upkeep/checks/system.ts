import type { Fields } from '@three-ws/gate';
import { fieldsOf } from '../../reads/entry';
import { DAY } from '../../reads/house-clock';
import { type Run, routineKey } from '../../reads/traces';
import { withoutSecretsOf } from '../../writes/call-errors';
import { grouped } from '../grouped';
import { requireAdmin, unless, type Workshop } from '../workshop';
import { age, type Check } from './check';

/* What Home Assistant itself knows to be wrong. */

const BACKUP_DAYS = 7;
const FAILED_STATES = ['setup_error', 'setup_retry', 'migration_error', 'failed_unload'];

interface Issue {
  readonly domain: string;
  readonly issue_id: string;
  readonly severity: string;
  readonly ignored: boolean;
  readonly breaks_in_ha_version: string | null;
  readonly translation_key: string | null;
  readonly translation_placeholders: Readonly<Record<string, string>> | null;
}

interface LogEntry {
  readonly name: string;
  readonly message: readonly string[];
  readonly level: string;
  readonly count: number;
  readonly timestamp: number;
}

async function openIssues({ house }: Workshop): Promise<Issue[]> {
  const answer = await unless(['unknown_command'], house.query<{ issues: Issue[] }>({ type: 'repairs/list_issues' }));
  return answer?.issues.filter(({ ignored }) => !ignored) ?? [];
}

export const failingRoutines: Check = async (shop) => {
  const { house } = shop;
  requireAdmin(shop, 'read the runs of routines');
  const listRuns = (domain: string) => unless(['unknown_command'], house.query<Run[]>({ type: 'trace/list', domain }));
  const [issues, ...runs] = await Promise.all([openIssues(shop), listRuns('automation'), listRuns('script')]);
  const ran = runs
    .flatMap((list) => list ?? [])
    .filter((run) => !run.not_triggered && run.script_execution !== 'failed_conditions');
  const runsByKey = grouped(ran, ({ domain, item_id }) => `${domain} ${item_id}`);
  const routines = [...house.states.values()].filter(
    ({ entity_id, attributes }) => /^(?:automation|script)\./.test(entity_id) && !attributes.restored,
  );
  const told = (id: string, error: string) => ({
    text: `${id}: ${withoutSecretsOf(house, house.definitions.routines.get(id), error)}`,
    about: [id, ...(JSON.stringify(house.definitions.routines.get(id) ?? '').match(/\b[a-z_]+\.\w+/g) ?? [])],
  });

  const unloaded = routines
    .filter(({ state }) => state === 'unavailable')
    .map(({ entity_id: id }) => {
      const issue = issues.find(({ translation_placeholders: words }) => words?.entity_id === id && words.error);
      return told(id, issue?.translation_placeholders?.error ?? 'its config is not valid');
    });
  const failed = routines.flatMap(({ entity_id: id }) => {
    const key = routineKey(house, id);
    const last = runsByKey
      .get(`${key?.domain} ${key?.item_id}`)
      ?.toSorted((a, b) => Date.parse(a.timestamp.start) - Date.parse(b.timestamp.start))
      .at(-1);
    return last?.error ? [told(id, `${last.error} (${age(Date.parse(last.timestamp.start))} ago)`)] : [];
  });
  return [
    {
      rank: 0,
      problem: 'Routines did not load, so they never run',
      items: unloaded,
      remedy: 'Read each with get_config, and correct it.',
    },
    {
      rank: 0,
      problem: 'The last run of these routines failed',
      items: failed,
      remedy: 'history of each shows the step that failed.',
    },
  ];
};

export const integrations: Check = async ({ house }) => {
  const entries = await house.query<Fields[]>({ type: 'config_entries/get' });
  const items = entries
    .filter(({ state, disabled_by }) => !disabled_by && FAILED_STATES.includes(String(state)))
    .map(({ entry_id, domain, title, state, reason }) => ({
      text: `${domain} "${title}": ${state === 'setup_retry' ? 'retrying' : 'failed'}${reason ? `, ${reason}` : ''}`,
      about: [...house.entities.values()]
        .filter((entity) => entity.config_entry_id === entry_id)
        .map(({ entity_id }) => entity_id),
    }));
  const remedy =
    'Check that the device or service is reachable. A person can reload it or sign in again under Settings > Devices & services.';
  return [{ rank: 0, problem: 'Integrations did not load', items, remedy }];
};

export const repairs: Check = async (shop) => {
  // A routine's own repairs are told with the routine.
  const issues = (await openIssues(shop)).filter(
    ({ translation_key }) => !translation_key?.startsWith('validation_failed'),
  );
  const integration = [...new Set(issues.map(({ domain }) => domain))];
  const query = { type: 'frontend/get_translations', language: 'en', category: 'issues', integration } as const;
  const words =
    issues.length > 0 ? await unless(['unknown_command'], shop.house.query<{ resources: Fields }>(query)) : undefined;
  const itemOf = ({
    domain,
    issue_id,
    translation_key,
    translation_placeholders: values,
    breaks_in_ha_version: breaks,
  }: Issue) => {
    const title = String(words?.resources[`component.${domain}.issues.${translation_key}.title`] ?? issue_id);
    const filled = title.replace(/\{(\w+)\}/g, (_all, name: string) => values?.[name] ?? name);
    return {
      text: `${domain}: ${filled}${breaks ? ` (breaks in ${breaks})` : ''}`,
      about: Object.values(values ?? {}),
    };
  };
  const remedy = 'A person finds the steps under Settings > System > Repairs.';
  const isWarning = ({ severity }: Issue) => severity === 'warning';
  return [
    {
      rank: 0,
      problem: 'Home Assistant asks for repairs',
      items: issues.filter((issue) => !isWarning(issue)).map(itemOf),
      remedy,
    },
    { rank: 1, problem: 'Home Assistant warns', items: issues.filter(isWarning).map(itemOf), remedy },
  ];
};

export const errorLog: Check = async (shop) => {
  const { house } = shop;
  requireAdmin(shop, 'read the log');
  const entries = (await unless(['unknown_command'], house.query<LogEntry[]>({ type: 'system_log/list' }))) ?? [];
  const sourceOf = ({ name }: LogEntry) =>
    name.replace(/^(?:homeassistant\.(?:components\.)?|custom_components\.)/, '');
  const itemsOf = (rows: readonly LogEntry[]) =>
    [...grouped(rows, sourceOf)]
      .map(([source, group]) => ({
        source,
        count: group.reduce((sum, { count }) => sum + count, 0),
        latest: group.reduce((a, b) => (b.timestamp > a.timestamp ? b : a)),
      }))
      .sort((a, b) => b.count - a.count)
      .map(({ source, count, latest }) => {
        const message = latest.message.at(-1) ?? '';
        // A routine's error may quote a code from its own definition.
        const quoted = house.definitions.routines.get(source);
        return {
          text: `${source}${count > 1 ? ` x${count}` : ''}, ${age(latest.timestamp * 1000)} ago: ${withoutSecretsOf(house, quoted, message)}`,
          about: [source, ...(message.match(/\b[a-z_]+\.\w+/g) ?? [])],
        };
      });
  const isWarning = ({ level }: LogEntry) => level === 'WARNING';
  return [
    {
      rank: 1,
      problem: 'Errors in the log, by source',
      items: itemsOf(entries.filter((entry) => !isWarning(entry))),
      remedy: 'Start with what repeats.',
    },
    {
      rank: 2,
      problem: 'Warnings in the log, by source',
      items: itemsOf(entries.filter(isWarning)),
      remedy: 'Most need nothing.',
    },
  ];
};

export const backup: Check = async (shop) => {
  requireAdmin(shop, 'list backups');
  const { backups } = await shop.house.query<{ backups: unknown[] }>({ type: 'backup/info' });
  const latest = Math.max(...backups.map((one) => Date.parse(String(fieldsOf(one).date))));
  const text = backups.length === 0 ? 'Home Assistant knows of none' : `The last is ${age(latest)} old`;
  const items = latest > Date.now() - BACKUP_DAYS * DAY ? [] : [{ text }];
  return [
    {
      rank: 1,
      problem: 'No recent backup',
      items,
      remedy: 'A person can turn on automatic backups under Settings > System > Backups.',
    },
  ];
};
