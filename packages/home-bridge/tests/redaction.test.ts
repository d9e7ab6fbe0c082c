import { cleanName } from '@three-ws/names';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { holdsSecret, REDACTED, redact, redactText } from '../src/redaction';

const shown = (value, known = {}) => JSON.stringify(redact(value, known));

describe('redact', () => {
  it.each([
    ['a camera token', { attributes: { access_token: 'S3CRET', entity_picture: '/api/camera_proxy/a?token=S3CRET' } }],
    ['a default code', { options: { lock: { default_code: 'S3CRET' } } }],
    ['a webhook id', { triggers: [{ trigger: 'webhook', webhook_id: 'S3CRET' }] }],
    ['a header', { headers: { 'X-Api-Key': 'S3CRET', Authorization: 'S3CRET' } }],
    ['camel case', { accessToken: 'S3CRET', userCode2: 'S3CRET' }],
    ['an instance of a class', Object.assign(new Error(), { token: 'S3CRET' })],
    ['codes kept as keys', { lock_codes: { S3CRET: 'Cleaner' } }],
    ['a password-mode state', { entity_id: 'text.a', state: 'S3CRET', attributes: { mode: 'password' } }],
    ['a helper named as a code', { entity_id: 'input_text.front_door_pin_2', state: 'S3CRET' }],
    ['a scene that sets one', { entities: { 'input_text.alarm_code': 'S3CRET' } }],
    ['a password field', { fields: { word: { default: 'S3CRET', selector: { text: { type: 'password' } } } } }],
    ['a variable that feeds a code', { variables: { x: 'S3CRET' }, sequence: [{ data: { code: '{{ x }}' } }] }],
    ['a chain of variables', { variables: { x: 'S3CRET', y: '{{ x }}', z: '{{ y }}' }, code: '{{ z }}' }],
    ['a code repeated in a message', [{ message: 'Use S3CRET at the door' }, { code: 'S3CRET' }]],
    ['JSON in JSON in a string', { text: JSON.stringify({ config: JSON.stringify({ code: 'S3CRET' }) }) }],
    ['a template that checks a code', { value_template: "{{ is_state('input_text.pin', 'S3CRET') }}" }],
  ])('removes %s', (_, value) => {
    expect(shown(value)).not.toContain('S3CRET');
    expect(shown(value)).toContain(REDACTED);
  });

  it.each([
    'Front door code guest',
    'Alarm PIN number',
    'Türcode',
    'Code alarme',
    'Código alarma',
    'Codice cancello',
    'Pincode',
    'WiFi key',
    'WLAN-Schlüssel',
    'Garage keypad',
    'Alarmpin',
    'Code slot 3',
  ])('takes a helper called %j for a secret, whatever its id', (friendly_name) => {
    expect(holdsSecret('input_text.helper', { friendly_name })).toBe(true);
  });

  it.each([
    ['input_text.helper', 'Shopping note', false],
    ['input_text.helper', 'Zip code', false],
    ['input_text.helper', 'Spinning class', false],
    ['input_number.helper', 'Alarm PIN number', true],
    ['sensor.helper', 'Door lock error code', false],
    ['sensor.helper', 'Door code attempts', false],
    ['sensor.helper', 'Key Light WiFi Signal', false],
    ['sensor.helper', 'Schlage Encode Front Door', false],
    ['sensor.helper', 'Kwikset SmartCode Lock Battery', false],
    ['sensor.helper', 'Gateway Error Code Description', false],
    ['sensor.helper', 'WLAN Passwort Gast', true],
    ['sensor.helper', 'Front door code', true],
    ['input_number.helper', 'Cleaner PIN', true],
    ['input_number.helper', 'Senha do alarme', true],
    ['input_text.helper', 'Código postal', false],
    ['input_text.helper', 'Postcode', false],
    ['input_text.helper', 'Code Slot 1 Name', false],
  ])('takes %s called %j for a secret: %s', (id, friendly_name, expected) => {
    expect(holdsSecret(id, { friendly_name })).toBe(expected);
  });

  it.each(['alarm_pin_number', 'wifi_key', 'code_alarme', 'tuercode'])('removes a variable called %s', (name) => {
    expect(redact({ [name]: 'S3CRET' })).toEqual({ [name]: REDACTED });
  });

  it("removes a secret entity's state from errors and logs, and leaves a reading of the same length", () => {
    const value = { power: 1500, run: { error: "int got '4821'" }, logs: [{ text: 'hunter2pw is not valid' }] };
    expect(redact(value, { states: ['4821', 'hunter2pw', 'unknown'] })).toEqual({
      power: 1500,
      run: { error: "int got '[redacted]'" },
      logs: [{ text: '[redacted] is not valid' }],
    });
  });

  it('goes by the name that stands beside a state', () => {
    expect(redact({ entity_id: 'sensor.slot_7', friendly_name: 'Front door code', state: '1' }).state).toBe(REDACTED);
  });

  it('removes a position, and leaves a place', () => {
    expect(redact([{ Location: [48.85, 2.35] }, { location: 'Hall' }])).toEqual([
      { Location: REDACTED },
      { location: 'Hall' },
    ]);
  });

  it('hides past states and steps of an entity that the house marks as secret', () => {
    const known = { entities: new Set(['text.a']) };
    expect(shown({ entity_id: 'text.a', states: [{ state: 'old' }] }, known)).not.toContain('old');
    expect(shown({ target: { entity_id: ['text.a'] }, data: { value: 'new' } }, known)).not.toContain('new');
  });

  it('treats a right guess at a code like a wrong one', () => {
    expect(redact({ default_code: '4821', missing: ['light.4821', 'light.1111'] }).missing).toEqual([
      'light.[redacted]',
      'light.[redacted]',
    ]);
  });

  it('leaves what is no secret', () => {
    const value = {
      error: { code: 'ENTITY_NOT_FOUND', message: 'Unknown: light.kitchn' },
      attributes: {
        code_format: 'number',
        code_arm_required: true,
        country_code: 'FR',
        friendly_name: 'Basic Lighting',
      },
      'light.secret_passage': { state: 'on' },
      fields: ['code', 'token', 'brightness'],
      url: 'https://example.org/a?size=2',
      at: '2027-01-02T10:00:00+01:00',
    };
    expect(redact(value, { values: ['2027'] })).toEqual(value);
  });

  it('removes a marked secret from any JSON around it, however it is wrapped', () => {
    const secret = 'tangerine7';
    const marked = fc.constantFrom('code', 'password', 'accessToken', 'webhook_id').map((key) => ({ [key]: secret }));
    const wrappers = [
      (inner, other) => [other, inner],
      (inner, other) => ({ other, inner }),
      (inner) => JSON.stringify(inner),
    ];
    const layers = fc.array(fc.tuple(fc.constantFrom(...wrappers), fc.jsonValue({ maxDepth: 2 })), { maxLength: 4 });
    fc.assert(
      fc.property(marked, layers, (inner, around) => {
        const value = around.reduce((wrapped, [wrap, other]) => wrap(wrapped, other), inner);
        expect(shown({ echo: `Bad value ${secret}`, value })).not.toContain(secret);
      }),
      { seed: 2, numRuns: 500 },
    );
  });

  it('ends on any nesting, and keeps __proto__ a plain key', () => {
    let deep: unknown = { code: 'S3CRET' };
    for (let level = 0; level < 50_000; level++) deep = [deep];
    expect(shown(deep)).not.toContain('S3CRET');
    expect(shown(JSON.parse('{"__proto__":{"a":1}}'))).toBe('{"__proto__":{"a":1}}');
  });
});

