import type { Fields } from '../facts';
import { LIMITS } from '../limits';
import { type Condition, readsOf, uncertain } from '../templates/logic';
import type { Reader } from '../templates/reader';
import { NO_READS, type Reads, textsIn, union } from '../templates/reads';
import { isTemplate } from '../templates/syntax';
import { boundValue, templateCondition } from '../templates/template';
import type { Bound } from '../templates/view';
import { ANYTHING, fieldsOf, isFields, listOf, overlay } from '../values';
import { readCondition } from './condition';
import { deviceCall } from './device-action';
import { readTriggers, type Trigger } from './trigger';
import { namedIn } from './watching';

export type Assignments = readonly (readonly [name: string, value: Bound])[];

export interface Branch {
  readonly condition: Condition;
  readonly steps: readonly Step[];
}

type Action =
  | { readonly kind: 'call'; readonly action: Bound; readonly data: Bound; readonly written: Written }
  | { readonly kind: 'event'; readonly type: string; readonly data: Bound; readonly written: Fields }
  | { readonly kind: 'assign'; readonly values: Assignments }
  | { readonly kind: 'check'; readonly condition: Condition }
  /** `decides`: the routine asks how it ended. `lapses`: a change can make it time out, and the routine goes on. */
  | { readonly kind: 'wait'; readonly decides: boolean; readonly lapses: boolean }
  /** The first branch whose condition holds runs. A plain block is one branch with no condition. */
  | { readonly kind: 'choose'; readonly branches: readonly Branch[] }
  | { readonly kind: 'repeat'; readonly items: Bound; readonly control: Reads; readonly steps: readonly Step[] }
  | { readonly kind: 'parallel'; readonly branches: readonly (readonly Step[])[] }
  | { readonly kind: 'stop' | 'unreadable' | 'too deep' };

interface Written {
  readonly action: string;
  readonly data: Fields;
  readonly templated: boolean;
}

/** What a step and those nested in it depend on and leave behind. */
interface Traits {
  readonly reads: Reads;
  readonly assigns: readonly string[];
  readonly stops: boolean;
  /** It has a wait that time alone does not end. */
  readonly holds: boolean;
  /** It has a delay or timeout that a template works out. */
  readonly stretches: boolean;
  /** It may start a script that it does not name. */
  readonly dispatches: boolean;
  readonly waits: readonly Trigger[];
}

export type Step = Action & Traits;

const ALWAYS: Condition = { kind: 'all', parts: [] };

/** In Home Assistant's order: the first key present decides what a step is. */
const KEYS = `delay wait_template condition and or not event device_id scene repeat choose wait_for_trigger variables if
  action service service_template stop parallel sequence set_conversation_response`.split(/\s+/);

export const isStep = (config: unknown): boolean => isFields(config) && KEYS.some((key) => key in config);

export function readSteps(config: unknown, reader: Reader, depth = 0): Step[] {
  return listOf(config).flatMap((item) => readStep(item, reader, depth));
}

export const assignments = (variables: unknown): Assignments =>
  Object.entries(fieldsOf(variables)).map(([name, value]) => [name, boundValue(value)]);

export const checkStep = (condition: Condition): Step =>
  step({ kind: 'check', condition }, { reads: readsOf(condition) });

function step(action: Action, own: Partial<Traits> = {}, nested: readonly Step[] = []): Step {
  const {
    reads = NO_READS,
    assigns = [],
    stops = false,
    holds = false,
    stretches = false,
    dispatches = false,
    waits = [],
  } = own;
  return {
    ...action,
    reads: union([reads, ...nested.map((inner) => inner.reads)]),
    assigns: [...new Set([...assigns, ...nested.flatMap((inner) => inner.assigns)])],
    stops: stops || nested.some((inner) => inner.stops),
    holds: holds || nested.some((inner) => inner.holds),
    stretches: stretches || nested.some((inner) => inner.stretches),
    dispatches: dispatches || nested.some((inner) => inner.dispatches),
    waits: [...waits, ...nested.flatMap((inner) => inner.waits)],
  };
}

function choose(branches: readonly Branch[]): Step {
  const reads = union(branches.map((branch) => readsOf(branch.condition)));
  return step(
    { kind: 'choose', branches },
    { reads },
    branches.flatMap((branch) => branch.steps),
  );
}

function readStep(config: unknown, reader: Reader, depth: number): Step[] {
  if (depth > LIMITS.nesting) return [step({ kind: 'too deep' })];
  if (!isFields(config)) return [step({ kind: 'unreadable' })];
  if (config.enabled === false) return [];
  const key = KEYS.find((candidate) => candidate in config);
  const steps = readEnabled(key, config, reader, depth);
  // Such a step may or may not take effect. A condition deals with that itself.
  const optional = 'continue_on_error' in config || (config.enabled !== undefined && config.enabled !== true);
  if (!optional) return steps;
  const condition = uncertain(reader.inTemplates(config.enabled));
  return steps.map((inner) =>
    inner.kind === 'check' ? checkStep(uncertain(inner.reads)) : optionally(inner, condition),
  );
}

/** A wait holds up what follows it, so it stays in its sequence. */
const optionally = (inner: Step, condition: Condition): Step =>
  inner.kind === 'wait' ? inner : choose([{ condition, steps: [inner] }]);

