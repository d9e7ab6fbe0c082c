import { readFileSync } from 'node:fs';
import { ANY_TEXT, ANYTHING, partly, stateObject } from '../../src/jinja';

const KNOWN = {
  room: 'blind',
  n: 2,
  ids: ['cover.blind', 'light.desk'],
  rooms: { blind: 'cover.blind', hall: 'light.hall' },
  numbered: { 1: 'a' },
};

/** What the evaluator is told of the variables. */
export const BOUNDS = {
  ...KNOWN,
  x: ANYTHING,
  t: ANY_TEXT,
  trigger: partly({ id: 'a', to_state: stateObject('cover.gate', 'open') }),
};

/** Some of what they could really be. */
export const SAMPLES = [
  { ...KNOWN, x: 'light.a', t: 'gate' },
  { ...KNOWN, x: 0, t: 'items' },
  { ...KNOWN, x: [['a', 1]], t: '-5' },
];

const lines = readFileSync(new URL('cases.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line !== '' && !line.startsWith('# '));

export const CASES = lines.flatMap((line, at) => (at % 2 === 0 ? [[line, lines[at + 1].trim()]] : []));
