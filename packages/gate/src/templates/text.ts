import { LIMITS } from '../limits';
import { ANYTHING, isText, mapOptions, oneOf, optionsOf, own, Vague } from '../values';

/** Home Assistant reads a rendered template as a Python literal if it can, so such text may become a list or record. */
const PYTHON_LITERAL = /^(?:[[({#\\]|[rub]{0,2}['"])/i;
/** Python strips these from the ends of a text, and JavaScript does not. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
export const PYTHON_SPACE = /[\x1c-\x1f\x85]/;
const CONSTANTS: Readonly<Record<string, unknown>> = { True: true, False: false, None: null };

export function between(prefix: string, suffix: string): Vague {
  return prefix === '' && suffix === '' ? ANYTHING : new Vague({ prefix, suffix });
}

/** Bounds the text made by printing each of `parts` in turn. */
export function joined(parts: readonly unknown[]): unknown {
  return parts.reduce<unknown>(
    (left, right) => mapOptions(left, (a) => mapOptions(right, (b) => pair(printed(a), printed(b)))),
    '',
  );
}

function printed(value: unknown): string | Vague {
  if (isText(value) || value instanceof Vague) return value;
  if (value === undefined) return '';
  return Number.isInteger(value) ? String(value) : ANYTHING;
}

function pair(left: string | Vague, right: string | Vague): unknown {
  const prefix = isText(left) ? left + edge(right, 'prefix') : edge(left, 'prefix');
  const suffix = isText(right) ? edge(left, 'suffix') + right : edge(right, 'suffix');
  if (prefix.length + suffix.length > LIMITS.templateLength) return ANYTHING;
  return isText(left) && isText(right) ? prefix : between(prefix, suffix);
}

export function edge(text: string | Vague, side: 'prefix' | 'suffix'): string {
  return isText(text) ? text : (text.bounds[side] ?? '');
}

/** Bounds the value that Home Assistant makes of a template's output. */
export function parsed(output: unknown): unknown {
  return mapOptions(output, (option) => {
    if (option === undefined) return '';
    if (!isText(option) && !(option instanceof Vague && option.bounds.prefix !== undefined)) return option;
    const start = edge(option, 'prefix').trimStart();
    if (PYTHON_LITERAL.test(start) || PYTHON_SPACE.test(start + edge(option, 'suffix'))) return ANYTHING;
    if (!isText(option)) return between(start, edge(option, 'suffix').trimEnd());
    const text = start.trimEnd();
    if (Object.hasOwn(CONSTANTS, text)) return own(CONSTANTS, text);
    return /^[-+]?[\d.]+$/.test(text) ? oneOf([text, Number(text)]) : text;
  });
}

/** Every text that a value could be, or undefined when there is no telling. */
export function textsOf(value: unknown): string[] | undefined {
  const texts: string[] = [];
  for (const option of optionsOf(value)) {
    if (!(option instanceof Vague)) texts.push(String(option));
    else if (option.bounds.among) texts.push(...option.bounds.among);
    else return undefined;
  }
  return texts;
}
