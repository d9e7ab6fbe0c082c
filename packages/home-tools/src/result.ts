import type { CallToolResult } from '@modelcontextprotocol/server';
import { abridge, isFields, type Trim } from '@three-ws/home-bridge';

/** The most characters of JSON that any result holds. */
export const RESULT_LIMIT = 50_000;

/** From 1,024 items down to one, each about a third fewer than the last. */
const TRIMS = Array.from({ length: 20 }, (_, step): Trim => {
  const items = Math.floor(1024 * 0.7 ** step);
  return [items * 48, items, Math.max(items, 16)];
});

/** A result that comes with an image, such as a camera's. */
export class Picture {
  constructor(
    readonly body: object,
    /** `data` is base64. */
    readonly image: { readonly data: string; readonly mimeType: string },
  ) {}
}

export interface Answer {
  readonly body: { readonly ok: boolean; readonly [key: string]: unknown };
  readonly image?: Picture['image'];
}

export function answerOf(output: object): Answer {
  if (output instanceof Picture) return { body: { ok: true, ...output.body }, image: output.image };
  return { body: { ok: true, ...output } };
}

/** A refusal is a normal result: clients retry errors, and no retry will change it. */
export function render({ body, image }: Answer, { structured = false } = {}): CallToolResult {
  const { shown, text } = fit(body);
  return {
    content: [{ type: 'text', text }, ...(image ? [{ type: 'image' as const, ...image }] : [])],
    ...(structured && { structuredContent: shown }),
    ...(!body.ok && !body.refused && { isError: true }),
  };
}

/** Shortens rather than fails, since the outcome of a write must always get through. */
function fit(body: Answer['body']): { readonly shown: Answer['body']; readonly text: string } {
  const text = JSON.stringify(body);
  if (text.length <= RESULT_LIMIT) return { shown: body, text };
  const frame = { ok: body.ok, truncated: `Cut to fit ${RESULT_LIMIT} characters. Ask for less to see the rest.` };
  const kept = abridge(body, RESULT_LIMIT - JSON.stringify(frame).length, TRIMS);
  const shown = { ...(isFields(kept) && kept), ...frame };
  return { shown, text: JSON.stringify(shown) };
}
