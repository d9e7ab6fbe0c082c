import { describe, expect, it } from 'vitest';
import { assess } from '../src/writes/outcomes';

const blind = (current_position) => ({ entity_id: 'cover.blind', state: 'open', attributes: { current_position } });
const call = { domain: 'cover', service: 'set_cover_position', data: { position: 80 } };

describe('a cover that never says "opening"', () => {
  const before = blind(20);

  it.each([
    [before, 'unknown'],
    [blind(30), 'moving'],
    [blind(80), 'done'],
  ])('is told by its position: %j is %s', (now, outcome) => {
    expect(assess(call, { before, now, hasMoved: false, answered: true }).outcome).toBe(outcome);
  });
});

it('takes an edit of a list for done, though the count of its items stays the same', () => {
  const list = { entity_id: 'todo.shopping', state: '2', attributes: {} };
  const rename = { domain: 'todo', service: 'update_item', data: { item: 'Milk', rename: 'Oat milk' } };
  expect(assess(rename, { before: list, now: list, hasMoved: false, answered: true }).outcome).toBe('done');
});
