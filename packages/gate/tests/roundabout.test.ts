import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { event } from './automated-house';
import { houseOf, outcome } from './small-house';

const CASES = parse(readFileSync(new URL('roundabout.yaml', import.meta.url), 'utf8'));

it.each(Object.entries(CASES))('holds %s', (_name, { call, event: type, beside }) => {
  const house = houseOf(beside);
  expect(outcome(house, call ?? event(type))).toMatch(/security|physical|unknown/);
  expect(outcome(house, 'notify.mobile_app_phone')).toBe('runs');
});
