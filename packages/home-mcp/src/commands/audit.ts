import { HomeBridgeError } from '@three-ws/home-bridge';
import { type Environment, readDataDir, readHouseSettings, SettingsReader } from '@three-ws/settings';
import { GuardedHome } from '../guards/guarded-home';
import { findWaysIn, type Named, type Route, type WaysIn } from './ways-in';

/** Prints every way into the house that the gate can find. It only reads. */
export async function audit(env: Environment, { json }: { json: boolean }): Promise<number> {
  const fail = (error: string, message: string) => {
    if (json) process.stdout.write(`${JSON.stringify({ ok: false, error, message })}\n`);
    else process.stderr.write(`${message}\n`);
    return 1;
  };
  const settings = new SettingsReader(env);
  const house = readHouseSettings(settings);
  if (!house || settings.problems.length > 0) return fail('bad_settings', settings.problems.join('\n'));

  const home = new GuardedHome(house, readDataDir(settings)).bridge;
  try {
    const view = await home.ready();
    await view.settled();
    if (view.stale) return fail('not_connected', 'Home Assistant is still starting. Try again in a minute.');
    const ways = findWaysIn(view);
    process.stdout.write(`${json ? JSON.stringify({ ok: true, ...ways }, null, 2) : describe(ways)}\n`);
    return 0;
  } catch (error) {
    if (error instanceof HomeBridgeError) return fail(error.code, error.message);
    throw error;
  } finally {
    home.close();
  }
}

const SEE_INPUTS = 'To guard: add what it follows to HOME_GUARDED_ENTITIES and then allow it, or make it in the UI';
const SEE_DRIVE = 'To guard: add the relay or button that works it to HOME_GUARDED_ENTITIES, or make it in the UI';

/** What only the owner can settle comes first. */
function describe(ways: WaysIn): string {
  const sections = [
    section(
      'Check: can open the house, and follows entities that cannot be read',
      ways.blind_spots.map((sensor) =>
        branched(label(sensor), [...sensor.paths.map((path) => path.join(' > ')), SEE_INPUTS]),
      ),
    ),
    section(
      'Check: written in YAML, so whatever works it cannot be read',
      ways.hidden_drives.map((door) => branched(label(door), [SEE_DRIVE])),
    ),
    section(
      'Check: not guarded, so guard it if it opens the house',
      ways.unguarded.map((entity) => branched(label(entity), [`To guard: ${entity.guard}`])),
    ),
    section(
      'Can be opened or disabled, and so needs a person',
      ways.openings.map((opening) =>
        tree(`${label(opening)} [${opening.risk}]`, opening.routes, ({ path }) => path.join(' > ')),
      ),
    ),
    section(
      'Cannot be read, and so needs a person',
      ways.unreadable.map((entity) =>
        tree(label(entity), entity.routes, ({ path, reason }) => `${path.join(' > ')}: ${reason}`),
      ),
    ),
    section('Allowed in advance: an assistant needs nobody for these', ways.allowed.map(label)),
  ];
  const scope = ways.complete
    ? 'A script is listed for what any arguments could make it do. Each call is judged by its own.'
    : "This token is not an administrator's, so no script or automation could be read.";
  return [`Ways into ${ways.house}`, scope, ...sections.flat()].join('\n\n');
}

function section(heading: string, items: readonly string[]): string[] {
  const title = `${heading} (${items.length})`;
  return items.length === 0 ? [] : [`${title}\n${'='.repeat(title.length)}`, ...items];
}

function tree(root: string, routes: readonly Route[], describeRoute: (route: Route) => string): string {
  const ids = new Set(routes.flatMap(({ allow }) => allow?.split('=')[1]?.split(',') ?? []));
  const setting = ids.size > 0 ? `To allow: HOME_ALLOWED_ENTITIES=${[...ids].join(',')}` : 'No setting allows this';
  return branched(root, [...routes.map(describeRoute), setting]);
}

function branched(root: string, lines: readonly string[]): string {
  const branches = [...new Set(lines)];
  return [root, ...branches.map((branch, at) => `${at < branches.length - 1 ? '├─' : '└─'} ${branch}`)].join('\n');
}

function label({ entity_id, name }: Named): string {
  return name === entity_id ? entity_id : `${entity_id} (${name})`;
}
