import type { Fields } from '@three-ws/gate';
import { badRequest } from '../errors';
import { isFields } from '../json';
import { asSent } from '../writes/limits';
import type { SavedAutomation, SaveOptions } from '../writes/results';
import type { Draft } from './draft';
import { withoutNulls } from './edits/amend';
import { commit } from './edits/commit';
import { plan, twinOf } from './edits/plan';
import { shownConfig } from './shown';
import { hasReason } from './workshop';

/** `get_entity` shows what a blueprint expands to, and leaves the name out. Saving that back must lose neither. */
function replacing(config: Fields, stored: Fields): Fields {
  if (stored.use_blueprint && !('use_blueprint' in config)) {
    const message =
      'It comes from a blueprint, and this would detach it. Change use_blueprint.input, as get_config shows it, or set use_blueprint to null.';
    throw badRequest('invalid', message);
  }
  const { id, alias, description } = stored;
  return withoutNulls({
    id,
    ...(alias !== undefined && { alias }),
    ...(description !== undefined && { description }),
    ...config,
  });
}

/** One change that creates an automation or replaces a whole one. */
export async function saveAutomation(
  draft: Draft,
  asked: unknown,
  { id, confirmed }: SaveOptions,
): Promise<SavedAutomation> {
  if (!isFields(asked)) throw badRequest('invalid', 'An automation must be an object with "triggers" and "actions".');
  const { id: _copied, ...config } = asSent(asked);
  const kind = 'automation';
  const replaced = id !== undefined && id !== null;
  if (replaced) {
    await plan(draft, { kind, op: 'update', id: String(id), rewrite: (shown) => replacing(config, shown) }).catch(
      async (error: unknown) => {
        const isUnknown = hasReason(error, 'not_found') && error.message.startsWith('No automation');
        throw isUnknown
          ? badRequest('not_found', `${error.message} Leave the id out to add a new one.`, error.candidates)
          : error;
      },
    );
  } else await plan(draft, { kind, op: 'create', config, mayShareName: true });

  const [revision] = draft.revisions;
  if (!revision?.after || !revision.entityId) throw new TypeError('The change was not planned');
  const twin = replaced ? undefined : await twinOf(draft, kind, revision);
  const { change_id } = await commit(draft, { confirmed });
  return {
    id: revision.id,
    entity_id: revision.entityId,
    replaced,
    state: draft.shop.house.states.get(revision.entityId)?.state ?? 'disabled',
    config: shownConfig(draft.shop, kind, revision.id, revision.after),
    ...(change_id && { change_id }),
    ...(twin && { note: `${twin.entityId} already has that name, and is unchanged.` }),
  };
}
