import { expect, it } from 'vitest';
import { optionsOf } from '../../src/jinja';
import { isRead, show, within } from './bounds';
import { randomCase } from './generator';
import { rendered } from './world';

const isScalar = (value) => value === null || typeof value !== 'object';

it('knowing less of the variables and states only widens the bounds, the failures and the reads', () => {
  let compared = 0;
  for (let seed = 0; seed < 3000; seed++) {
    const { template, variables, bounds } = randomCase(seed);
    const exact = rendered(template, variables, { knowsStates: true });
    const vague = rendered(template, bounds);
    const [only, ...others] = optionsOf(exact.value);
    if (only === undefined) expect(vague.fails, template).not.toBe('never');
    if (only === undefined || others.length > 0 || !isScalar(only) || exact.fails !== 'never') continue;
    compared++;
    expect(within(only, vague.value), `${template}: ${show(only)} in ${show(vague.value)}`).toBe(true);
    const ids = exact.reads.map((read) => read.split(' ')[0]).filter((key) => !key.includes('*'));
    expect(
      ids.filter((id) => !isRead(vague.reads, id)),
      template,
    ).toEqual([]);
  }
  expect(compared).toBeGreaterThan(1000);
});
