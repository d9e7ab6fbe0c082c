import type { HouseView } from '../house/view';
import type { Period } from './period';
import { label, type Presenter } from './presenter';
import { spanOf, unlessAbsent } from './recorder';

/** A row of `logbook/get_events`: a change of state, or with no `state` an event such as an automation's run. */
interface Row {
  /** In seconds. */
  readonly when: number;
  readonly entity_id?: string | null;
  readonly state?: string;
  readonly source?: string | null;
  readonly context_user_id?: string | null;
  readonly context_entity_id?: string;
  readonly context_domain?: string;
  readonly context_service?: string;
  readonly context_source?: string;
}

export type LogbookRow = Row & { readonly at: number };

/** With no ids, of every entity. Undefined if the house keeps no logbook. */
export async function readLogbook(
  view: HouseView,
  entity_ids: readonly string[] | undefined,
  window: Period,
): Promise<LogbookRow[] | undefined> {
  const rows = await unlessAbsent(view.query<Row[]>({ type: 'logbook/get_events', entity_ids, ...spanOf(window) }));
  return rows?.map((row) => Object.assign(row, { at: row.when * 1000 }));
}

export function personOf(show: Presenter, userId: string | null | undefined): string | undefined {
  if (!userId) return undefined;
  for (const entry of show.directory.byDomain.get('person')?.values() ?? []) {
    if (entry.live.attributes.user_id === userId) return show.name(entry);
  }
  return `user ${label(userId).slice(0, 8)}`;
}

/** The automation, service or entity behind a row. */
export function causeOf(row: LogbookRow): string | undefined {
  const { source, context_entity_id: entity, context_source: trigger, context_domain, context_service } = row;
  const service = context_service ? `${context_domain}.${context_service}` : context_domain;
  const cause = source ?? (entity && trigger ? `${entity}, on ${trigger}` : (entity ?? service));
  return cause && label(cause, 200);
}
