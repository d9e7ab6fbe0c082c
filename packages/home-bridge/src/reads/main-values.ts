import { own } from '@three-ws/gate';
import { type Entry, numberOf, textOf } from './entry';
import { label, type Presenter } from './presenter';
import { setpointOf } from './recorder';

/** The one or two values that people ask about, where the state is only a mode. */
export interface MainValues {
  readonly current_temperature?: string;
  readonly current_humidity?: number;
  /** The target of a thermostat or humidifier. */
  readonly set_to?: string;
  readonly temperature?: string;
  readonly humidity?: number;
  readonly brightness_pct?: number;
  /** Of a cover or valve that is partly open. */
  readonly position?: number;
  readonly percentage?: number;
  readonly playing?: string;
  readonly volume_pct?: number;
  readonly latest_version?: string;
}

type Reader = (entry: Entry, show: Presenter) => MainValues;

const withUnit = (value: unknown, unit: unknown): string | undefined =>
  value === undefined ? undefined : label(`${value} ${textOf(unit) ?? ''}`);

function scaled(value: unknown, full: number): number | undefined {
  const number = numberOf(value);
  return number === undefined ? undefined : Math.round((number / full) * 100);
}

const thermostat: Reader = (entry, { view }) => {
  const { attributes } = entry.live;
  const unit = view.config.unit_system.temperature;
  return {
    current_temperature: withUnit(numberOf(attributes.current_temperature), unit),
    set_to: withUnit(setpointOf(entry, attributes), unit),
  };
};

const positioned: Reader = ({ live }) => {
  const position = numberOf(live.attributes.current_position);
  return { position: position === 0 || position === 100 ? undefined : position };
};

const READERS: Readonly<Record<string, Reader>> = {
  climate: thermostat,
  water_heater: thermostat,
  cover: positioned,
  valve: positioned,
  humidifier: ({ live: { attributes } }) => ({
    current_humidity: numberOf(attributes.current_humidity),
    set_to: withUnit(numberOf(attributes.humidity), '%'),
  }),
  weather: ({ live: { attributes } }) => ({
    temperature: withUnit(numberOf(attributes.temperature), attributes.temperature_unit),
    humidity: numberOf(attributes.humidity),
  }),
  light: ({ live }) => ({ brightness_pct: live.state === 'on' ? scaled(live.attributes.brightness, 255) : undefined }),
  fan: ({ live }) => ({ percentage: live.state === 'on' ? numberOf(live.attributes.percentage) : undefined }),
  media_player: (entry, show) => {
    const { media_title, media_artist, volume_level } = entry.live.attributes;
    const playing = [media_title, media_artist].map(textOf).filter(Boolean).join(', ');
    if (entry.live.state !== 'playing' && entry.live.state !== 'paused') return {};
    return { playing: playing ? show.state(entry, label(playing)) : undefined, volume_pct: scaled(volume_level, 1) };
  },
  update: ({ live: { state, attributes } }) => ({
    latest_version: state === 'on' ? withUnit(textOf(attributes.latest_version), '') : undefined,
  }),
};

export function mainValues(show: Presenter, entry: Entry): MainValues | undefined {
  return own(READERS, entry.domain)?.(entry, show);
}
