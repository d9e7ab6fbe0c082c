import { randomUUID } from 'node:crypto';
import type { Fields } from '@three-ws/gate';
import { fold } from '@three-ws/names';
import { badRequest, HomeBridgeError } from '../errors';
import type { LiveHouse } from '../house/live-house';
import type { HouseView, LiveState } from '../house/view';
import { isFields } from '../json';
import { redact } from '../redaction';
import { happensWithin } from '../waiting';
import { withIds } from './automation-names';
import { unknownOutcome, withoutSecretsOf } from './call-errors';
import { asSent } from './limits';
import type { SavedAutomation, SaveOptions } from './results';
import type { Writing } from './writer';

const ID = /^[\w-][\w .-]{0,127}$/;
const RELOAD_MS = 30_000;
const PARTS = ['trigger', 'condition', 'action'] as const;

export async function saveAutomation(writing: Writing, asked: unknown, options: SaveOptions): Promise<SavedAutomation> {
  const { house, reader, writer } = writing;
  if (!isFields(asked)) throw badRequest('invalid', 'An automation must be an object with "triggers" and "actions".');
  // An id left in the body would overrule the one in the path, and replace something that was never judged.
  const { id: ownId, ...written } = asSent(asked);
  await house.contact();
  await house.session?.catchUp();
  await house.settled();
  const session = house.session;
  if (!session || house.stale) throw house.offline();
  if (!house.isAdmin) {
    throw new HomeBridgeError('call_failed', "Only an administrator's token can save an automation.", {
      reason: 'unauthorized',
    });
  }

  const given = givenId(house, namedAutomation(house, options.id) ?? options.id ?? ownId);
  const id = given ?? randomUUID().replaceAll('-', '');
  const path = `/api/config/automation/config/${encodeURIComponent(id)}`;
  const config = await house.lookUp(() => withIds(house, reader, written));
  if (!config.use_blueprint) await checkSyntax(house, config);
  const replaces = entityWithId(house, id);
  if (given) await requireEditable(house, path, replaces);

  let reloaded = () => {};
  const reload = new Promise<void>((resolve) => {
    reloaded = resolve;
  });
  const stop = await session.socket
    .onEvent('automation_reloaded', () => reloaded())
    .catch(() => {
      throw house.offline();
    });
  try {
    const send = async () => {
      if (entityWithId(house, id) !== replaces)
        throw badRequest('invalid', `Automation ${id} has just changed. Try again.`);
      await session.rest.json('POST', path, config).catch((error: unknown) => {
        throw saveError(house, error, id, config);
      });
    };
    await writer.write([{ kind: 'automation', config, replaces }], send, options);
    // The editor's endpoint answers first and reloads afterwards.
    await happensWithin(RELOAD_MS, session.socket.whileOpen(reload));
  } finally {
    stop();
  }
  // That reload may have been another save's.
  await session.catchUp();
  await house.settled();
  const { entity_id, state, loaded } = readBack(house, id);
  return { id, entity_id, replaced: replaces !== undefined, state, config: redact(loaded, reader.secrets()) };
}

async function checkSyntax(view: HouseView, config: Fields): Promise<void> {
  const parts = Object.fromEntries(PARTS.map((part) => [`${part}s`, config[`${part}s`] ?? config[part]]));
  if (!parts.triggers || !parts.actions) throw badRequest('invalid', 'An automation needs "triggers" and "actions".');
  const results = await view.query<Record<string, { valid: boolean; error: string | null }>>({
    type: 'validate_config',
    ...parts,
  });
  const problems = Object.entries(results).flatMap(([part, { valid, error }]) => (valid ? [] : [`${part}: ${error}`]));
  if (problems.length > 0)
    throw badRequest('invalid', withoutSecretsOf(view, config, `The automation is not valid. ${problems.join('; ')}`));
}

/** The entity id of the automation that has this name, unless the text is already some automation's own id. */
function namedAutomation(view: HouseView, text: unknown): string | undefined {
  if (typeof text !== 'string' || view.states.has(text) || entityWithId(view, text.trim())) return undefined;
  const isNamed = ({ entity_id, attributes }: LiveState) =>
    entity_id.startsWith('automation.') &&
    !attributes.restored &&
    [String(attributes.friendly_name), entity_id.slice('automation.'.length)].some((name) => fold(name) === fold(text));
  const ids = [...view.states.values()].filter(isNamed).map(({ entity_id }) => entity_id);
  if (ids.length > 1) throw badRequest('ambiguous', 'More than one automation has that name. Use an entity id.', ids);
  return ids[0];
}

/** The automation's own id, also when it is given by its entity id. */
function givenId(view: HouseView, given: unknown): string | undefined {
  if (given === undefined || given === null) return undefined;
  const text = typeof given === 'string' || typeof given === 'number' ? String(given).trim() : '';
  const id = text.startsWith('automation.') ? view.states.get(text)?.attributes.id : text;
  if (typeof id === 'string' && ID.test(id)) return id;
  throw badRequest(
    'invalid',
    'The id must be up to 128 letters, digits, "_" and "-", or the name or entity id of an automation that has one.',
  );
}

function entityWithId(view: HouseView, id: string): string | undefined {
  for (const { entity_id, attributes } of view.states.values()) {
    // One that was taken out of its file leaves a `restored` placeholder, which has nothing to replace.
    if (entity_id.startsWith('automation.') && attributes.id === id && !attributes.restored) return entity_id;
  }
  return undefined;
}

/** The gate judges the loaded automation, and saving overwrites the stored one, so they must be the same one. */
async function requireEditable(view: HouseView, path: string, replaces: string | undefined): Promise<void> {
  const stored = await view.get(path).catch((error: unknown) => {
    if (error instanceof HomeBridgeError && error.reason === 'http_404') return undefined;
    throw error;
  });
  if (replaces && !stored)
    throw badRequest('invalid', `${replaces} is not kept in automations.yaml, so edit it in its own file.`);
  if (stored && !replaces)
    throw badRequest('invalid', 'An automation that is disabled or not loaded has that id. Choose another.');
}

function saveError(view: HouseView, error: unknown, id: string, config: Fields): unknown {
  if (!(error instanceof HomeBridgeError)) return error;
  if (error.code === 'outcome_unknown') return unknownOutcome(`Automation ${id}`, error);
  return new HomeBridgeError(error.code, withoutSecretsOf(view, config, error.message), { reason: error.reason });
}

function readBack(house: LiveHouse, id: string) {
  if (house.stale) {
    throw new HomeBridgeError(
      'outcome_unknown',
      `Automation ${id} was saved, but the connection fell before it could be read back.`,
    );
  }
  const entity_id = entityWithId(house, id);
  const state = house.states.get(entity_id ?? '')?.state;
  if (entity_id && state && state !== 'unavailable')
    return { entity_id, state, loaded: house.definitions.routines.get(entity_id) };
  const message = `Automation ${id} is in automations.yaml, but Home Assistant did not load it. Check its log, and that configuration.yaml includes that file.`;
  throw new HomeBridgeError('call_failed', message, { reason: 'not_loaded' });
}
