import type { Fields, ServiceCall } from '@three-ws/gate';
import { type HouseView, isFields } from '@three-ws/home-bridge';
import { ToolError } from '@three-ws/home-tools';
import * as z from 'zod';
import { flag, type InnerCall, jsonObject, parseInner, pathSegment } from './inner-call';
import { type Step, serviceStep, type Write } from './steps';

type Kind = 'automation' | 'script' | 'scene';

const SAVING = {
  config: jsonObject.optional(),
  config_hash: z.string().optional(),
  category: z.string().optional(),
  wait: flag.optional(),
  take_control_of_blueprint: z.literal(false).optional(),
  MandatoryBPS: flag.optional(),
  BestPracticeKey: z.string().optional(),
};

/** ha-mcp strips the domain more than once, so a further dot could name some other entity than the one judged. */
const keyOf = (kind: Kind) =>
  pathSegment
    .transform((id) => id.replace(`${kind}.`, ''))
    .refine((key) => !key.includes('.'), `must be the ${kind}'s id or entity id`);

export function setAutomation(call: InnerCall, view?: HouseView): Write {
  const args = parseInner(call, {
    ...SAVING,
    identifier: pathSegment.optional(),
    enabled: flag.optional(),
    run_actions: flag.optional(),
  });
  const { identifier, enabled, config } = args;
  const entity = identifier?.startsWith('automation.')
    ? identifier.toLowerCase()
    : storedAs(view, 'automation', identifier);
  const services = [
    ...(enabled === undefined ? [] : [enabled ? 'turn_on' : 'turn_off']),
    ...(args.run_actions ? ['trigger'] : []),
  ];
  const calls = (entity_id: string) =>
    services.map((service) => ({ domain: 'automation', service, data: { entity_id } }));
  if (!config) return operate(calls(entity ?? `automation.${identifier}`), 'identifier with enabled or run_actions');

  const saving = save('automation', { name: call.name, args }, withCanonicalKeys(config, ROOT_KEYS), entity);
  return { steps: [saving], sideEffects: entity ? calls(entity).map((effect) => ({ kind: 'call', ...effect })) : [] };
}

export function setScript(call: InnerCall, view?: HouseView): Write {
  const { run, variables, ...args } = parseInner(call, {
    ...SAVING,
    script_id: keyOf('script'),
    run: z.enum(['start', 'stop']).optional(),
    variables: jsonObject.optional(),
  });
  const entity = knownAs(view, 'script', args.script_id);
  if (args.config && !run && !variables)
    return { steps: [save('script', { name: call.name, args }, args.config, entity)] };

  const data = { entity_id: entity ?? `script.${args.script_id}`, ...(variables && { variables }) };
  const running = { domain: 'script', service: run === 'start' ? 'turn_on' : 'turn_off', data };
  return operate(run && !args.config ? [running] : [], 'run');
}

export function setScene(call: InnerCall, view?: HouseView): Write {
  const args = parseInner(call, { ...SAVING, scene_id: keyOf('scene'), activate: flag.optional() });
  const entity = knownAs(view, 'scene', args.scene_id);
  const activation = { domain: 'scene', service: 'turn_on', data: { entity_id: entity ?? `scene.${args.scene_id}` } };
  if (!args.config) return operate(args.activate ? [activation] : [], 'activate');

  // Home Assistant would file the scene under an inner id, in the place of another.
  const { id: _, ...config } = args.config;
  return { steps: [save('scene', { name: call.name, args }, config, entity)] };
}

/** A definition is judged as if it ran, which covers running it straight after the save. */
function save(kind: Kind, { name, args }: InnerCall, given: Fields, replaces: string | undefined): Step {
  const { category, ...config } = given;
  return { intent: { kind, config, replaces }, forward: () => ({ name, args: { category, ...args, config } }) };
}

function operate(calls: readonly ServiceCall[], alternative: string): Write {
  if (calls.length === 0) throw new ToolError('invalid_arguments', `Give either config, or ${alternative}.`);
  return { steps: calls.map((call) => serviceStep(call)) };
}

/** The entity whose definition is stored under this key. */
function storedAs(view: HouseView | undefined, kind: Kind, key: string | undefined): string | undefined {
  if (!view || key === undefined) return undefined;
  const entries = [...view.entities.values()];
  return entries.find(({ entity_id, unique_id }) => unique_id === key && entity_id.startsWith(`${kind}.`))?.entity_id;
}

/** For scripts and scenes, ha-mcp tries the key as an entity's name first. */
function knownAs(view: HouseView | undefined, kind: Kind, key: string): string | undefined {
  const named = `${kind}.${key.toLowerCase()}`;
  if (view?.entities.has(named)) return named;
  return storedAs(view, kind, key) ?? (view?.states.has(named) ? named : undefined);
}

const NESTED_KEYS = new Map([['sequences', 'sequence']]);
const ROOT_KEYS = new Map([
  ...NESTED_KEYS,
  ['trigger', 'triggers'],
  ['condition', 'conditions'],
  ['action', 'actions'],
]);

/** Respells keys as ha-mcp's `_normalize_automation_config` will, so that the gate reads what is stored. */
function withCanonicalKeys(config: Fields, spellings: ReadonlyMap<string, string>): Fields {
  const nested = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(nested);
    return isFields(value) ? withCanonicalKeys(value, NESTED_KEYS) : value;
  };
  const entries = Object.entries(config).flatMap(([key, value]) => {
    const canonical = spellings.get(key) ?? key;
    if (canonical !== key && Object.hasOwn(config, canonical)) return [];
    return [[canonical, key === 'variables' || key === 'trigger_variables' ? value : nested(value)]];
  });
  return Object.fromEntries(entries);
}
