export const REDACTED = '[redacted]';

const ANYWHERE =
  /password|passwd|passwort|passphrase|passcode|wachtwoord|mot_de_passe|contrasena|secret(?!ar)|credential/;
const AS_LAST_WORD =
  /(?:^|_)(?:\w*token|(?:access|refresh|api|auth)_tokens|pass|pwd?|psk|pins?|otp|auth|authorization|bearer|cookies?|sig|signature|session_?id|(?:web|cloud)hook(?:_?(?:id|url))?|(?:api|access|private|encryption|auth|app|application|client|network|link|local|license|shared|subscription|user|device|bind|master)_?keys?|latitude|longitude|gps)$/;
const CODE = /(?:^|_|user|pin|alarm|lock|door|key|access)codes?$/;
/** Any other kind of code is taken for one that opens something. */
const PUBLIC_CODE =
  /(?:^|_)(?:error|status|exit|return|response|result|reason|fault|http|close|country|region|area|zip|post|postal|language|currency|weather|condition|icon|colou?r|product|model|airport|station|stop|event|type)_codes?$/;

const snakeCase = (name: string): string =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '_');

/** Whether a field, variable, header or parameter of this name holds a secret. */
export function isSecretKey(key: string): boolean {
  const name = snakeCase(key.slice(-80)).replace(/_?\d*_?$/, '');
  return ANYWHERE.test(name) || AS_LAST_WORD.test(name) || (CODE.test(name) && !PUBLIC_CODE.test(name));
}

const HOLDS_TEXT = /^(?:input_text|text)\./;
const HOLDS_VALUE = /^(?:sensor|number|input_number)\./;
const VALUE_IS_SECRET =
  /[._](?:password|passcode|passphrase|psk|(?:access|api|auth)_(?:token|key)|(?:pin|alarm|lock|door|access|user|keypad)_?code|(?:alarm|lock|door)_pin|code_slot)(?:_\d+)?$/;

/** Whether `holdsSecret` can be true of any entity in this domain. */
export const mayHoldSecrets = (domain: string): boolean =>
  HOLDS_TEXT.test(`${domain}.`) || HOLDS_VALUE.test(`${domain}.`);

/** Owners keep codes in plain text helpers too, so the id counts beside password mode. */
export function holdsSecret(entityId: string, attributes?: Readonly<Record<string, unknown>>): boolean {
  if (HOLDS_TEXT.test(entityId)) return attributes?.mode === 'password' || isSecretKey(entityId);
  return VALUE_IS_SECRET.test(entityId) && HOLDS_VALUE.test(entityId);
}
