import { domainOf, own } from '@three-ws/gate';
import { cleanName } from '@three-ws/names';
import { isFields } from '../../json';
import { childrenOf } from '../json-parts';

const ON_OR_OFF = ['on', 'off'];
const MOVING = ['open', 'closed', 'opening', 'closing'];
/** The domains whose states Home Assistant fixes. Its pages show a door sensor as "Open", and its state is "on". */
const STATES: Readonly<Record<string, readonly string[]>> = {
  binary_sensor: ON_OR_OFF,
  input_boolean: ON_OR_OFF,
  light: ON_OR_OFF,
  switch: ON_OR_OFF,
  fan: ON_OR_OFF,
  schedule: ON_OR_OFF,
  cover: MOVING,
  valve: MOVING,
  lock: ['locked', 'unlocked', 'locking', 'unlocking', 'open', 'opening', 'jammed'],
  timer: ['active', 'paused', 'idle'],
  sun: ['above_horizon', 'below_horizon'],
};
/** Any entity can be these. A condition may also name a helper that holds the state. */
const ALWAYS_POSSIBLE = /^(?:unavailable|unknown|\*)$|\./;
const MOST_TOLD = 3;

function slipsIn(part: unknown): string[] {
  const inner = childrenOf(part).flatMap(([, child]) => slipsIn(child));
  if (!isFields(part) || 'attribute' in part || (part.trigger ?? part.platform ?? part.condition) !== 'state')
    return inner;
  const wanted = [part.from, part.to, part.state].flat().filter((state) => typeof state === 'string');
  const ids = [part.entity_id].flat().map(String);
  // With several entities, each state need only fit one of them.
  const possible = ids.map((id) => own(STATES, domainOf(id)));
  return wanted
    .filter((state) => !ALWAYS_POSSIBLE.test(state) && possible.every((states) => states && !states.includes(state)))
    .map((state) => `${cleanName(String(ids[0]))} is never "${cleanName(state)}", only ${possible[0]?.join(', ')}.`);
}

/** Home Assistant loads a trigger that waits for a cover to be "on", and it never fires. */
export function impossibleStates(before: unknown, after: unknown): string[] {
  const known = new Set(slipsIn(before));
  return [...new Set(slipsIn(after))].filter((slip) => !known.has(slip)).slice(0, MOST_TOLD);
}
