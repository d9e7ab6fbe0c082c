import {
  type Environment,
  HomeBridge,
  HomeBridgeError,
  readHouseSettings,
  SettingsReader,
} from '@three-ws/home-bridge';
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

  const home = new HomeBridge(house);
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

const SEE_INPUTS =
  'To guard: add the helpers and switches that it follows to HOME_GUARDED_ENTITIES, or make it in the UI';

function describe({ house, complete, openings, unreadable, allowed, blind_spots, unguarded }: WaysIn): string {
  const sections = [
    section(
      'Can be opened or disabled, and so needs a person',
      openings.map((opening) =>
        tree(`${label(opening)} [${opening.risk}]`, opening.routes, ({ path }) => path.join(' > ')),
      ),
    ),
    section(
      'Cannot be read, and so needs a person',
      unreadable.map((entity) =>
        tree(label(entity), entity.routes, ({ path, reason }) => `${path.join(' > ')}: ${reason}`),
      ),
    ),
    section('Allowed in advance: an assistant needs nobody for these', allowed.map(label)),
    section(
      'Can open the house, and follows entities that cannot be read',
      blind_spots.map((sensor) =>
        branched(label(sensor), [...sensor.paths.map((path) => path.join(' > ')), SEE_INPUTS]),
      ),
    ),
    section(
      'Not guarded: if one of these opens the house, guard it',
      unguarded.map((entity) => `${label(entity)}\n└─ To guard: ${entity.guard}`),
    ),
  ];
  const reduced = complete ? [] : ["This token is not an administrator's, so no script or automation could be read."];
  return [`Ways into ${house}`, ...reduced, ...sections.flat()].join('\n\n');
}

function section(heading: string, items: readonly string[]): string[] {
  const title = `${heading} (${items.length})`;
  return items.length === 0 ? [] : [`${title}\n${'='.repeat(title.length)}`, ...items];
}

function tree(root: string, routes: readonly Route[], describeRoute: (route: Route) => string): string {
  const settings = routes.flatMap(({ allow }) => (allow ? [`To allow: ${allow}`] : []));
  return branched(root, [
    ...routes.map(describeRoute),
    ...(settings.length > 0 ? settings : ['No setting allows this']),
  ]);
}

function branched(root: string, lines: readonly string[]): string {
  const branches = [...new Set(lines)];
  return [root, ...branches.map((branch, at) => `${at < branches.length - 1 ? '├─' : '└─'} ${branch}`)].join('\n');
}

function label({ entity_id, name }: Named): string {
  return name === entity_id ? entity_id : `${entity_id} (${name})`;
}
