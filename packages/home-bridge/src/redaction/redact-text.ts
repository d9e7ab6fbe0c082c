import { holdsSecret, isSecretKey, REDACTED } from './secret-names';

/** Secrets known by their shape or their place in a URL. The first group is what stays. */
const SHAPES: readonly RegExp[] = [
  /(:\/\/)[^\s/?#"']{1,512}(?=@)/g,
  /(\/api\/(?:webhook|hls|tts_proxy)\/|hooks\.nabu\.casa\/|\/with\/key\/|\/private_)[\w.~%=+-]+/gi,
  /(:\/\/)[\w.-]{1,64}:(?!\d+\/)[^\s@"']{1,128}(?=@)/g,
  /(\brtsps?:\/\/[^\s/]{1,256}\/)[a-z\d]{16,}/gi,
  /(\/api\/webhooks\/|hooks\.slack\.com\/)[\w/-]+/gi,
  /(\/bot)\d+:[\w-]+/g,
  /([?&](?:key|appid)=)[^\s&#"'\\]+/gi,
  /((?:token|password|secret|api_?key|sig)%3D)[\w.~-]+/gi,
  /(<(?:password|token|secret|pin|api_?key)>)[^<]+/gi,
  /(\bWIFI:\S{0,128}?\bP:)(?:\\.|[^;\n])+/g,
  /(\bsshpass -p ?)\S+/g,
  /(\b(?:Bearer|Basic) +)(?=[\w.~+/=-]{8})(?![A-Z]?[a-z]+\b(?![.~+/=-]\w))[\w.~+/=-]+/g,
  /((?:^|\s)(?:-u|--user) +["']?)[^\s:"']{1,128}:[^\s"']+/g,
  /()(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
  /(\b(?:(?:alarm|door|lock|gate|garage|access|entry|keypad|disarm) ?code|pin(?: ?code)?|code(?= is)) (?:is )?)\d{4,}/gi,
  /((?:code|c[oó]di[gc][oe]|\bpin)\b[^\d\n.,;]{0,40} (?:is|ist|lautet|est|es|[eèé]):? )\d{4,}/gi,
  /(\bpass(?:word|code|phrase) is )(?!(?:required|missing|wrong|invalid|incorrect|not|too)\b)\S+/gi,
  /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----)[^-]+/g,
];

/** Most text has nothing that any rule here could match. */
const MAY_HOLD_SECRET = /[:=/{%]|-[pu-]|\d{4}|Bearer|Basic|eyJ| is /;

/** A name and what binds it to a value in JSON, YAML, a query, a Python repr, a command line or a template. */
const BINDING =
  /(?<![\w.-])(?:([\w.-]{1,120})[\\"'\])]{0,4} {0,8}(?:[=!]=|[:=]| in (?=[[(])|["'], ?(?=\\?["']))|--([\w-]{1,40}) )[ \t]*/g;
const QUOTED = /\\"(?:(?!\\").)*\\"|"(?:[^"\\\n]|\\.)*"|'(?:[^'\n]|'')*'/y;
const LIST = /\[[^\][\n]*\]|\([^()\n]*\)/y;
const WORD = /(?:(?:Bearer|Basic|Token) +)?(?:\[redacted\]|[^\s,;&)}\]"'\\])+/iy;
const REST_OF_LINE = /[^\n]*/y;
const NO_SECRET = /^(?:true|false|null|none|""|''|)$/i;

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

/** The indent of a YAML key that starts at `at`, or undefined when other text precedes it on its line. */
function indentAt(text: string, at: number): number | undefined {
  let start = at;
  while (text[start - 1] === ' ' || text[start - 1] === '-') start--;
  return start === 0 || text[start - 1] === '\n' ? at - start : undefined;
}

/** A YAML value runs to the end of its line, and on through deeper lines and its own list items. */
function yamlValueAt(text: string, at: number, indent: number): string {
  const line = matchAt(REST_OF_LINE, text, at) ?? '';
  const below = new RegExp(`(?:\\n(?: {${indent + 1}}| {${indent}}- )[^\\n]*)*`, 'y');
  return line + (matchAt(below, text, at + line.length) ?? '');
}

