import type { Fields } from '../facts';
import { isFields, listOf } from '../values';

/** In Home Assistant's order: the first key present decides what a step is. */
const STEP_KEYS =
  `delay wait_template condition and or not event device_id scene repeat choose wait_for_trigger variables if
  action service service_template stop parallel sequence set_conversation_response`.split(/\s+/);

export const stepKind = (step: unknown): string | undefined =>
  isFields(step) ? STEP_KEYS.find((key) => key in step) : undefined;

/** Every spelling is read, so that a definition cannot show one list to the gate and another to the house. */
const under = (config: Fields, ...keys: string[]) => keys.flatMap((key) => listOf(config[key]));

export const stepsOf = (config: Fields) => under(config, 'sequence', 'actions', 'action');
export const conditionsOf = (config: Fields) => under(config, 'conditions', 'condition');
export const triggersOf = (config: Fields) => under(config, 'triggers', 'trigger');

/** False for a definition with no steps to read, such as a blueprint that was not expanded. */
export function isReadable(config: unknown): config is Fields {
  return (
    isFields(config) && !('use_blueprint' in config) && ['sequence', 'actions', 'action'].some((key) => key in config)
  );
}

const SECONDS: Fields = { days: 86_400, hours: 3_600, minutes: 60, seconds: 1, milliseconds: 0.001 };

/** The length of a delay that is written as 90, "01:30", "00:01:30" or `{minutes: 1}`. Null if it is not plain. */
export function secondsOf(period: unknown): number | null {
  const parts = isFields(period)
    ? Object.entries(period).map(([unit, count]) => plainNumber(count) * Number(SECONDS[unit]))
    : typeof period === 'string' && period.includes(':')
      ? period.split(':').map((count, at) => plainNumber(count) * 60 ** (2 - at))
      : [plainNumber(period)];
  const total = parts.reduce((sum, part) => sum + part, 0);
  return total >= 0 ? total : null;
}

const plainNumber = (value: unknown) => (typeof value === 'object' || value === '' ? Number.NaN : Number(value));
