import { isDeepStrictEqual } from 'node:util';
import { type Fields, own } from '@three-ws/gate';
import { badRequest } from '../../errors';
import { isFields } from '../../json';
import { fieldsOf } from '../../reads/entry';
import { withBlueprintExpanded } from '../../writes/blueprints';
import type { Draft } from '../draft';
import type { Thing } from '../editor';
import { dueTime } from '../waiting-id';
import { unless, type Workshop } from '../workshop';
import { withIds } from './step-names';

/** Each part that Home Assistant can validate without saving, with the keys under which it may be stored. */
const PARTS = {
  automation: {
    triggers: ['triggers', 'trigger'],
    conditions: ['conditions', 'condition'],
    actions: ['actions', 'action'],
  },
  script: { actions: ['sequence'] },
} as const;

const SLIPS = { name: 'Its name is "alias".', enabled: 'Turn it on or off with call_service.' };

type Validation = Record<string, { valid: boolean; error: string | null }>;

export async function requireValid({ shop }: Draft, parts: Fields): Promise<void> {
  const results = await shop.house.query<Validation>({ type: 'validate_config', ...parts });
  const problems = Object.entries(results).flatMap(([part, { valid, error }]) => (valid ? [] : [`${part}: ${error}`]));
  if (problems.length > 0) throw badRequest('invalid', `It is not valid. ${problems.join('; ')}`);
}

/** Has Home Assistant compile templates, which reads nothing. */
export async function requireCompiling({ house }: Workshop, templates: readonly string[]): Promise<void> {
  if (templates.length === 0) return;
  const conditions = templates.map((value_template) => ({ condition: 'template', value_template }));
  const { error } = (await house.query<Validation>({ type: 'validate_config', conditions })).conditions ?? {};
  if (error) throw badRequest('invalid', error.replace(/ (?:at|for dictionary value @) .*/, ''));
}

async function withBlueprintPath(draft: Draft, config: Fields): Promise<Fields> {
  const use = fieldsOf(config.use_blueprint);
  if (typeof use.path !== 'string' || /\.ya?ml$/.test(use.path)) return config;
  return { ...config, use_blueprint: { ...use, path: (await draft.find('blueprint', use.path)).id } };
}

/** Only the blueprint says which of its inputs take entities. */
async function withInputIds(draft: Draft, domain: string, config: Fields, before: Fields | null): Promise<Fields> {
  const use = fieldsOf(config.use_blueprint);
  if (!isFields(use.input) || isDeepStrictEqual(use, before?.use_blueprint)) return config;
  const listed = await unless(['not_forwarded'], draft.shop.house.query<Fields>({ type: 'blueprint/list', domain }));
  const { input } = fieldsOf(fieldsOf(own(listed ?? {}, String(use.path))).metadata);
  const sections = Object.values(fieldsOf(input)).map((section) => fieldsOf(fieldsOf(section).input));
  const described: Fields = Object.assign({}, input, ...sections);
  const stored = fieldsOf(fieldsOf(before?.use_blueprint).input);
  const entries = Object.entries(use.input).map(([name, value]) => {
    const { entity } = fieldsOf(fieldsOf(own(described, name)).selector);
    if (!isFields(entity)) return [name, value];
    const domains = [entity, entity.filter]
      .flat()
      .flatMap((filter) => fieldsOf(filter).domain ?? [])
      .map(String);
    const isKept = (item: unknown) => typeof item !== 'string' || item === '' || [stored[name]].flat().includes(item);
    const idOf = (item: unknown) => (isKept(item) ? item : draft.entityId(String(item), domains));
    return [name, Array.isArray(value) ? value.map(idOf) : idOf(value)];
  });
  return { ...config, use_blueprint: { ...use, input: Object.fromEntries(entries) } };
}

/** Home Assistant takes `trigger` for `triggers`, but not both, so a new spelling takes the old one's place. */
function inOneSpelling(config: Fields, before: Fields | null): Fields {
  const outdated = Object.values(PARTS.automation).flatMap((keys) =>
    keys.every((key) => key in config)
      ? keys.filter((key) => before && isDeepStrictEqual(config[key], before[key]))
      : [],
  );
  return Object.fromEntries(Object.entries(config).filter(([key]) => !outdated.some((old) => old === key)));
}

export async function checkedRoutine(
  draft: Draft,
  kind: keyof typeof PARTS,
  asked: Fields,
  thing: Thing,
  before: Fields | null,
): Promise<Fields> {
  if (before && dueTime(thing.id))
    throw badRequest('invalid', 'A waiting call cannot be changed. Delete it, and make another.');
  const [slip, advice] = Object.entries(SLIPS).find(([key]) => key in asked && !(before && key in before)) ?? [];
  if (slip) throw badRequest('invalid', `It has no key "${slip}". ${advice}`);
  const named = await withInputIds(draft, kind, await withBlueprintPath(draft, inOneSpelling(asked, before)), before);
  const config = withIds(draft, named, { before, itself: thing.entityId });
  const keys: string[] = Object.values(PARTS[kind]).flat();
  const overriding = keys.find(
    (key) => config.use_blueprint && key in config && !(before?.use_blueprint && key in before),
  );
  if (overriding) {
    const message = `It comes from a blueprint, which "${overriding}" would override. Change use_blueprint.input, or set use_blueprint to null to detach it.`;
    throw badRequest('invalid', message);
  }
  const loaded = await withBlueprintExpanded(draft.shop.house, kind, config);
  const parts = Object.entries(PARTS[kind]).map(([part, [key, old = key]]) => [part, loaded[key] ?? loaded[old]]);
  if (parts.some(([part, value]) => value === undefined && part !== 'conditions')) {
    throw badRequest(
      'invalid',
      kind === 'script' ? 'A script needs "sequence".' : 'An automation needs "triggers" and "actions".',
    );
  }
  await requireValid(draft, Object.fromEntries(parts));
  return config;
}