describe('redactText', () => {
  it.each([
    ['rtsp://admin:p@ss@cam.local/stream', 'rtsp://[redacted]@cam.local/stream'],
    ['/a?x=1&authSig=abc.def&y=2', '/a?x=1&authSig=[redacted]&y=2'],
    ['POST /api/webhook/side-entrance failed', 'POST /api/webhook/[redacted] failed'],
    ['curl -H "Authorization: Bearer abc123def456" -u me:pw1', 'curl -H "Authorization: [redacted]" -u [redacted]'],
    ["for {'code': '1234', 'a': 1}", "for {'code': '[redacted]', 'a': 1}"],
    ['cut {\\"code\\": \\"12 34\\", \\"a', 'cut {\\"code\\": \\"[redacted]\\", \\"a'],
    ['data:\n  password: two words\n  a: 1', 'data:\n  password: [redacted]\n  a: 1'],
    ['- token: >\n    abc\n    def\n  a: 1', '- token: [redacted]\n  a: 1'],
    ['codes:\n- 1234\n- 5678\na: 1', 'codes: [redacted]\na: 1'],
    ["{{ trigger.event.data.code in ['1', '2'] }}", '{{ trigger.event.data.code in [redacted] }}'],
    ['Door code 4711, status code 1009', 'Door code [redacted], status code 1009'],
    ['The code for the front door is 550912', 'The code for the front door is [redacted]'],
    ['Der Türcode lautet 4711', 'Der Türcode lautet [redacted]'],
    ['The wifi password is hunter2', 'The wifi password is [redacted]'],
    ['rtsp://admin:a/b@cam/1 http://cam:80/a@b', 'rtsp://[redacted]@cam/1 http://cam:80/a@b'],
    ['rtsps://nvr:7441/aBcD1234efGh5678?enableSrtp', 'rtsps://nvr:7441/[redacted]?enableSrtp'],
    ['next=%2Fa%3Ftoken%3Dabc%26b', 'next=%2Fa%3Ftoken%3D[redacted]%26b'],
    ['WIFI:T:WPA;S:Home;P:hunter2;;', 'WIFI:T:WPA;S:Home;P:[redacted];;'],
    ['<password>abc</password>', '<password>[redacted]</password>'],
    ['login --password hunter2 now', 'login --password [redacted] now'],
  ])('cleans %j', (text, expected) => {
    expect(redactText(text)).toBe(expected);
    expect(redactText(expected)).toBe(expected);
  });

  it('removes given values, also when escaped', () => {
    expect(redactText('a/b+c"d and a%2Fb%2Bc%22d', ['a/b+c"d'])).toBe('[redacted] and [redacted]');
  });

  it('ends on long repetitive text', () => {
    for (const unit of ['a', 'a:', '://', 'code: "', ' ', 'eyJ', 'code=[', '-']) {
      expect(redactText(`=${unit.repeat(100_000)}`)).toBeTypeOf('string');
    }
  });
});

describe('cleanName', () => {
  it('keeps one visible line', () => {
    expect(cleanName(' Hall\u202e\u0007\nLamp\u{e0041} ')).toBe('Hall Lamp');
    expect(cleanName('چراغ\u200cها')).toBe('چراغ\u200cها');
  });

  it('caps the length without splitting a character', () => {
    expect(cleanName('💡'.repeat(100))).toBe(`${'💡'.repeat(47)}[cut]…`);
  });
});
