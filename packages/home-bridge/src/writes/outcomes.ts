import { domainOf, own, type ServiceCall, stateAfter } from '@three-ws/gate';
import type { LiveState } from '../house/view';
import type { TargetOutcome } from './results';
import { TARGET_KEYS } from './targets';

/** What has been seen of one target since the call left. */
export interface Observation {
  readonly before: LiveState | undefined;
  readonly now: LiveState | undefined;
  readonly hasMoved: boolean;
  /** Whether Home Assistant has said that the call is over. */
  readonly answered: boolean;
}

export interface Assessment extends Pick<TargetOutcome, 'outcome' | 'reason'> {
  /** What is worth waiting for: a motor, a routine's next steps, or a device's report. */
  readonly awaits?: 'motion' | 'routine' | 'report';
}

const IN_MOTION: Readonly<Record<string, readonly string[]>> = {
  lock: ['locking', 'unlocking', 'opening'],
  cover: ['opening', 'closing'],
  valve: ['opening', 'closing'],
  alarm_control_panel: ['arming', 'disarming'],
};

/** Fields that say how to act, such as `transition`, and not what state to reach, such as `brightness`. */
const MANNER: ReadonlySet<string> = new Set([...TARGET_KEYS, 'exclude', 'code', 'transition']);
const POSITION_TOLERANCE = 3;
/** Devices differ in the states that these pass through, but one that is already here has nothing to do. */
const GOALS: Readonly<Record<string, readonly string[]>> = {
  'media_player.turn_on': ['on', 'idle', 'playing', 'paused'],
  'media_player.turn_off': ['off'],
  'media_player.media_play': ['playing'],
  'media_player.media_pause': ['paused'],
  'media_player.media_stop': ['idle', 'off'],
  'vacuum.start': ['cleaning'],
  'vacuum.pause': ['paused'],
  'vacuum.return_to_base': ['docked', 'returning'],
  'lawn_mower.start_mowing': ['mowing'],
  'lawn_mower.pause': ['paused'],
  'lawn_mower.dock': ['docked', 'returning'],
};

/** Whether its state is the time of the last attempt, which is set before anyone knows whether that worked. */
export function stateIsLastUse(entityId: string): boolean {
  return /^(?:scene|button|input_button|notify|tts|ai_task)\./.test(entityId);
}

export function isMoving(state: LiveState | undefined): boolean {
  return state !== undefined && (IN_MOTION[domainOf(state.entity_id)]?.includes(state.state) ?? false);
}

/** States in which a call has failed, though Home Assistant answers "success". */
export function isFailedState(state: string | undefined): state is 'jammed' | 'unavailable' {
  return state === 'jammed' || state === 'unavailable';
}

/** Says only what the reported states show. */
export function assess(call: ServiceCall, observation: Observation): Assessment {
  const { before, now, hasMoved } = observation;
  if (!now) return { outcome: 'unknown', reason: 'Home Assistant reports no state for it' };
  if (now.state === 'unavailable') return { outcome: 'failed', reason: 'unavailable' };
  if (startsRoutine(call, before)) return assessRun(call, observation);
  if (isMoving(now)) return { outcome: 'moving', awaits: 'motion' };

  const changed = now !== before;
  const motorised = domainOf(now.entity_id) in IN_MOTION;
  if (now.state === 'jammed') return { outcome: 'failed', reason: 'jammed', awaits: changed ? undefined : 'motion' };
  const arrived = hasArrived(call, now);
  if (arrived === false && hasMoved) return { outcome: 'failed', reason: 'it stopped short, or turned back' };
  // Many covers never say "opening", and only report each new position.
  const crept = now.attributes.current_position !== before?.attributes.current_position;
  if (arrived === false && crept) return { outcome: 'moving', awaits: 'motion' };
  if (changed && arrived !== false) return { outcome: 'done' };
  if (arrived !== false && showsValues(call, now, arrived)) return { outcome: 'already' };
  if (own(GOALS, `${call.domain}.${call.service}`)?.includes(now.state)) return { outcome: 'already' };
  // A list's state only counts its open items, and Home Assistant answers once the list is changed.
  if (call.domain === 'todo' && observation.answered) return { outcome: 'done' };

  const willReport = arrived === false || call.service === 'toggle' || call.service.startsWith('set_');
  // Nothing hangs on a lamp's report, so it is not waited for.
  const awaits = !willReport || now.entity_id.startsWith('light.') ? undefined : motorised ? 'motion' : 'report';
  return { outcome: 'unknown', reason: 'accepted, but its state does not show it yet', awaits };
}

export function startsRoutine({ service }: ServiceCall, before: LiveState | undefined): boolean {
  if (before?.entity_id.startsWith('automation.')) return service === 'trigger';
  if (!before?.entity_id.startsWith('script.')) return false;
  return service === 'toggle' ? before.state === 'off' : service !== 'turn_off' && service !== 'update_entity';
}

function assessRun({ service }: ServiceCall, { before, now, answered }: Observation): Assessment {
  if (now?.attributes.last_triggered === before?.attributes.last_triggered) {
    const { current, max = 1, mode } = before?.attributes ?? {};
    const busy = mode !== 'restart' && Number(current) >= Number(max);
    // `turn_on` does not answer for a busy script until that script's next step.
    if (busy) return { outcome: 'failed', reason: 'already running', awaits: answered ? undefined : 'routine' };
    return answered
      ? { outcome: 'failed', reason: 'it did not start' }
      : { outcome: 'unknown', reason: 'it has not started' };
  }
  // These two answer as soon as the script starts. Other calls answer when it ends.
  const detached = service === 'turn_on' || service === 'toggle';
  const running = detached ? Number(now?.attributes.current) > 0 : !answered;
  return running ? { outcome: 'moving', reason: 'still running', awaits: 'routine' } : { outcome: 'done' };
}

/** Undefined when the call names no state to reach. */
function hasArrived(call: ServiceCall, { entity_id, state, attributes }: LiveState): boolean | undefined {
  const { position } = call.data;
  if (position !== undefined && typeof attributes.current_position === 'number' && Number(position) !== 0) {
    return Math.abs(attributes.current_position - Number(position)) <= POSITION_TOLERANCE;
  }
  // After `lock.open`, many locks show "open" for only a moment.
  if (call.domain === 'lock' && call.service === 'open' && state === 'unlocked') return undefined;
  const wanted = stateAfter(call, entity_id);
  if (wanted === undefined) return undefined;
  return state === wanted || Number(state) === Number(wanted);
}

/** Whether an unchanged entity already shows everything that the call asks for. */
function showsValues(call: ServiceCall, { state, attributes }: LiveState, arrived: boolean | undefined): boolean {
  const asked = Object.entries(call.data).filter(([field]) => !MANNER.has(field));
  if (asked.length === 0) return arrived === true;
  return asked.every(([field, value]) => {
    if (field === 'brightness_pct') return Math.abs(Number(attributes.brightness) - Number(value) * 2.55) <= 1;
    if (field === 'position' && arrived) return true;
    const shown = attributes[field] ?? attributes[`current_${field}`] ?? state;
    return String(shown) === String(value) || (typeof value === 'number' && Number(shown) === value);
  });
}
