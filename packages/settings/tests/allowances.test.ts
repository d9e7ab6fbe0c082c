import { topicVoucher } from '@three-ws/gate';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseAllowances, parseEntityIds } from '../src';

describe('the allowed list', () => {
  it.each([
    ['Lock.Office_Door, Larder.Use_Up', ['lock.office_door', 'larder.use_up']],
    ['Steps: Script.Tell', ['steps:script.tell']],
    ['mqtt:clock/notify;mqtt:clock/#', ['mqtt:clock/notify', 'mqtt:clock/#']],
    ['["MQTT: Clock/+/text", "jinja: words.jinja"]', ['mqtt:%43lock/+/text', 'jinja:words.jinja']],
    ['- mqtt:%43lock/notify\n- mqtt:Clock/notify', ['mqtt:%43lock/notify']],
    ['mqtt:hub/Big%20Lamp%2C1', ['mqtt:hub/%42ig%20%4camp%2c1']],
    ['mqtt:küche/100% mqtt:$sys/load', ['mqtt:k%c3%bcche/100%25', 'mqtt:%24sys/load']],
  ])('reads %j', (typed, entries) => expect(parseAllowances(typed)).toEqual(entries));

  it.each([
    ['mqtt:clock/*', 'write mqtt:clock/#'],
    ['mqtt:clock#', 'write mqtt:clock/#'],
    ['mqtt:clock/#/text', 'write mqtt:clock/#'],
    ['steps:tell', 'not an entity id'],
    ['mqtt:', 'needs a name'],
    ['clock/notify', 'is written mqtt:clock/notify'],
    ['mqtt:hub/Big Lamp/set', '%20 for a space'],
    ['rest_command.*', 'is a pattern'],
  ])('rejects %j', (typed, cause) => expect(() => parseAllowances(typed)).toThrow(cause));

  it('reads back any topic as the gate printed it', () => {
    const topics = fc.string({ unit: 'grapheme', minLength: 1 }).filter((topic) => !topic.includes('#'));
    const readsBack = (topic) => {
      expect(parseAllowances(`lock.a,${topicVoucher(topic)}`)).toEqual(['lock.a', topicVoucher(topic)]);
    };
    fc.assert(fc.property(topics, readsBack), { seed: 1 });
  });

  it('is the only list that takes a topic', () => {
    expect(() => parseEntityIds('mqtt:clock/notify')).toThrow('not an entity id');
  });
});
