import { itemsOf, optionsOf, textsOf, type Value } from './jinja';
import { isFields, isText } from './values';

/* Questions about a value that a template may have left open. */

/** Every text that it could be, or undefined if some part of it is open. */
export function exactTexts(value: Value): string[] | undefined {
  if (isText(value)) return [value];
  const texts = textsOf(value);
  return texts.some(({ gap }) => gap) ? undefined : texts.map(({ prefix, suffix }) => prefix + suffix);
}

/** Whether it is plain JSON through and through. */
export function isExact(value: Value): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return (Array.isArray(value) || isFields(value)) && Object.values(value).every(isExact);
}

export const isZero = (value: Value): boolean => optionsOf(value).every((option) => option === 0 || option === '0');

export const isUnset = (value: Value): boolean => value === undefined || value === null;

/** Whatever it could hold, where Home Assistant takes one item or a list of them. */
export function eachItem(value: Value): Value[] {
  return optionsOf(value).flatMap((option) => {
    if (isUnset(option)) return [];
    return itemsOf(option)?.items.flatMap(optionsOf) ?? [option];
  });
}
