import { expect, it } from 'vitest';
import { WordIndex } from '../src';

const index = new WordIndex();
for (const [name, room] of [
  ['Deckenlicht', 'Küche'],
  ['Licht', 'Flur'],
  ['Lüfter', 'Lichthof'],
  ['客厅吊灯', ''],
  ['Hall', ''],
]) {
  index.add(name, { names: [name], context: [], shared: [room] });
}

it.each([
  ['licht', ['Licht', 'Deckenlicht', 'Lüfter']],
  ['kueche licht', ['Deckenlicht']],
  ['吊灯', ['客厅吊灯']],
  ['灯', ['客厅吊灯']],
  ['all', []],
])('finds %j as a word, then as part of a name, then in the context', (query, items) => {
  expect(index.search(query, () => true)).toEqual({ items, exact: true });
});
