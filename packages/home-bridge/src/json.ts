import { badRequest } from './errors';

export { isFields } from '@three-ws/gate';

/** The parsed text, or undefined if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Home Assistant drops the socket, with every other call on it, over half an emoji such as "\ud83d". */
export function checkWholeCharacters(stringified: string): void {
  // `JSON.stringify` escapes a surrogate only when it has no partner.
  const half = stringified.includes('\\ud') && /\\ud[89a-f]\w\w/.exec(stringified.replaceAll('\\\\', ''))?.[0];
  if (half) throw badRequest('invalid', `The request holds half of a character (${half}), such as a cut emoji.`);
}
