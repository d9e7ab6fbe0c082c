import type { Fields } from '@three-ws/gate';
import { badRequest } from '../errors';
import type { HouseView } from '../house/view';
import { isFields } from '../json';
import { nearest } from '../names';
import { withoutSecretsOf } from './call-errors';
import { serviceEntry, unknownService } from './prepare-call';

const PARTS = ['trigger', 'condition', 'action'] as const;
const DOTTED_NAME = /^([a-z_\d]+)\.([a-z_\d]+)$/;
/** What stands under these keys is the owner's own data, and names nothing in the house for certain. */
const FREE_FORM: ReadonlySet<string> = new Set(['data', 'event_data', 'variables', 'trigger_variables']);

/** Throws if Home Assistant would reject the automation, or would load it though it could never work. */
export async function checkAutomation(view: HouseView, config: Fields): Promise<void> {
  if (!config.use_blueprint) await checkSyntax(view, config);
  const made = JSON.stringify(config).includes('scene.create');
  checkNames(view, config, made);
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
    throw badRequest('invalid', withoutSecretsOf(config, `The automation is not valid. ${problems.join('; ')}`));
}

function checkNames(view: HouseView, value: unknown, makesScenes: boolean): void {
  if (Array.isArray(value)) for (const item of value) checkNames(view, item, makesScenes);
  if (!isFields(value)) return;
  for (const id of [value.entity_id].flat()) {
    if (typeof id !== 'string' || !DOTTED_NAME.test(id) || view.states.has(id)) continue;
    if (makesScenes && id.startsWith('scene.')) continue;
    throw badRequest('not_found', `The automation names ${id}, which does not exist.`, nearest(id, view.states.keys()));
  }
  const isStep = !('trigger' in value || 'platform' in value);
  const action = isStep ? (value.action ?? value.service) : undefined;
  const [, domain, service] = (typeof action === 'string' && DOTTED_NAME.exec(action)) || [];
  if (domain && service && !serviceEntry(view, domain, service)) throw unknownService(view, { domain, service });
  for (const [key, child] of Object.entries(value)) if (!FREE_FORM.has(key)) checkNames(view, child, makesScenes);
}
