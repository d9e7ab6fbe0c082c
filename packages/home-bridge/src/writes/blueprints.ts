import type { Fields, Intent } from '@three-ws/gate';
import { isBlueprintPath } from '../connection/surface';
import { badRequest, HomeBridgeError } from '../errors';
import type { HouseView } from '../house/view';
import { isFields } from '../json';
import { withoutSecretsOf } from './call-errors';

/** Any other key beside `use_blueprint` would replace a part of the blueprint. */
const BESIDE_A_BLUEPRINT = /^(?:id|alias|description|icon|mode|max|initial_state|trace)$/;

/** The intent as Home Assistant will load it. A blueprint that is not expanded here is refused as unreadable. */
export async function withBlueprintExpanded(view: HouseView, intent: Intent): Promise<Intent> {
  if (!('config' in intent) || intent.kind === 'scene' || !isFields(intent.config) || !view.isAdmin) return intent;
  const { use_blueprint: use, ...rest } = intent.config;
  if (!isFields(use) || !Object.keys(rest).every((key) => BESIDE_A_BLUEPRINT.test(key))) return intent;
  const { path, input = {} } = use;
  if (!isBlueprintPath(path)) throw badRequest('invalid', 'A blueprint\'s path looks like "author/name.yaml".');

  const { substituted_config } = await view
    .query<{ substituted_config: Fields }>({ type: 'blueprint/substitute', domain: intent.kind, path, input })
    .catch((error: unknown) => {
      if (!(error instanceof HomeBridgeError) || error.code !== 'call_failed') throw error;
      throw badRequest('invalid', withoutSecretsOf(view, input, `The blueprint cannot be used: ${error.message}`));
    });
  return { ...intent, config: { ...substituted_config, ...rest } };
}
