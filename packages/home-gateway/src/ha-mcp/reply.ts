import type { CallToolResult } from '@modelcontextprotocol/client';
import { isFields, type KnownSecrets, parseJson, redact } from '@three-ws/home-bridge';
import { Picture } from '@three-ws/home-tools';
import { shorten } from '@three-ws/names';

/** An answer of ha-mcp, redacted. */
export interface Reply {
  readonly failed: boolean;
  /** Its JSON, else its text. Undefined if it had neither. */
  readonly value: unknown;
  readonly image?: Picture['image'];
}

const LOST_THE_HOUSE = /^(?:CONNECTION_|TIMEOUT_|WEBSOCKET_DISCONNECTED)/;
const TEXT_ENTITY = /\b(?:input_)?text\.\w+/g;

/**
 * Keeps the text and the first image. `structuredContent` only repeats the text. With no house to say which text
 * entities hold passwords (`known` has no `entities`), all of them are taken to.
 */
export function redactedReply(result: CallToolResult, secrets: readonly string[], known?: KnownSecrets): Reply {
  const texts = result.content.flatMap((part) => (part.type === 'text' ? [part.text] : []));
  const values = texts.map((text) => parseJson(text) ?? text);
  const value = redact(values.length > 1 ? values : values[0], {
    ...known,
    values: [...secrets, ...(known?.values ?? [])],
    entities: known?.entities ?? new Set(texts.join().match(TEXT_ENTITY)),
  });
  const image = result.content.find((part) => part.type === 'image');
  return {
    failed: result.isError === true || (isFields(value) && value.success === false),
    value,
    image:
      image && /^image\/[a-z]{3,4}$/.test(image.mimeType) ? { data: image.data, mimeType: image.mimeType } : undefined,
  };
}

/** A reply in the shape that all of our tools answer in. */
export function answer({ failed, value, image }: Reply): object {
  if (failed) return { ok: false, error: 'call_failed', message: failureMessage(value), result: value };
  return image ? new Picture({ result: value }, image) : { result: value };
}

/** ha-mcp reports a write that Home Assistant did not answer as a `partial` success, or as a failure to try again. */
export function writeAnswer(reply: Reply): object {
  const { partial, error } = isFields(reply.value) ? reply.value : { partial: false, error: undefined };
  if (partial !== true && !(isFields(error) && LOST_THE_HOUSE.test(String(error.code)))) return answer(reply);
  const message = 'ha-mcp got no answer from Home Assistant. The call may already have run and must not be sent again.';
  return { ok: false, error: 'outcome_unknown', message };
}

function failureMessage(value: unknown): string {
  const message = isFields(value) && isFields(value.error) ? value.error.message : value;
  return typeof message === 'string' ? shorten(`ha-mcp: ${message}`, 500) : 'ha-mcp reported a failure.';
}
