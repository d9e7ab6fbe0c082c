import { cleanName } from '@three-ws/names';

export interface Named {
  readonly entity_id: string;
  readonly name: string;
}

/** The same data with each text made one visible line, so that nothing from a house can steer a terminal. */
export function cleaned<Data>(data: Data): Data {
  const clean = (_: string, value: unknown) => (typeof value === 'string' ? cleanName(value, Infinity) : value);
  return JSON.parse(JSON.stringify(data, clean));
}

export const label = ({ entity_id, name }: Named) => (name === entity_id ? entity_id : `${entity_id} (${name})`);

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** "a, b and 3 more" */
export function someOf(items: readonly string[], shown: number): string {
  const more = items.length - shown;
  return more > 0 ? `${items.slice(0, shown).join(', ')} and ${more} more` : items.join(', ');
}

/** Joins blocks of lines, with a blank line between those that have any. */
export function paragraphs(blocks: readonly (readonly string[])[]): string[] {
  return blocks.filter((lines) => lines.length > 0).flatMap((lines, at) => (at === 0 ? lines : ['', ...lines]));
}