function readEnabled(key: string | undefined, config: Fields, reader: Reader, depth: number): Step[] {
  const nested = (steps: unknown) => readSteps(steps, reader, depth + 1);
  const branch = (conditions: unknown, steps: unknown): Branch => ({
    condition: readCondition(listOf(conditions), reader),
    steps: nested(steps),
  });
  switch (key) {
    case 'delay':
    case 'wait_template':
    case 'wait_for_trigger':
      return readWait(config, reader);
    case 'condition':
    case 'and':
    case 'or':
    case 'not':
      return [checkStep(readCondition(config, reader))];
    case 'event': {
      const written = { ...fieldsOf(config.event_data), ...fieldsOf(config.event_data_template) };
      const data = layered([config.event_data, config.event_data_template]);
      return [
        step({ kind: 'event', type: String(config.event), data, written }, { reads: reader.inTemplates(config) }),
      ];
    }
    case 'device_id':
      return readCall(deviceCall(config), reader);
    case 'scene':
      return readCall({ action: 'scene.turn_on', entity_id: config.scene }, reader);
    case 'action':
    case 'service':
    case 'service_template':
      return readCall(config, reader);
    case 'repeat': {
      const { sequence, for_each, ...control } = fieldsOf(config.repeat);
      const steps = nested(sequence);
      const reads = union([
        reader.inTemplates([for_each, control.count]),
        readsOf(readCondition([...listOf(control.while), ...listOf(control.until)], reader)),
      ]);
      const holds = 'while' in control || 'until' in control;
      const items = boundValue(for_each ?? ANYTHING);
      return [step({ kind: 'repeat', items, control: reads, steps }, { reads, holds }, steps)];
    }
    case 'choose': {
      const options = listOf(config.choose).map(fieldsOf);
      return [
        choose([...options.map((option) => branch(option.conditions, option.sequence)), branch([], config.default)]),
      ];
    }
    case 'if':
      return [choose([branch(config.if, config.then), branch([], config.else)])];
    case 'sequence':
      return [choose([{ condition: ALWAYS, steps: nested(config.sequence) }])];
    case 'parallel': {
      const branches = listOf(config.parallel).map(nested);
      return [step({ kind: 'parallel', branches }, {}, branches.flat())];
    }
    case 'variables':
      return [assign(assignments(config.variables))];
    case 'stop':
      return [step({ kind: 'stop' }, { stops: true, reads: reader.inCode(String(config.response_variable ?? '')) })];
    case 'set_conversation_response':
      return [];
    default:
      return [step({ kind: 'unreadable' })];
  }
}

const assign = (values: Assignments): Step =>
  step({ kind: 'assign', values }, { assigns: values.map(([name]) => name) });

const forget = (names: readonly unknown[]): Step => assign(names.map((name) => [String(name), () => ANYTHING]));

function readWait(config: Fields, reader: Reader): Step[] {
  const waitsFor = (onChange: Condition, armed = onChange): Trigger => ({
    id: '',
    kind: 'wait',
    onChange,
    armed,
    entities: [],
    variables: {},
  });
  const endsAnyway = 'timeout' in config && config.continue_on_timeout !== false;
  const triggers = [
    ...readTriggers(config.wait_for_trigger, reader),
    waitsFor(templateCondition(config.wait_template, reader), endsAnyway ? uncertain() : undefined),
    waitsFor(uncertain(reader.inTemplates([config.delay, config.timeout]))),
  ];
  const reads = union(triggers.map((trigger) => readsOf(trigger.onChange)));
  const assigned = triggers.flatMap((trigger) => Object.keys(trigger.variables));
  const decides = reader.asksHowWaitsEnd && !('delay' in config);
  const lasts = listOf(config.wait_for_trigger).some((trigger) => 'for' in fieldsOf(trigger));
  const lapses = endsAnyway && ('wait_template' in config || lasts);
  const stretches = [...textsIn([config.delay, config.timeout])].some(isTemplate);
  const holds = !endsAnyway && !('delay' in config);
  return [
    step({ kind: 'wait', decides, lapses }, { reads, holds, stretches, assigns: ['wait'], waits: triggers }),
    forget(assigned),
  ];
}

/** Later layers win, key by key. */
function layered(layers: readonly unknown[]): Bound {
  const bounds = layers.filter((layer) => layer !== undefined).map((layer) => boundValue(layer));
  return (view) => bounds.reduce<unknown>((data, layer) => overlay(data, layer(view)), {});
}

function dispatches(action: string, layers: readonly unknown[]): boolean {
  if (isTemplate(action)) return action.includes('script.');
  const isNamed = (layer: unknown) =>
    !isTemplate(layer) && Object.entries(fieldsOf(layer)).every(([key, value]) => !isUnnamedTarget(key, value));
  return /^script\.(?:turn_on|toggle)$/i.test(action) && !layers.every(isNamed);
}

const isUnnamedTarget = (key: string, value: unknown) =>
  key === 'entity_id' ? listOf(value).some(isTemplate) : key.endsWith('_id');

function readCall(config: Fields, reader: Reader): Step[] {
  const action = config.action ?? config.service ?? config.service_template;
  const aim = [config.target, 'entity_id' in config ? { entity_id: config.entity_id } : undefined];
  const layers = [config.data, config.data_template, ...aim];
  const written = {
    action: String(action),
    data: { ...fieldsOf(config.data), ...fieldsOf(config.data_template) },
    templated: [...textsIn([action, layers])].some(isTemplate),
  };
  const call = step(
    { kind: 'call', action: boundValue(action), data: layered(layers), written },
    { reads: reader.inTemplates([action, layers]), dispatches: dispatches(written.action, layers) },
  );
  if (!('response_variable' in config)) return [call];
  // What follows may depend on the response, and so on the entities or the script that gave it.
  return [call, forget([config.response_variable]), checkStep(uncertain(namedIn([action, layers])))];
}
