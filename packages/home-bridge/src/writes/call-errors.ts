import { describedFields, explain, type ServiceCall } from '@three-ws/gate';
import { nearest, shorten } from '@three-ws/names';
import { HomeBridgeError } from '../errors';
import type { HouseView } from '../house/view';
import { isFields } from '../json';
import { redact } from '../redaction';
import { onlySecures } from './judge-then-send';
import { serviceEntry } from './prepare-call';
import { TARGET_KEYS } from './targets';

const MAX_MESSAGE = 500;
const MAX_FIELDS_NAMED = 15;
/** Such as `<LightServiceArgument.BRIGHTNESS: 'brightness'>`. */
const PYTHON_ENUM = /<\w{1,80}\.\w{1,80}: ('\w{1,80}')>/g;

export function wantsCode({ cause }: HomeBridgeError): boolean {
  return isFields(cause) && /(?:^|_)code(?:_|$)/.test(String(cause.translation_key));
}

/** Home Assistant's own words, which can echo the request or any step that it led to, without their secrets. */
export function tellError(view: HouseView, call: ServiceCall, { message }: HomeBridgeError): string {
  const intent = { kind: 'call', ...call } as const;
  // A lock that fails must be reported at once, and following the call through the house can take a while.
  const { steps } = explain(view.stale || onlySecures(intent) ? undefined : view.house, intent);
  return withoutSecretsOf(view, [call.data, steps], message);
}

/** Redacting a message together with what it may quote removes whatever that marks as secret. */
export function withoutSecretsOf({ secrets }: HouseView, quoted: unknown, message: string): string {
  return shorten(redact({ quoted, message: message.replace(PYTHON_ENUM, '$1') }, secrets.known).message, MAX_MESSAGE);
}

/** The error to throw for a call that was not sent, not answered or turned down. */
export function callError(view: HouseView, call: ServiceCall, error: HomeBridgeError): HomeBridgeError {
  const { code, reason } = error;
  const name = `${call.domain}.${call.service}`;
  if (code === 'outcome_unknown') return unknownOutcome(name, error);
  if (code !== 'call_failed') return error;
  const candidates = reason === 'invalid_format' ? likelyFields(view, call) : [];
  const hint = candidates.length > 0 ? ` Fields that it takes: ${candidates.join(', ')}.` : '';
  const message = `${name} failed: ${tellError(view, call, error).replace(/\.?$/, '.')}${hint}`;
  return new HomeBridgeError(code, message, { reason, candidates: hint ? candidates : undefined });
}

function unknownOutcome(action: string, cause: HomeBridgeError): HomeBridgeError {
  const message = `${action} was sent and may have run. Read the state instead of sending it again. ${cause.message}`;
  return new HomeBridgeError('outcome_unknown', message, { reason: cause.reason, cause });
}

/** Descriptions leave out fields that services accept, so they only explain a refusal and never cause one. */
function likelyFields(view: HouseView, { domain, service, data }: ServiceCall): string[] {
  const described = Object.keys(describedFields(serviceEntry(view, domain, service)));
  const known = new Set<string>([...described, ...TARGET_KEYS]);
  const strangers = Object.keys(data).filter((field) => !known.has(field));
  const near = new Set(strangers.slice(0, MAX_FIELDS_NAMED).flatMap((field) => nearest(field, known)));
  return [...(near.size > 0 || strangers.length === 0 ? near : described)].slice(0, MAX_FIELDS_NAMED);
}
