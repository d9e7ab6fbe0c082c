import { headingOf } from './audit-summary';
import { stakesOf } from './questions';
import type { Route, WaysIn } from './ways-in';
import { label } from './wording';

const SEE_INPUTS = 'To guard: add what it follows to HOME_GUARDED_ENTITIES and then allow it, or make it in the UI';
const SEE_DRIVE = 'To guard: add the relay or button that works it to HOME_GUARDED_ENTITIES, or make it in the UI';

/** Every route and every question, with the setting for each. */
export function detail(ways: WaysIn): string {
  const sections = [
    section(
      'Can be opened or disabled, and so needs a person',
      ways.openings.map((opening) =>
        tree(`${label(opening)} [${opening.risk}]`, opening.routes, ({ path }) => path.join(' > ')),
      ),
    ),
    section(
      'Questions that only you can answer',
      ways.questions.map((question) => branched(question.ask, stakesOf(question, Infinity))),
    ),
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
      'Cannot be read, and so needs a person',
      ways.unreadable.map((entity) =>
        tree(label(entity), entity.routes, ({ path, reason }) => `${path.join(' > ')}: ${reason}`),
      ),
    ),
    section('Allowed in advance: an assistant needs nobody for these', ways.allowed.map(label)),
  ];
  return [headingOf(ways).join('\n'), ...sections.flat()].join('\n\n');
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