function boundValue(text: string, binding: RegExpExecArray): string {
  const at = binding.index + binding[0].length;
  const enclosed = matchAt(QUOTED, text, at) ?? matchAt(LIST, text, at);
  if (enclosed !== undefined) return enclosed;
  const indent = /^[\w.-]+:/.test(binding[0]) ? indentAt(text, binding.index) : undefined;
  if (indent !== undefined) return yamlValueAt(text, at, indent);
  return matchAt(WORD, text, at) ?? matchAt(REST_OF_LINE, text, at) ?? '';
}

function bindsSecret(text: string, binding: RegExpExecArray): boolean {
  const name = binding[1] ?? binding[2] ?? '';
  // Elsewhere a comma between two strings only separates the items of a list.
  if (/, ?$/.test(binding[0])) return holdsSecret(name) && text.endsWith('is_state(', binding.index - 1);
  return holdsSecret(name) || isSecretKey(name);
}

function redactBindings(text: string): string {
  let result = '';
  let copied = 0;
  for (const binding of text.matchAll(BINDING)) {
    if (binding.index < copied || !bindsSecret(text, binding)) continue;
    const value = boundValue(text, binding);
    if (NO_SECRET.test(value) || value === REDACTED) continue;
    const at = binding.index + binding[0].length;
    const quote = /^\\?["']/.exec(value)?.[0] ?? '';
    result += text.slice(copied, at) + (value.startsWith('\n') ? ' ' : '') + quote + REDACTED + quote;
    copied = at + value.length;
  }
  return result + text.slice(copied);
}

/** Shorter values would blank out ordinary text, and are only removed where a key marks them. */
const MIN_SECRET_LENGTH = 3;

/** A text as it is, in a URL and in JSON, and as Python writes it in a URL, a list or an error. */
function spellingsOf(secret: string): string[] {
  const inUrl = encodeURIComponent(secret.replace(/\p{Cs}/gu, ''));
  const quoted = inUrl.replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  const inJson = JSON.stringify(secret).slice(1, -1);
  const inRepr = secret.replaceAll('\\', '\\\\');
  const python = [quoted.replaceAll('%2F', '/'), quoted.replaceAll('%20', '+'), inRepr, inRepr.replaceAll("'", "\\'")];
  return [secret, inUrl, inJson, ...python];
}

/** A function that removes each of these values from text, plain or escaped. */
export function secretEraser(secrets: Iterable<string>): (text: string) => string {
  const forms = [...secrets]
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH && !REDACTED.includes(secret))
    .flatMap(spellingsOf)
    .filter(Boolean);
  if (forms.length === 0) return (text) => text;
  const patterns = [...new Set(forms)]
    .sort((a, b) => b.length - a.length)
    .map((form) => {
      // A right guess at a PIN must look no different from a wrong one, so every number of its length goes.
      const isPin = /^\d{1,10}$/.test(form);
      const pattern = isPin ? `\\d{${form.length}}` : form.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
      // A short code must stand alone, or it would be cut out of dates and ids.
      return isPin || form.length < 8 ? `(?<!\\w|\\d[.:-])${pattern}(?!\\w|[.:-]\\d)` : pattern;
    });
  const pattern = new RegExp([...new Set(patterns)].join('|'), 'g');
  return (text) => text.replace(pattern, REDACTED);
}

/** Removes secrets from free text: those known by shape or by the name they are bound to, and the given values. */
export function redactText(text: string, secrets?: Iterable<string>): string {
  const erased = secrets ? secretEraser(secrets)(text) : text;
  if (!MAY_HOLD_SECRET.test(erased)) return erased;
  return redactBindings(SHAPES.reduce((result, shape) => result.replace(shape, `$1${REDACTED}`), erased));
}
