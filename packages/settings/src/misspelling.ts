import { editDistance } from '@three-ws/names';

/** What people put before a setting's name, going by other servers for Home Assistant. */
const PREFIX = /^(?:THREEWS|HOMEASSISTANT|HOMELAB|HOME|HASS|HA|MCP)+/;
/** How many letters after the prefix show that a setting was meant, as in HOME_GUARD. */
const TELLING_START = 5;

const lettersOf = (name: string): string =>
  name
    .toUpperCase()
    .replace(/[^A-Z]/g, '')
    .replace(/ENTITY(?:IDS?)?$/, 'ENTITIES');

/** Whether a variable was meant for this setting: GUARDED_ENTITIES, HA_GUARDED, HOME_GAURDED_ENTITIES and the like. */
export function isMeantFor(variable: string, setting: string): boolean {
  const letters = lettersOf(variable);
  const core = letters.replace(PREFIX, '');
  const wanted = lettersOf(setting).replace(PREFIX, '');
  const isNear = (typed: string, meant: string) => editDistance(typed, meant, { maxDistance: 3 }) <= 2;
  if (isNear(core, wanted) || isNear(letters, lettersOf(setting))) return true;
  // Other programs have policy and audit files too, such as VAULT_POLICY_FILE. None has entities.
  if (wanted.endsWith('ENTITIES') && isNear(letters.slice(-wanted.length), wanted)) return true;
  // HOME_ALLOWED_HOSTS may be another program's, so only a guard is recognised by its start, whatever follows.
  const rest = core.slice(TELLING_START);
  const isShortened = wanted.startsWith('GUARD') || /^\w{0,3}(?:ENTITIES|LIST|PATH|LOG|CONF)?$/.test(rest);
  return core !== letters && core.startsWith(wanted.slice(0, TELLING_START)) && isShortened;
}
