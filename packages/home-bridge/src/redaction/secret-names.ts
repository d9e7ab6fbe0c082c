export const REDACTED = '[redacted]';

const ANYWHERE =
  /password|passwd|passwort|passphrase|passcode|wachtwoord|kennwort|mot_de_passe|contrasena|palavra_passe|(?:^|_)senha|secret(?!ar)|credential/;
const AS_LAST_WORD =
  /(?:^|_)(?:\w*token|(?:access|refresh|api|auth)_tokens|pass|pwd?|psk|pins?|otp|auth|authorization|bearer|cookies?|sig|signature|session_?id|(?:web|cloud)hook(?:_?(?:id|url))?|(?:api|access|private|encryption|auth|app|application|client|network|link|local|license|shared|subscription|user|device|bind|master)_?keys?|latitude|longitude|gps)$/;
const CODE = /(?:^|_|user|pin|alarm|lock|door|key|access)codes?$/;
/** Any other kind of code is taken for one that opens something. */
const PUBLIC_CODE =
  /(?:^|_)(?:error|status|exit|return|response|result|reason|fault|http|close|country|region|area|zip|post|postal|language|currency|weather|condition|icon|colou?r|product|model|airport|station|stop|event|type)_codes?$/;

/** A code or PIN in the common languages, wherever it stands in a name. German and Dutch join it to the word before. */
const CODE_WORD =
  /(?:[ck]odes?|codigos?|codic[ei]|(?:^|_)pin(?:s|number|nummer)?|combination|kombination|combinaison|geheimzahl|clave)(?:_|$)/;
const KEY_WORD = /(?:(?:^|_)(?:keys?|cle|chave|chiave)|schlu?e?ssel|sleutel)(?:_|$)/;
const NETWORK = /wi_?fi|wlan/;
/** What a code opens, in the same languages. */
const OPENED =
  /alarm|allarme|door|lock|gate|garage|entry|access|guest|(?:^|_|haus)tue?r|(?:^|_)tor|schloss|zugang|port[ae]|serrure|acces|puerta|cerradura|deur|poort|toegang|cancello|serratura|fechadura/;
/** These say something about a code without being one. */
const ABOUT_A_CODE = /(?:^|_)(?:format|length|required|enabled|name|id|slots?|count|attempts|status)$/;

const snakeCase = (name: string): string =>
  name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '_')
    .replace(/_?\d*_?$/, '');

const namesACode = (name: string): boolean => CODE_WORD.test(name) && !PUBLIC_CODE.test(name);

/** Whether a name says both that it is a code or key, and what that opens. */
function opensSomething(name: string): boolean {
  if (NETWORK.test(name)) return KEY_WORD.test(name) || namesACode(name);
  return namesACode(name) && OPENED.test(name) && !ABOUT_A_CODE.test(name);
}

/** Whether a field, variable, header or parameter of this name holds a secret. */
export function isSecretKey(key: string): boolean {
  const name = snakeCase(key.slice(-80));
  if (ANYWHERE.test(name) || AS_LAST_WORD.test(name)) return true;
  return (CODE.test(name) && !PUBLIC_CODE.test(name)) || opensSomething(name);
}

const HOLDS_TEXT = /^(?:input_text|text)\./;
const HOLDS_VALUE = /^(?:sensor|number|input_number)\./;
const VALUE_IS_SECRET =
  /[._](?:password|passcode|passphrase|psk|(?:access|api|auth)_(?:token|key)|(?:pin|alarm|lock|door|access|user|keypad)_?code|(?:alarm|lock|door)_pin|code_slot)(?:_\d+)?$/;

const HINT = /[ck][oó]d[ei]|pin|clave|wi.?fi|wlan/i;

/** Whether `holdsSecret` can be true of any entity in this domain. */
export const mayHoldSecrets = (domain: string): boolean =>
  HOLDS_TEXT.test(`${domain}.`) || HOLDS_VALUE.test(`${domain}.`);

const isSecretText = (name: string) => isSecretKey(name) || /keypad/i.test(name) || namesACode(snakeCase(name));

/** Owners keep codes in plain helpers too, so the id and the name count beside password mode. */
export function holdsSecret(entityId: string, attributes?: Readonly<Record<string, unknown>>): boolean {
  const isText = HOLDS_TEXT.test(entityId);
  if (!isText && !HOLDS_VALUE.test(entityId)) return false;
  const names = [entityId.slice(entityId.indexOf('.') + 1), String(attributes?.friendly_name ?? '').slice(0, 200)];
  if (isText) {
    return attributes?.mode === 'password' || names.some(isSecretText);
  }
  // This runs for every change of every sensor, and few names get past the first test.
  return VALUE_IS_SECRET.test(entityId) || names.some((name) => HINT.test(name) && opensSomething(snakeCase(name)));
}
