import { isDeepStrictEqual } from 'node:util';
import type { Fields } from '@three-ws/gate';
import { cleanName, fold } from '@three-ws/names';
import { badRequest, HomeBridgeError } from '../../errors';
import { isFields } from '../../json';
import { isAbridged, REDACTED } from '../../redaction';
import { withoutSecretsOf } from '../../writes/call-errors';
import type { Draft } from '../draft';
import type { Editor, Revision, Thing } from '../editor';
import { BLANK_ENTRY } from '../editors/entities';
import { takenError } from '../editors/new-ids';
import { withRegistryIds } from '../editors/registry-config';
import { shownConfig, versionOf } from '../shown';
import type { ConfigChange, ConfigKind } from '../types';
import { requireKeys } from '../workshop';
import { amended, requireSize, withoutNulls } from './amend';
import { requireNoTypedKeys } from './typed-keys';
import { unredacted } from './unredacted';

const KEYS = ['kind', 'op', 'id', 'config', 'patch', 'version'];
/** Two of these may well share a name. */
const HAS_TWINS: readonly ConfigKind[] = ['event'];

export interface Planned extends ConfigChange {
  /** Makes the whole new config from the redacted stored one, in place of `config` and `patch`. */
  readonly rewrite?: (shown: Fields) => Fields;
  readonly mayShareName?: boolean;
}

export function checkShape(change: unknown): asserts change is ConfigChange {
  if (!isFields(change)) throw badRequest('invalid', 'A change is an object with kind, op and so on.');
  requireKeys('A change', change, KEYS);
  const { op, id, config, patch, version } = change;
  const problem = [
    !['create', 'update', 'delete'].includes(String(op)) && 'op is create, update or delete.',
    [id, version].some((text) => text !== undefined && typeof text !== 'string') && 'id and version are text.',
    config !== undefined && !isFields(config) && 'config must be an object.',
    patch !== undefined &&
      !(Array.isArray(patch) && patch.every(isFields)) &&
      'patch must be a list of RFC 6902 operations.',
    op === 'create' && (!config || patch) && 'To create, give a config and no patch.',
    op !== 'create' && !id && `To ${op}, give an id or name.`,
    op === 'update' && !config && !patch && 'To update, give a config or a patch.',
    op === 'delete' && (config || patch) && 'To delete, give no config or patch.',
  ].find((text) => typeof text === 'string');
  if (problem) throw badRequest('invalid', problem);
}

function requireWhole(config: Fields | null): void {
  if (!config) return;
  requireSize(config);
  if (!isAbridged(config)) return;
  const message = `It holds ${REDACTED} or text that was cut, and saving that would overwrite what it stands for. Start from get_config, and leave such steps as they are, or edit it in Home Assistant.`;
  throw badRequest('invalid', message);
}

function unsupported(kind: ConfigKind, op: string, { instead }: Editor): HomeBridgeError {
  return badRequest('invalid', `No ${kind} can be ${op}d here. ${instead}`);
}

/** Adds a revision that creates, changes or deletes, with what belongs to its entity. */
export async function addRevision(draft: Draft, revision: Revision): Promise<void> {
  const { kind, entityId, name, before, after, entry } = revision;
  // A link hides its own token from the server, which therefore could not put it back.
  requireWhole(before);
  requireWhole(after);
  if (!entityId || kind === 'entity' || (before && after)) return draft.add(revision);
  if (after) return draft.add(revision, { entity_id: entityId, ...BLANK_ENTRY, ...entry });
  const { entity_id, ...settings } = (await draft.read('entity', { id: entityId, entityId, name }))?.config ?? {};
  draft.add({ ...revision, entry: settings });
}

async function create(draft: Draft, { kind, id, config: asked = {}, mayShareName }: Planned): Promise<void> {
  const editor = draft.editorFor(kind);
  if (!editor.place || !editor.prepare) throw unsupported(kind, 'create', editor);
  requireWhole(asked);
  const thing = await editor.place(draft, withoutNulls(asked), id);
  // A room and labels belong to a thing's entity, and may be given with the thing.
  const { area_id, labels, ...own } = withoutNulls(asked);
  const config = thing.entityId ? own : withoutNulls(asked);
  const placing =
    thing.entityId && (area_id ?? labels)
      ? withoutNulls({ area_id: area_id ?? null, labels: labels ?? null })
      : undefined;
  const entry = placing && (await withRegistryIds(draft, 'An entity', placing, BLANK_ENTRY, null));
  if (!mayShareName && !HAS_TWINS.includes(kind)) {
    const twin = await twinOf(draft, kind, thing);
    if (twin) throw takenError(thing.name, twin.entityId ?? twin.id);
  }
  await addRevision(draft, {
    kind,
    ...thing,
    before: null,
    after: await editor.prepare(draft, config, thing, null),
    entry,
  });
}

