import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { abridge, holdsSecret, isAbridged, REDACTED, redact } from '../src/redaction';
import { paperHouse } from './support/paper-house';

function house(states = {}, entities = []) {
  const paper = paperHouse({
    entities,
    states: {
      'input_text.wifi': ['tangerine', { mode: 'password' }],
      'input_number.alarm_code': ['4821.0'],
      'sensor.power': ['4821', { unit_of_measurement: 'W' }],
      ...states,
    },
  });
  return { ...paper, secrets: paper.copy.secrets };
}

describe('a known secret', () => {
  it('leaves no state, text, key or number', () => {
    const { secrets } = house();
    expect(secrets.shown('input_text.note', 'Use tangerine, then 4821.')).toBe('Use [redacted], then [redacted].');
    expect(secrets.shown('sensor.copy', '4821')).toBe(REDACTED);
    const shown = JSON.stringify(redact({ a: ['tangerine', 4821, '4821.0'], 4821: { tangerine: 1 } }, secrets.known));
    expect(shown).not.toMatch(/4821|tangerine/);
    expect(secrets.withoutPasswords({ name: 'Hint:\ntangerine' })).toEqual({ name: 'Hint:\n[redacted]' });
  });

  it('leaves alone the numbers that are plainly something else', () => {
    const { secrets } = house();
    expect(secrets.shown('sensor.power', '4821')).toBe('4821');
    const value = [
      { entity_id: 'sensor.power', state: '4821' },
      { color_temp_kelvin: 4821, delay: 1800 },
      '0a1b2c3d-4e5f-4821-8a9b-0000000000aa',
      '1423 Elm Street, 5 March 2027',
      'Pay $1200 for 3400 kWh at http://meter.local:8080 by 01/02/2027',
      '{{ (as_timestamp(now()) - since) / 3600 > 1000 }}',
    ];
    expect(redact(value, secrets.known)).toEqual(value);
  });

  it('shows the same whatever the PIN is, so no guess that a caller writes tells anything', () => {
    const pin = fc.nat(9999).map((number) => String(number).padStart(4, '0'));
    const around = fc.constantFrom('', ' ', 'in ', '$', ' W', ' Elm Street', '{{ 1 * ', '.0', 'x');
    const shownWith = (code, guesses) => {
      const { secrets } = house({ 'input_number.alarm_code': [`${code}.0`] });
      const written = { items: guesses, numbers: guesses.map(Number), entity_id: 'todo.list', [guesses[0]]: 1 };
      return [redact(written, secrets.known), guesses.map((guess) => secrets.shown('sensor.copy', guess))];
    };
    const property = fc.property(pin, pin, around, around, (one, other, before, after) => {
      const guesses = [one, other, '1984', '1000'].map((guess) => before + guess + after);
      expect(shownWith(one, guesses)).toEqual(shownWith(other, guesses));
    });
    fc.assert(property, { seed: 1, numRuns: 300, examples: [['1984', '4821', '', '']] });
  });

  it('of three characters is removed as well', () => {
    const { secrets } = house({
      'input_number.safe_code': ['731.0'],
      'input_text.word': ['kx7', { mode: 'password' }],
    });
    expect(secrets.shown('input_text.note', 'Try 731 or kx7')).toBe('Try [redacted] or [redacted]');
    expect(redact({ note: 731, brightness: 255, rgb_color: [255, 128, 0] }, secrets.known)).toEqual({
      note: REDACTED,
      brightness: 255,
      rgb_color: [255, 128, 0],
    });
    expect(redact([{ code: '905', pin: 'off' }, 'It was 905, and is off'])[1]).toBe('It was [redacted], and is off');
  });

  it.each([
    ['Shed password', 'armedbear77', 'armedbear77'],
    ['Side gate code', 'BADGER', 'BADGER'],
    ['Code du portail', 'loutre', 'loutre'],
    ['Router password', 'p"a\\ss', 'p"a\\\\ss'],
    ['Router password', `it's "mine"`, `it\\'s "mine"`],
    ['Router password', 'a/b c!', 'a/b%20c%21'],
    ['Router password', 'a/b c!', 'a%2Fb+c%21'],
  ])('in "%s", %s, is removed when the house writes it as %s', (friendly_name, value, written) => {
    const { secrets } = house({ 'input_text.a': [value, { friendly_name }] });
    expect(secrets.shown('input_text.note', `Try ${written} now`)).toBe('Try [redacted] now');
  });

  it('is not the name in a text that says whose code was used', () => {
    const { secrets } = house({ 'input_text.a': ['Alice', { friendly_name: 'Door code owner' }] });
    expect(secrets.shown('input_text.note', 'Ring Alice')).toBe('Ring Alice');
  });

  it('is still known after it has changed, and as soon as it is set', () => {
    const { secrets, set } = house();
    expect(secrets.shown('input_text.note', 'clementine')).toBe('clementine');
    set('input_text.wifi', 'clementine', { mode: 'password' });
    expect(secrets.shown('input_text.note', 'tangerine clementine')).toBe('[redacted] [redacted]');
  });

  it("cannot be set so as to hide a door's state", () => {
    const { secrets } = house({
      'input_text.a': ['unlocked', { mode: 'password' }],
      'input_text.b': ['lock.door', { mode: 'password' }],
      'lock.door': ['unlocked'],
    });
    const result = { targets: [{ entity_id: 'lock.door', state: 'unlocked' }] };
    expect(secrets.withoutPasswords(result)).toEqual(result);
  });

  it("may be a select's option or a lock's default code, but not the name of a code's holder", () => {
    const { secrets } = house(
      { 'input_select.guest': ['Cleaner', { friendly_name: 'Guest door code', options: ['Cleaner', '550912'] }] },
      [{ entity_id: 'lock.door', options: { lock: { default_code: '90817' } } }],
    );
    expect(secrets.shown('input_select.guest', 'Cleaner')).toBe(REDACTED);
    expect(secrets.shown('input_text.note', 'Cleaner 550912 90817')).toBe('Cleaner [redacted] [redacted]');
  });

  it.each([
    ['select.a', { friendly_name: 'Front door PIN' }, true],
    ['select.a', { friendly_name: 'Keypad volume' }, false],
    ['input_select.a', { friendly_name: 'Alarm code mode' }, false],
    ['input_number.a', { friendly_name: 'Alarm PIN', unit_of_measurement: '#' }, true],
    ['sensor.a', { friendly_name: 'Front door code', device_class: 'enum' }, true],
    ['sensor.a', { friendly_name: 'Front door code age', unit_of_measurement: 'd' }, false],
    ['sensor.a', { friendly_name: 'Analog pin', unit_of_measurement: 'V' }, false],
  ])('is held by %s with %j: %s', (id, attributes, expected) => {
    expect(holdsSecret(id, attributes)).toBe(expected);
  });
});

describe('a cut', () => {
  it('is always marked', () => {
    const property = fc.property(fc.jsonValue({ maxDepth: 4 }), fc.nat(300), (value, maxLength) => {
      const shown = abridge(value, maxLength, [[20, 3, 3]]);
      expect(isAbridged(shown)).toBe(JSON.stringify(shown) !== JSON.stringify(value));
    });
    fc.assert(property, { seed: 5, numRuns: 1000 });
  });

  it("is told from the owner's own ellipsis", () => {
    expect([{ a: ['Loading…'] }, { a: 'Dear [cut]...' }, { code: REDACTED }].map(isAbridged)).toEqual([
      false,
      true,
      true,
    ]);
  });
});
