import { expect, it } from 'vitest';
import { finished, judge, judging } from '../src/index';
import { call, houseOf } from './small-house';

const house = houseOf(`
  cover.cycling: {source: overkiz, state: unknown, attributes: {device_class: gate, assumed_state: true}}
  cover.sensed: {source: yolink, state: open, attributes: {device_class: garage}}`);
const close = (targets) => call(`cover.close_cover ${targets}`);
const whileStale = (intent) => finished(judging(undefined, intent, () => house));

it('closes the other doors at once, and sends nothing to one that "close" could open', () => {
  expect(judge(house, close('cover.cycling,cover.sensed'))).toMatchObject({
    allowed: true,
    securing: true,
    plan: { send: { data: { entity_id: ['cover.sensed'] } }, withheld: ['cover.cycling'] },
  });
});

it('asks a person when that door is all there is to close', () => {
  expect(judge(house, close('cover.cycling'))).toMatchObject({
    findings: [{ effect: 'pulse', entity: 'cover.cycling' }],
    plan: { send: { data: { entity_id: ['cover.cycling'] } } },
  });
});

it('does not believe stale facts that such a door is open', () => {
  expect(whileStale(close('cover.sensed'))).toMatchObject({ findings: [{ effect: 'pulse' }] });
  expect(whileStale(close('all')).plan).toMatchObject({
    targets: ['cover.gate', 'cover.blind'],
    withheld: ['cover.cycling', 'cover.sensed'],
  });
});

it('sends any other close as it was given while the facts are stale', () => {
  expect(whileStale(close('cover.new')).plan.send.data).toEqual({ entity_id: 'cover.new' });
});
