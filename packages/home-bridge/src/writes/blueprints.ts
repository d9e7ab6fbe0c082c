import type { Fields, Intent } from '@three-ws/gate';
import { isBlueprintPath } from '../connection/surface';
import { badRequest, HomeBridgeError } from '../errors';
import type { HouseView } from '../house/view';
import { isFields } from '../json';
import { withoutSecretsOf } from './call-errors';

/** Home Assistant takes either spelling, and only one. */
const SPELLINGS: Readonly<Record<string, string>> = { trigger: 'triggers', condition: 'conditions', action: 'actions' };

const inPlural = (config: Fields): Fields =>
  Object.fromEntries(
    Object.entries(config).map(([key, value]) => [Object.hasOwn(SPELLINGS, key) ? SPELLINGS[key] : key, value]),
  );

/** The config as Home Assistant will load it: any key beside `use_blueprint` replaces that part of the blueprint. */
export async function withBlueprintExpanded(view: HouseView, domain: string, config: Fields): Promise<Fields> {
  const { use_blueprint: use, ...rest } = config;
  if (!isFields(use) || !view.isAdmin) return config;
  const { path, input = {} } = use;
  if (!isBlueprintPath(path)) throw badRequest('invalid', 'A blueprint\'s path looks like "author/name.yaml".');

  const { substituted_config } = await view
    .query<{ substituted_config: Fields }>({ type: 'blueprint/substitute', domain, path, input })
    .catch((error: unknown) => {
      if (!(error instanceof HomeBridgeError) || error.code !== 'call_failed') throw error;
      throw badRequest('invalid', withoutSecretsOf(view, input, `The blueprint cannot be used: ${error.message}`));
    });
  return { ...inPlural(substituted_config), ...inPlural(rest) };
}

/** The intent as Home Assistant will load it. A blueprint that is not expanded here is refused as unreadable. */
export async function asLoaded(view: HouseView, intent: Intent): Promise<Intent> {
  if (!('config' in intent) || intent.kind === 'scene' || !isFields(intent.config)) return intent;
  return { ...intent, config: await withBlueprintExpanded(view, intent.kind, intent.config) };
}
