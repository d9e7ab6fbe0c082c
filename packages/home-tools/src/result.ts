import type { CallToolResult } from '@modelcontextprotocol/server';

/** The most characters of JSON that any result holds. */
export const RESULT_LIMIT = 50_000;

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
export function render({ body, image }: Answer): CallToolResult {
  const content: CallToolResult['content'] = [{ type: 'text', text: fit(body) }];
  if (image) content.push({ type: 'image', ...image });
  return body.ok || body.refused ? { content } : { content, isError: true };
}

/** Shortens rather than fails, since the outcome of a write must always get through. */
function fit(body: Answer['body']): string {
  let text = JSON.stringify(body);
  const truncated = `Cut to fit ${RESULT_LIMIT} characters. Ask for less to see the rest.`;
  for (let width = 1024; text.length > RESULT_LIMIT; width = Math.floor(width * 0.7)) {
    text = JSON.stringify({ ok: body.ok, ...(width > 0 && clipFields(body, width)), truncated });
  }
  return text;
}

function clip(value: unknown, width: number): unknown {
  if (typeof value === 'string') return value.length > width * 48 ? `${value.slice(0, width * 48)}…` : value;
  if (Array.isArray(value)) return value.slice(0, width).map((item) => clip(item, width));
  return typeof value === 'object' && value !== null ? clipFields(value, width) : value;
}

function clipFields(fields: object, width: number): object {
  const kept = Object.entries(fields).slice(0, Math.max(width, 16));
  return Object.fromEntries(kept.map(([key, value]) => [key.slice(0, 200), clip(value, width)]));
}
