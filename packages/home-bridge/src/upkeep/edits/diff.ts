import { isDeepStrictEqual } from 'node:util';
import { shorten } from '@three-ws/names';
import { isFields } from '../../json';
import { pointerTo } from '../json-parts';

const MOST_LINES = 10;
const VALUE_LENGTH = 160;

const show = (value: unknown) => shorten(JSON.stringify(value), VALUE_LENGTH);

function ofLists(before: readonly unknown[], after: readonly unknown[], path: string): string[] {
  let [start, end] = [0, 0];
  const shorter = Math.min(before.length, after.length);
  while (start < shorter && isDeepStrictEqual(before[start], after[start])) start++;
  while (end < shorter - start && isDeepStrictEqual(before.at(-1 - end), after.at(-1 - end))) end++;
  const [was, is] = [before.slice(start, before.length - end), after.slice(start, after.length - end)];
  const length = Math.max(was.length, is.length);
  return Array.from({ length }, (_, index) => lines(was[index], is[index], pointerTo(path, start + index))).flat();
}

function lines(before: unknown, after: unknown, path: string): string[] {
  if (isDeepStrictEqual(before, after)) return [];
  if (before === undefined) return [`+ ${path}: ${show(after)}`];
  if (after === undefined) return [`- ${path}: ${show(before)}`];
  if (Array.isArray(before) && Array.isArray(after)) return ofLists(before, after, path);
  if (!isFields(before) || !isFields(after)) return [`${path}: ${show(before)} -> ${show(after)}`];
  const [was, is] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  return [...new Set([...was.keys(), ...is.keys()])].flatMap((key) =>
    lines(was.get(key), is.get(key), pointerTo(path, key)),
  );
}

/** A few lines that say how two configs differ, each with its JSON Pointer. */
export function diff(before: object, after: object): string[] {
  const all = lines(before, after, '');
  return all.length > MOST_LINES ? [...all.slice(0, MOST_LINES - 1), `and ${all.length - MOST_LINES + 1} more`] : all;
}
