import { canBeAllowed, HomeBridgeError, type HouseView, isInHouse } from '@three-ws/home-bridge';
import { homeTools, listedTools } from '@three-ws/home-tools';
import { cleanName, nearest } from '@three-ws/names';
import type { HouseSettings } from '@three-ws/settings';
import { guardChecks } from '../guards/guard-checks';
import { GuardedHome } from '../guards/guarded-home';
import { type Runtime, readSetup, type Setup } from '../setup';
import { askedOf, tallyOf } from './questions';

interface Check {
  readonly status: 'ok' | 'note' | 'FAIL';
  readonly topic: string;
  readonly detail: string;
}

/** The oldest release that the gate's rules have been run against. */
const OLDEST_TESTED = { year: 2025, month: 10 };

const NO_TOOLS = 'None is granted. Set HOME_POLICY_FILE to a file with a line such as home-assistant-mcp.read=true.';
const NO_HOUSE =
  'None is set, so the gateway only locks, closes and arms. For more, set HOME_ASSISTANT_URL and HOME_ASSISTANT_TOKEN.';

/** Prints what works and what does not, each fault with its remedy. It only reads, and shows no secret. */
export async function doctor(runtime: Runtime): Promise<number> {
  const setup = await readSetup(runtime);
  const [house, gateway] = await Promise.all([
    setup.house ? checkHouse(setup.house, setup.dataDir) : [],
    checkGateway(setup),
  ]);
  const checks = [...checkSettings(setup), ...house, ...gateway];

  const width = Math.max(...checks.map(({ topic }) => topic.length));
  const lines = checks.map(({ status, topic, detail }) => `${status.padEnd(4)}  ${topic.padEnd(width)}  ${detail}`);
  const failures = checks.filter(({ status }) => status === 'FAIL').length;
  const summary = failures === 0 ? 'Ready.' : `${failures} to fix.`;
  process.stdout.write(
    `home-mcp ${runtime.version} on Node ${process.versions.node}\n\n${lines.join('\n')}\n\n${summary}\n`,
  );
  return failures === 0 ? 0 : 1;
}

function checkSettings({ settings, policy, gateway, servesHouse }: Setup): Check[] {
  if (settings.problems.length > 0) {
    return settings.problems.map((detail) => ({ status: 'FAIL', topic: 'Settings', detail }));
  }
  const tools = listedTools({ policy, tools: [...(servesHouse ? homeTools : []), ...gateway.tools] });
  const writesBlind = !servesHouse && policy.has('home-assistant-mcp.write');
  return [
    { status: 'ok', topic: 'Policy', detail: `Grants ${[...policy].join(', ') || 'nothing'}` },
    tools.length > 0
      ? { status: 'ok', topic: 'Tools', detail: tools.map(({ name }) => name).join(', ') }
      : { status: 'FAIL', topic: 'Tools', detail: NO_TOOLS },
    ...(writesBlind ? [{ status: 'note', topic: 'House', detail: NO_HOUSE } as const] : []),
  ];
}

async function checkHouse(house: HouseSettings, dataDir: string): Promise<Check[]> {
  const guarded = new GuardedHome(house, dataDir);
  const home = guarded.bridge;
  const reached: Check = { status: 'ok', topic: 'Connection', detail: house.baseUrl };
  try {
    const view = await home.ready();
    await view.settled();
    return [
      reached,
      { status: 'ok', topic: 'Token', detail: 'Accepted' },
      checkRights(view),
      checkVersion(view),
      view.stale
        ? {
            status: 'note',
            topic: 'House',
            detail: 'Still starting. Until it has, only locking, closing and arming run.',
          }
        : {
            status: 'ok',
            topic: 'House',
            detail: `${view.states.size} entities, ${view.areas.size} rooms, ${home.macros.length} scenes and scripts`,
          },
      ...checkEntities('HOME_ALLOWED_ENTITIES', house.allowedEntities, view, canBeAllowed),
      ...checkEntities('HOME_GUARDED_ENTITIES', house.guardedEntities, view, isInHouse),
      ...guardChecks(guarded),
      ...(view.stale ? [] : [checkReview(view)]),
    ];
  } catch (error) {
    if (!(error instanceof HomeBridgeError)) throw error;
    if (error.code !== 'auth') return [{ status: 'FAIL', topic: 'Connection', detail: error.message }];
    return [reached, { status: 'FAIL', topic: 'Token', detail: error.message }];
  } finally {
    home.close();
  }
}

function checkRights({ isAdmin }: HouseView): Check {
  if (isAdmin) return { status: 'ok', topic: 'Rights', detail: 'Administrator: scripts and automations can be read' };
  const detail =
    "Not an administrator. The gate cannot read scripts or automations, so it refuses more. Use an administrator's token.";
  return { status: 'note', topic: 'Rights', detail };
}

function checkVersion({ config }: HouseView): Check {
  const [year = 0, month = 0] = config.version.split('.').map(Number);
  const detail = `Home Assistant ${cleanName(config.version)}`;
  if (year * 12 + month >= OLDEST_TESTED.year * 12 + OLDEST_TESTED.month)
    return { status: 'ok', topic: 'Version', detail };
  return {
    status: 'note',
    topic: 'Version',
    detail: `${detail} is older than ${OLDEST_TESTED.year}.${OLDEST_TESTED.month}. Please update it.`,
  };
}

/** A misspelt id in either list does nothing, and in the guarded one that leaves a door unguarded. */
function checkEntities(setting: string, ids: readonly string[], view: HouseView, isKnown: typeof isInHouse): Check[] {
  return ids.map((id): Check => {
    const renamed = setting === 'HOME_GUARDED_ENTITIES' && view.guardRenamedTo(id);
    if (renamed)
      return { status: 'note', topic: 'Entities', detail: `${setting} has ${id}, now guarded as ${renamed}` };
    if (isKnown(view, id)) return { status: 'ok', topic: 'Entities', detail: `${setting} has ${id}` };
    const [guess] = nearest(id, [...view.states.keys(), ...servicesOf(view).filter((name) => isKnown(view, name))]);
    const hint = guess ? ` Did you mean ${cleanName(guess)}?` : '';
    return {
      status: 'FAIL',
      topic: 'Entities',
      detail: `${setting} has ${id}, which names no entity in this house.${hint}`,
    };
  });
}

function servicesOf({ services }: HouseView): string[] {
  return Object.entries(services).flatMap(([domain, names]) => Object.keys(names).map((name) => `${domain}.${name}`));
}

function checkReview({ house }: HouseView): Check {
  const questions = askedOf(house);
  if (questions.length === 0) return { status: 'ok', topic: 'Review', detail: 'The gate has no questions for you' };
  return { status: 'note', topic: 'Review', detail: `The gate has ${tallyOf(questions)}. Run home-mcp review.` };
}

async function checkGateway({ gateway }: Setup): Promise<Check[]> {
  const readiness = await gateway.readiness();
  return readiness.map(({ plugin, ready, detail }) => ({
    status: ready ? 'ok' : 'FAIL',
    topic: 'Gateway',
    detail: `${plugin}: ${detail}`,
  }));
}
