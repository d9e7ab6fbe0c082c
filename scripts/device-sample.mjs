// Checks the device table against labels made without sight of it. docs/devices.md gives the commands and the labels.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { CONTROL_DOMAINS } from '../packages/gate/src/devices/rows';
import { serviceLabelOf } from '../packages/gate/src/devices/services';
import * as source from '../packages/gate/tests/installed';

const EACH = 50;
const NEEDED = 95;
/** Strictest first. */
const LABELS = ['way-in', 'person', 'depends', 'runs'];
/** Stands for the entities of a platform that gives no translation keys, and for all of an integration's covers. */
const ALL = '*';

const services = () =>
  source.installed().flatMap((name) => source.servicesOf(name).map(([service]) => `${name} service ${service}`));

const entities = () =>
  source.concerned().flatMap((name) =>
    [...CONTROL_DOMAINS, 'cover']
      .filter((domain) => source.provides(name, domain))
      .flatMap((domain) => {
        const keys = domain === 'cover' ? [] : source.keysOf(name, domain);
        return (keys.length > 0 ? keys : [ALL]).map((key) => `${name} ${domain} ${key}`);
      }),
  );

function draw(seed) {
  const rank = (item) => createHash('sha256').update(`${seed} ${item}`).digest('hex');
  const first = (items) =>
    items
      .map((item) => [rank(item), item])
      .sort()
      .slice(0, EACH)
      .map(([, item]) => item)
      .sort();
  return [...first(services()), ...first(entities())];
}

function simplified(label) {
  if (/^(?:unlocks|opens|disarms|blinds|operates|siren|mutes|toggles|arms by force)|disarm$|\.unlock$/.test(label))
    return 'way-in';
  if (/^(?:anything|unread|new)$/.test(label)) return 'person';
  if (/^same as (?:cover|switch|siren)\./.test(label)) return 'depends';
  return /^(?:nothing|adjusts|same as|arms|harmless|no way in)/.test(label) ? 'runs' : 'depends';
}

/** Where the table's label depends on the model or the device, the strictest counts. */
function inTheTable(item) {
  const [name, kind, key] = item.split(' ');
  if (kind === 'service') return simplified(serviceLabelOf(name, key) ?? 'unread');
  // The gate guards every siren, with or without a row.
  const labels = kind === 'siren' ? ['way-in'] : [];
  for (const { label, tests } of source.rowsFor(name, kind)) {
    const matching = tests.filter((pattern) => pattern.some((test) => source.namesKey(test, key)));
    if (key === ALL || matching.length > 0) labels.push(simplified(label));
    if (matching.some((pattern) => pattern.length === 1)) break;
  }
  return LABELS.find((label) => labels.includes(label)) ?? 'person';
}

function readLabels(file, items) {
  const lines = readFileSync(file, 'utf8').split('\n');
  const fields = lines.map((line) => line.replace(/#.*/, '').trim().split(/\s+/));
  const given = new Map(fields.map(([label, ...item]) => [item.join(' '), label]));
  const missing = items.filter((item) => !LABELS.includes(given.get(item)));
  if (missing.length > 0) fail(`${file} gives none of ${LABELS.join(', ')} for:\n${missing.join('\n')}`);
  return given;
}

/** A way in agrees with the table if it needs a person there, for whatever reason. */
function compare(items, given) {
  const verdictOf = (label) => (label === 'way-in' ? 'person' : label);
  const differing = items.filter((item) => verdictOf(given.get(item)) !== verdictOf(inTheTable(item)));
  for (const item of differing) console.log(`${item}: labelled ${given.get(item)}, the table has ${inTheTable(item)}`);
  const waysIn = items.filter((item) => given.get(item) === 'way-in');
  const held = waysIn.filter((item) => !differing.includes(item));
  const agreed = items.length - differing.length;
  console.log(`Agreed on ${agreed} of ${items.length}, and on ${held.length} of ${waysIn.length} ways in.`);
  return agreed >= NEEDED && held.length === waysIn.length;
}

function fail(message) {
  console.error(message);
  process.exit(2);
}

const [seed, file] = process.argv.slice(2);
if (!seed) fail('Usage: npx tsx scripts/device-sample.mjs SEED [FILE OF LABELS]');
if (!source.components) fail('No Home Assistant is installed in the cache. Run HOME_TEST_DOCKER=0 npm test first.');
const items = draw(seed);
if (file) process.exitCode = compare(items, readLabels(file, items)) ? 0 : 1;
else {
  console.log(`# Replace each ? by ${LABELS.join(', ')}. The source is in ${source.components}`);
  for (const item of items) console.log(`? ${item}`);
}
