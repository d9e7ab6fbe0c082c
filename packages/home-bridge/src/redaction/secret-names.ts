import { fold } from '@three-ws/names';

export const REDACTED = '[redacted]';

type Attributes = Readonly<Record<string, unknown>>;

const PASSWORD =
  /password|passwd|passwort|passphrase|passcode|wachtwoord|kennwort|mot_de_passe|contrasena|palavra_passe|(?:^|_)senha/;
const ANYWHERE = /secret(?!ar)|credential/;
const AS_LAST_WORD =
  /(?:^|_)(?:\w*token|(?:access|refresh|api|auth)_tokens|pass|pwd?|psk|pins?|otp|auth|authorization|bearer|cookies?|sig|signature|session_?id|(?:web|cloud)hook(?:_?(?:id|url))?|(?:api|access|private|encryption|auth|app|application|client|network|link|local|license|shared|subscription|user|device|bind|master)_?keys?|latitude|longitude|gps)$/;
const CODE = /(?:^|_|user|pin|alarm|lock|door|key|access)codes?$/;

/** A pattern for any of these as a whole word of a name in snake case. */
const anyWord = (words: string): RegExp => new RegExp(`(?:^|_)(?:${words.trim().replace(/\s+/g, '|')})(?:_|$)`);

const PUBLIC_KINDS =
  `error status exit return response result reason fault http close country region area zip post postal
  language currency weather condition icon colou?r product model airport station stop event type`.replace(/\s+/g, '|');
/** Any other kind of code is taken for one that opens something. */
const PUBLIC_CODE = anyWord(`(?:${PUBLIC_KINDS})_codes? cod\\w+_(?:postal|postale|erreur|errore)`);

/** What a code opens, in the common languages. */
const OPENED =
  `alarm alarme alarma allarme disarm security doors? locks? gates? garagen? entry access guest keypad keysafe safe
  wi_?fi wlan (?:haus)?tue?r tor schloss zugangs porte porta portail serrure acces puerta cerradura (?:voor)?deur poort toegangs
  cancello serratura fechadura`.replace(/\s+/g, '|');
/** German and Dutch join the word to what it opens. */
const JOINED_CODE = anyWord(`(?:${OPENED}|pin|user|key)(?:[ck]odes?|pin)`);
const CODE_WORD = anyWord(
  '[ck]odes? codigos? codic[ei] pins? pinnummer pinnumber [ck]ombination combinaison geheimzahl clave',
);
const OPENED_WORD = anyWord(OPENED);
const NETWORK_KEY = /(?:wi_?fi|wlan)\w*(?:key|schlue?ssel|sleutel)$|(?:^|_)(?:cle|chave|chiave)_\w*wi_?fi/;
/** These say something about a secret without being one. */
const ABOUT_ONE =
  /(?:^|_)(?:format|length|required|enabled|name|count|attempts|status|battery|signal|changed|expires|expiry|last_user|mode|type|duration|timeout)$/;
const ENDS_IN_SECRET = /(?:[ck]ode|(?:^|_)pin(?:_?number)?|password|passwort|passcode)$/;

/** "userCode2" is `user_code`, and "Code d'entrée" is `code_d_entree`. */
const snakeCase = (name: string): string =>
  fold(name.replace(/([a-z\d])([A-Z])|['’]/g, '$1 $2'))
    .replace(/[^a-z\d]+/g, '_')
    .replace(/_?\d*_?$/, '');

const namesACode = (name: string): boolean =>
  (CODE_WORD.test(name) || JOINED_CODE.test(name)) && !PUBLIC_CODE.test(name) && !ABOUT_ONE.test(name);

/** Whether a name says both that it is a code or key, and what that opens. */
const opensSomething = (name: string): boolean =>
  NETWORK_KEY.test(name) || (namesACode(name) && (OPENED_WORD.test(name) || JOINED_CODE.test(name)));

/** Whether a field, variable, header or parameter of this name holds a secret. */
export function isSecretKey(key: string): boolean {
  const name = snakeCase(key.slice(-80));
  if (PASSWORD.test(name) || ANYWHERE.test(name) || AS_LAST_WORD.test(name)) return true;
  return (CODE.test(name) && !PUBLIC_CODE.test(name)) || opensSomething(name);
}

const HOLDS_TEXT = /^(?:input_text|text)\./;
const HOLDS_VALUE = /^(?:sensor|number|input_number|select|input_select)\./;
const SENSOR_SECRET = /(?:^|_)(?:psk|(?:access|api|auth)_(?:token|key)|(?:pin|user)_code|code_slot)$/;
/** `holdsSecret` runs for every change of every sensor, and few names get past this. */
const HINT = /[ck][oó]d[ei]|pin|pass|psk|token|key|wi.?fi|wlan|ombina|clave|wort|woord|senha|contrase|geheim/i;

/** Whether `holdsSecret` can be true of any entity in this domain. */
export const mayHoldSecrets = (domain: string): boolean =>
  HOLDS_TEXT.test(`${domain}.`) || HOLDS_VALUE.test(`${domain}.`);

function isSecretText(name: string): boolean {
  return isSecretKey(name) || namesACode(name) || (name.includes('keypad') && !ABOUT_ONE.test(name));
}

/** A sensor's "code" is more often a fault's, so it must also say what it opens. */
function isSecretValue(name: string, isSensor: boolean): boolean {
  if (SENSOR_SECRET.test(name) || (PASSWORD.test(name) && !ABOUT_ONE.test(name))) return true;
  return isSensor ? opensSomething(name) : namesACode(name);
}

/** Owners keep codes in plain helpers too, so the id and the name count beside password mode. */
export function holdsSecret(entityId: string, attributes?: Attributes): boolean {
  const isText = HOLDS_TEXT.test(entityId);
  if (!isText && !HOLDS_VALUE.test(entityId)) return false;
  const names = namesOf(entityId, attributes);
  if (isText) return attributes?.mode === 'password' || names.map(snakeCase).some(isSecretText);
  // With a unit, "Alarm code" is still a code, but "Alarm code age" is not.
  const isMeasured = attributes?.unit_of_measurement || attributes?.device_class;
  return names
    .filter((name) => HINT.test(name))
    .map(snakeCase)
    .some((name) => (!isMeasured || ENDS_IN_SECRET.test(name)) && isSecretValue(name, entityId.startsWith('sensor.')));
}

const NAMES_ITS_HOLDER = /_(?:user|owner|holder|label|by|for)$/;

/** Whether a plain word in a secret entity is the secret. In a select or sensor called "Door code", it says whose code it is. */
export function holdsPassword(entityId: string, attributes: Attributes): boolean {
  const isTypedCode = (name: string) =>
    HOLDS_TEXT.test(entityId) && !NAMES_ITS_HOLDER.test(name) && (namesACode(name) || isSecretKey(name));
  const says = (name: string) =>
    PASSWORD.test(name) || ANYWHERE.test(name) || NETWORK_KEY.test(name) || isTypedCode(name);
  return attributes.mode === 'password' || namesOf(entityId, attributes).map(snakeCase).some(says);
}

function namesOf(entityId: string, attributes: Attributes | undefined): string[] {
  return [entityId.slice(entityId.indexOf('.') + 1), String(attributes?.friendly_name ?? '').slice(0, 200)];
}
