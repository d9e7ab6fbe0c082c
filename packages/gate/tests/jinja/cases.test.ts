import { expect, it } from 'vitest';
import { show } from './bounds';
import { BOUNDS, CASES } from './cases';
import { rendered } from './world';

it.each(CASES)('%s', (template, expected) => {
  const { value, fails, reads } = rendered(template, BOUNDS);
  expect([JSON.stringify(show(value)).slice(1, -1), fails, ...reads].join('; ')).toBe(expected);
});