/** Another of the same kind and name. A timer and a toggle may both be called "Laundry". */
export async function twinOf(
  draft: Draft,
  kind: ConfigKind,
  { id, entityId, name }: Thing,
): Promise<Thing | undefined> {
  const [folded, domain] = [fold(name), entityId?.split('.')[0]];
  const others = (await draft.list(kind)).filter(
    (other) => other.id !== id && other.entityId?.split('.')[0] === domain,
  );
  return others.find((other) => fold(other.name) === folded);
}

async function revise(draft: Draft, change: Planned, implied?: true): Promise<void> {
  const { kind, op, version, rewrite } = change;
  const editor = draft.editorFor(kind);
  if (!editor.prepare || (op === 'delete' && !editor.place)) throw unsupported(kind, op, editor);
  const { id, entityId, name } = await draft.find(kind, change.id ?? '');
  const thing = { id, entityId, name };
  const stored = await draft.read(kind, thing);
  if (!stored) throw badRequest('not_found', `${cleanName(entityId ?? id)} is gone.`);
  if (stored.elsewhere)
    throw badRequest('invalid', `${cleanName(entityId ?? id)} cannot be edited here. ${stored.elsewhere}`);
  const before = stored.config;
  const show = (config: Fields) => shownConfig(draft.shop, kind, draft.liveId(id), config);
  const shown = show(before);
  const first = draft.revisions.find((earlier) => earlier.kind === kind && earlier.id === id)?.before;
  if (version !== undefined && version !== versionOf(first ? show(first) : shown)) {
    const message = 'It has changed since that version was read. Read it again, and make the change to that.';
    throw new HomeBridgeError('call_failed', message, { reason: 'stale_version' });
  }

  if (op === 'delete') {
    for (const holder of (await editor.holders?.(draft, thing)) ?? [])
      await revise(draft, { ...holder, op: 'update' }, true);
    return addRevision(draft, { kind, ...thing, before, after: null });
  }
  if (stored.note && change.patch && !change.config && Object.keys(before).length === 0)
    throw badRequest('invalid', `There is nothing to patch. ${stored.note}`);
  const written = rewrite?.(shown) ?? amended(shown, change);
  const misplaced = ['area_id', 'labels', 'hidden_by', 'disabled_by'].find((key) => key in written && !(key in shown));
  if (misplaced && entityId && kind !== 'entity')
    throw badRequest('invalid', `${misplaced} belongs to its entity: update kind "entity" with id ${entityId}.`);
  const whole = unredacted(written, shown, before) as Fields;
  requireWhole(whole);
  // A code in a message is known by the step that gives it as `code`, and would show once that step is gone.
  const marks = (config: Fields) => JSON.stringify(config).split(REDACTED).length;
  if (marks(show(whole)) < marks(written))
    throw badRequest('invalid', 'That would uncover a secret. Edit it in Home Assistant.');
  const prepared = isDeepStrictEqual(written, shown)
    ? before
    : await quoting(draft, whole, editor.prepare(draft, whole, thing, before));
  // Were a right guess at a secret told apart as no change, dry runs could try every code.
  const after = !isAbridged(shown) && isDeepStrictEqual(prepared, before) ? before : prepared;
  if (!rewrite && after !== before && (kind === 'automation' || kind === 'script')) requireNoTypedKeys(before, after);
  const newId = kind === 'entity' && after.entity_id !== id ? String(after.entity_id) : undefined;
  await addRevision(draft, { kind, ...thing, before, after, newId, implied });
}

/** Home Assistant's complaints quote the config, secrets and all. */
export function quoting<Result>(
  { shop }: Pick<Draft, 'shop'>,
  quoted: unknown,
  work: Promise<Result>,
): Promise<Result> {
  return work.catch((error: unknown) => {
    if (!(error instanceof HomeBridgeError) || error.code !== 'call_failed') throw error;
    const { code, reason, candidates, message } = error;
    throw new HomeBridgeError(code, withoutSecretsOf(shop.house, quoted, message), { reason, candidates });
  });
}

/** Adds what a change asks for to the draft, or throws. It sends nothing that changes the house. */
export function plan(draft: Draft, change: Planned): Promise<void> {
  return change.op === 'create' ? quoting(draft, change.config, create(draft, change)) : revise(draft, change);
}
