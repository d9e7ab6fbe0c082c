import { isLive, sharedHouse, stdioServer } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { scratchFolder } from './support/programs';

const folder = scratchFolder();
const SECRETS = /tangerine|4821|550912/;
const BOTH = "{{ states('input_text.guest_wifi') }} {{ states('input_number.alarm_code') | int }}";
const write = (value) => ({
  action: 'input_text.set_value',
  target: { entity_id: 'input_text.hall_note' },
  data: { value },
});

describe.skipIf(!isLive())("a house's secrets", () => {
  let house;
  let server;
  const undo = [];
  beforeAll(async () => {
    house = await sharedHouse();
    for (const [type, helper] of [
      ['input_text', { name: 'Guest wifi', mode: 'password', initial: 'tangerine' }],
      ['input_text', { name: 'Hall note', initial: 'milk' }],
      ['input_number', { name: 'Alarm code', min: 0, max: 9999, initial: 4821 }],
      ['input_select', { name: 'Guest door code', options: ['550912', 'ALPHA'] }],
    ]) {
      const { id } = await house.send({ type: `${type}/create`, ...helper });
      undo.push(() => house.send({ type: `${type}/delete`, [`${type}_id`]: id }));
    }
    const answer = { text: BOTH, number: "{{ states('input_number.alarm_code') | int }}" };
    for (const [id, sequence] of Object.entries({
      secrets_copy: [write(BOTH)],
      secrets_tell: [{ variables: { answer } }, { stop: 'told', response_variable: 'answer' }],
      secrets_fail: [write("{{ states('input_text.guest_wifi') | int }}")],
    })) {
      await house.save('script', id, { sequence });
      undo.push(() => house.delete('script', id));
    }
    server = await stdioServer({ ...house.env, HOME_POLICY_FILE: folder.write('policy', 'home.destructive=true') });
  });
  afterAll(async () => {
    await server.close();
    for (const step of undo.reverse()) await step();
    await house.close();
  });

  it("leave by no result of the owner's routines, nor by what those have copied", async () => {
    for (const [tool, args] of [
      ['run_macro', { phrase: 'script.secrets_tell' }],
      ['run_macro', { phrase: 'script.secrets_copy' }],
      ['run_macro', { phrase: 'script.secrets_fail' }],
      ['get_entity', { entity_id: 'script.secrets_fail' }],
      ['get_entity', { entity_id: 'input_text.hall_note' }],
      ['get_entity', { entity_id: 'Guest door code' }],
      ['list_entities', { domain: ['input_text', 'input_number', 'input_select'] }],
      ['history', { entity_id: ['input_text.hall_note', 'input_number.alarm_code', 'Guest door code'] }],
      [
        'call_service',
        { domain: 'input_select', service: 'select_option', entity_id: 'Guest door code', data: { option: '1' } },
      ],
    ]) {
      const shown = JSON.stringify(await server.call(tool, args));
      expect(shown).not.toMatch(SECRETS);
      expect(shown).toContain('[redacted]');
    }
    expect(JSON.stringify(await server.call('get_entity', { entity_id: 'Guest door code' }))).not.toContain('ALPHA');
    expect(await house.state('input_text.hall_note')).toBe('tangerine 4821');
    expect((await server.call('list_entities', { state: 'tangerine 4821' })).entities).toEqual([]);
  });

  it("are read by no caller's template without a person", async () => {
    const watch = await house.watch();
    const config = {
      alias: 'Copy',
      triggers: [{ trigger: 'event', event_type: 'copy' }],
      actions: [write("{{ states('input_text.guest_wifi') | reverse }}")],
    };
    for (const [tool, args] of [
      ['save_automation', { config }],
      ['call_service', { domain: 'logbook', service: 'log', data: { name: 'a', message: BOTH } }],
    ]) {
      expect(await server.call(tool, args)).toMatchObject({ refused: true, why: expect.stringContaining('secret') });
    }
    expect(await watch.calls()).toEqual([]);
    watch.stop();
  });

  it('cannot be overwritten by the mark that hides them', async () => {
    const data = { value: '[redacted] and eggs' };
    const answer = await server.call('call_service', {
      domain: 'input_text',
      service: 'set_value',
      entity_id: 'Hall note',
      data,
    });
    expect(answer).toMatchObject({ ok: false, reason: 'invalid' });
    expect(await house.state('input_text.hall_note')).not.toContain('eggs');
  });
});
