import { SettingsError } from './settings-error';
import { unquote } from './text';

export type ProxyHeaders = Readonly<Record<string, string>>;

const NAME = /^[A-Za-z][\w-]{0,63}$/;
const VALUE = /^[!-~](?:[ -~]*[!-~])?$/;
const OUR_OWN = /^(?:host|connection|upgrade|accept|transfer-encoding|content-.+|sec-websocket-.+|mcp-.+)$/i;
const MAX_LENGTH = 8192;
const EXAMPLE = 'CF-Access-Client-Id: abc, CF-Access-Client-Secret: xyz';

/** A comma or semicolon starts a header only before `Name: `, since a cookie holds them too: `Cookie: a=1; b=2`. */
const NEXT_HEADER = /[\r\n]+|\\n|[,;](?= *["']?[A-Za-z][\w-]*["']?:(?!\/\/))/;
const NEXT_ASSIGNMENT = /[\r\n]+|\\n|[,;](?= *[A-Za-z][\w-]*=)/;

/** Extra headers for a proxy: `Name: value` or `Name=value`, apart by lines or commas, or a JSON object. */
export function parseHeaders(text: string): ProxyHeaders {
  if (text.length > MAX_LENGTH) throw new SettingsError([`is longer than the limit of ${MAX_LENGTH} characters.`]);
  const entries = text.trimStart().startsWith('{') ? jsonEntries(text) : typedEntries(text);
  const problems = entries.flatMap(([name, value], at) => {
    const isRepeat = entries.slice(0, at).some(([earlier]) => earlier.toLowerCase() === name.toLowerCase());
    // Neither is quoted: with a colon missing, the name is the secret.
    const problem = headerProblem(name, value) ?? (isRepeat ? 'repeats an earlier one.' : undefined);
    return problem ? `header ${at + 1} ${problem}` : [];
  });
  if (problems.length > 0) throw new SettingsError(problems);
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
}

/** Why a header cannot be sent, as the end of a sentence. */
export function headerProblem(name: string, value: unknown): string | undefined {
  if (!NAME.test(name) || typeof value !== 'string' || value === '') return `needs a name and a value: ${EXAMPLE}.`;
  if (/^authorization$/i.test(name)) return 'is Authorization, which carries the token. Have the proxy read another.';
  if (OUR_OWN.test(name)) return 'is one that the connection sets itself.';
  if (/^\$\{.*\}$/.test(value)) return 'holds a variable that was not replaced by a value.';
  return VALUE.test(value) ? undefined : 'holds a character that no header can carry.';
}

/** The values to remove from results. A short one such as "true" is no secret, and would blank out ordinary text. */
export function headerSecrets(headers: ProxyHeaders = {}): string[] {
  const parts = Object.values(headers).flatMap((value) => [value, ...String(value).split(/^\w+ |(?:^|; *)[\w.-]+=/)]);
  return [...new Set(parts)].filter((part) => part.length >= 8);
}

function jsonEntries(text: string): [string, unknown][] {
  try {
    return Object.entries(JSON.parse(text)).map(([name, value]) => [
      name,
      typeof value === 'string' ? value.trim() : value,
    ]);
  } catch {
    throw new SettingsError([`is not valid JSON. It may also read ${EXAMPLE}.`]);
  }
}

function typedEntries(text: string): [string, unknown][] {
  const sign = /[:=]/.exec(text)?.[0] ?? ':';
  const lines = text.split(sign === ':' ? NEXT_HEADER : NEXT_ASSIGNMENT).map(unquote);
  return lines.filter(Boolean).map((line) => {
    const [name = '', ...value] = line.split(sign);
    return [withoutQuotes(name), withoutQuotes(value.join(sign))];
  });
}

/** Of `"Name": "value"`, the outer two quotes have already gone, as if they enclosed the whole. */
const withoutQuotes = (text: string): string => unquote(text).replace(/^["']|["']$/g, '');
