import { shorten } from '@three-ws/names';
import { stakesOf, tallyOf } from './questions';
import type { Route, WaysIn } from './ways-in';
import { label, type Named, paragraphs, someOf } from './wording';

const MOST_LINES = 80;
const QUESTIONS_SHOWN = 10;
const ROUTE_LINES = 6;
const IDS_SHOWN = 4;
const PATH_LENGTH = 150;

const DOOR_KINDS = ['lock', 'door', 'alarm'];

const idsOf = (entities: readonly Named[]) => entities.map(({ entity_id }) => entity_id);

export function headingOf({ house, complete }: WaysIn): string[] {
  const scope = complete
    ? 'A script is listed for what any arguments could make it do. Each call is judged by its own.'
    : "This token is not an administrator's, so no script or automation could be read.";
  return [`Ways into ${house}`, scope];
}

/** At most 80 lines, whatever the house. It names every lock, door and alarm, with as many routes as fit. */
export function summary(ways: WaysIn): string {
  const doors = DOOR_KINDS.flatMap((kind) => ways.guards.filter((guard) => guard.kind === kind));
  const around = (doorLines: readonly string[]) =>
    paragraphs([
      headingOf(ways),
      [
        `Locks, doors and alarms (${doors.length}). Opening one needs a person, and so does each route under it`,
        ...doorLines,
      ],
      questionLines(ways),
      otherLines(ways, new Set(idsOf(doors))),
      ['home-mcp audit --all gives every route, and the setting for each.'],
    ]);
  return around(linesOfDoors(doors, ways, MOST_LINES - around([]).length)).join('\n');
}

function linesOfDoors(doors: readonly Named[], ways: WaysIn, room: number): string[] {
  const allowed = new Set(idsOf(ways.allowed));
  const routesTo = new Map(ways.openings.map(({ entity_id, routes }) => [entity_id, routes]));
  const mark = (id: string) => (allowed.has(id) ? ' [ALLOWED: it needs nobody]' : '');
  if (doors.length > room) {
    const perLine = Math.ceil(doors.length / room);
    const marked = idsOf(doors).map((id) => id + mark(id));
    const line = (_: unknown, at: number) => `  ${marked.slice(at * perLine, (at + 1) * perLine).join(', ')}`;
    return Array.from({ length: Math.ceil(doors.length / perLine) }, line);
  }

  const entries = doors.map((door) => ({ door, routes: indirect(door, routesTo.get(door.entity_id) ?? []) }));
  const linesWith = (depth: number) =>
    entries.flatMap(({ door, routes }) => {
      const inline = depth === 0 && routes.length > 0 ? `, also by ${someOf(startsOf(routes), IDS_SHOWN)}` : '';
      return [`  ${label(door)}${mark(door.entity_id)}${inline}`, ...routeLines(routes, depth)];
    });
  let depth = ROUTE_LINES;
  while (linesWith(depth).length > room) depth -= 1;
  return linesWith(depth);
}

/** The first route from each other entity. */
function indirect({ entity_id }: Named, routes: readonly Route[]): Route[] {
  const seen = new Set([entity_id]);
  return routes.filter(({ from }) => !seen.has(from) && seen.add(from));
}

const startsOf = (routes: readonly Route[]) => routes.map(({ from }) => from);

/** The last of `depth` lines names where the remaining routes start. */
function routeLines(routes: readonly Route[], depth: number): string[] {
  if (depth === 0) return [];
  const drawn = routes.length > depth ? routes.slice(0, depth - 1) : routes;
  const rest = startsOf(routes.slice(drawn.length));
  const lines = [...drawn.map(pathText), ...(rest.length > 0 ? [`also by ${someOf(rest, IDS_SHOWN)}`] : [])];
  return lines.map((line) => `      ${line}`);
}

/** A long path loses its middle, since its two ends say the most. */
function pathText({ from, path: hops }: Route): string {
  const path = hops[0] === from ? hops : [from, ...hops];
  const whole = path.join(' > ');
  const ends = [path[0], '…', ...path.slice(-2)].join(' > ');
  return shorten(whole.length > PATH_LENGTH && path.length > 3 ? ends : whole, 2 * PATH_LENGTH);
}

function questionLines({ questions }: WaysIn): string[] {
  if (questions.length === 0) return ['The gate has no questions for you.'];
  const shown = questions.slice(0, QUESTIONS_SHOWN);
  const which = shown.length < questions.length ? ` These are the first ${shown.length}.` : '';
  return [
    `The gate has ${tallyOf(questions)}. To answer, run home-mcp review.${which}`,
    ...shown.flatMap((question, at) => [
      `${String(at + 1).padStart(3)}. ${question.ask}`,
      `     ${stakesOf(question, 2).join('. ')}`,
    ]),
  ];
}

function otherLines(ways: WaysIn, doors: ReadonlySet<string>): string[] {
  const others = (entities: readonly Named[]) => entities.filter(({ entity_id }) => !doors.has(entity_id));
  return Object.entries({
    'Also needs a person': others(ways.openings),
    'Can open the house, and follows entities that cannot be read': ways.blind_spots,
    'Written in YAML, so whatever works it cannot be read': ways.hidden_drives,
    'Not guarded, so guard it if it opens the house': ways.unguarded,
    'Allowed in advance': others(ways.allowed),
  })
    .filter(([, entities]) => entities.length > 0)
    .map(([lead, entities]) => `${lead}: ${someOf(idsOf(entities), IDS_SHOWN)}`);
}
