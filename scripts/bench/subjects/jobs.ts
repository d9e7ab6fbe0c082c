import { ok } from 'node:assert/strict';
import type { HomeBridge, HomeBridgeError } from '@three-ws/home-bridge';
import type { Thing } from '../house/census';
import type { Random } from '../measure/random';
import type { Bench } from '../section';
import type { ToolCall } from './mcp';

/** One request to one of our tools, as a model and as a user of the library would make it. */
export interface Request {
  call: ToolCall;
  library(home: HomeBridge): unknown;
  /** What the answer's JSON must hold to be right. */
  holds: readonly string[];
}

export interface Job {
  name: string;
  next(bench: Bench, random: Random): Request | Promise<Request>;
  /** For a job that keeps Home Assistant busy for long. */
  mostCalls?: number;
}

const quoted = (text: string) => JSON.stringify(text);
const idOf = ({ id }: Thing) => `"entity_id":"${id}"`;

function listing(filter: Record<string, string | number>, ...holds: string[]): Request {
  return { call: ['list_entities', filter], library: (home) => home.read.list(filter), holds };
}

/** Doubles a letter in the middle of the longest word. */
function misspelled(name: string): string {
  const longest = name.split(' ').reduce((a, b) => (b.length > a.length ? b : a));
  return name.replace(longest, longest.slice(0, 3) + longest.slice(2));
}

async function switching({ house }: Bench, lamp: Thing, entity_id: string): Promise<Request> {
  const { state } = await house.rest<{ state: string }>('GET', `states/${lamp.id}`);
  const wanted = state === 'on' ? 'off' : 'on';
  return {
    call: ['call_service', { domain: 'light', service: `turn_${wanted}`, entity_id }],
    library: (home) => home.call('light', `turn_${wanted}`, { entity_id }),
    holds: [`${idOf(lamp)},"outcome":"done","state":"${wanted}"`],
  };
}

export const UNLOCK: ToolCall = ['call_service', { domain: 'lock', service: 'unlock', entity_id: 'lock.front_door' }];

const refusalOf = ({ code }: HomeBridgeError) => ({ error: code });

export const JOBS: readonly Job[] = [
  {
    name: 'home_overview',
    next: ({ census }, random) => ({
      call: ['home_overview', {}],
      library: (home) => home.read.overview(),
      holds: [quoted(random.pick(census.rooms.slice(0, 60))), '"stale":false'],
    }),
  },
  {
    name: 'list_entities: a name',
    next({ census }, random) {
      const light = random.pick(census.lights);
      return listing({ query: light.name.toLowerCase() }, idOf(light));
    },
  },
  {
    name: 'list_entities: a misspelt name',
    next({ census }, random) {
      const light = random.pick(census.lights);
      return listing({ query: misspelled(light.name) }, idOf(light));
    },
  },
  {
    name: "list_entities: a room's lights",
    next({ census }, random) {
      const { room = '' } = random.pick(census.lights);
      const lights = census.lights.filter((light) => light.room === room);
      return listing({ area: room, domain: 'light' }, `"total":${lights.length}`, ...lights.map(idOf));
    },
  },
  {
    name: 'list_entities: any page of all',
    next({ census }, random) {
      const offset = random.between(0, Math.floor(census.entities / 2));
      return listing({ offset }, `"next_offset":${offset + 25}`);
    },
  },
  {
    name: 'get_entity: a lamp',
    next({ census }, random) {
      const light = random.pick(census.lights);
      const call = ['get_entity', { entity_id: light.name }] as const;
      return { call, library: (home) => home.read.details(light.name), holds: [idOf(light), '"turn_on"'] };
    },
  },
  {
    name: 'get_entity: a script',
    next({ census }, random) {
      const script = random.pick(census.scripts);
      const call = ['get_entity', { entity_id: script.id }] as const;
      return { call, library: (home) => home.read.details(script.id), holds: [idOf(script), '"definition"'] };
    },
  },
  {
    name: 'history',
    next({ census }, random) {
      const { id } = random.pick(census.lights);
      return {
        call: ['history', { entity_id: id }],
        library: (home) => home.read.history(id),
        holds: [quoted(id), '"changes"'],
      };
    },
  },
  {
    name: 'history: the whole house',
    mostCalls: 12,
    next: () => ({ call: ['history', {}], library: (home) => home.read.history(), holds: ['"changes"'] }),
  },
  {
    name: 'list_macros',
    next({ census }, random) {
      const script = random.pick(census.scripts);
      const call = ['list_macros', { query: script.name }] as const;
      return { call, library: (home) => home.searchMacros(script.name), holds: [idOf(script)] };
    },
  },
  {
    name: 'preview_macro',
    next({ census }, random) {
      const macro = random.pick(census.harmlessMacros);
      const phrase = `please run ${macro.name.toLowerCase()}`;
      const holds = [`"match":{${idOf(macro)}`, '"allowed":true'];
      return { call: ['preview_macro', { phrase }], library: (home) => home.previewMacro(phrase), holds };
    },
  },
  {
    name: 'run_macro',
    next({ census }, random) {
      const macro = random.pick(census.harmlessMacros);
      const holds = [`"match":{${idOf(macro)}`, '"ran":true'];
      return { call: ['run_macro', { phrase: macro.name }], library: (home) => home.activate(macro.name), holds };
    },
  },
  {
    name: 'call_service: a lamp by id',
    next(bench, random) {
      const lamp = random.pick(bench.census.lamps);
      return switching(bench, lamp, lamp.id);
    },
  },
  {
    name: 'call_service: a lamp by name',
    next(bench, random) {
      const lamp = random.pick(bench.census.lamps);
      return switching(bench, lamp, lamp.name);
    },
  },
  {
    name: 'call_service: a refusal',
    next: () => ({
      call: UNLOCK,
      library: (home) => home.call('lock', 'unlock', { entity_id: 'lock.front_door' }).catch(refusalOf),
      holds: ['"error":"needs_confirmation"'],
    }),
  },
  {
    name: 'secure_home: one room',
    async next({ house }) {
      await house.run('lock.unlock', 'lock.office_door');
      await house.send({ type: 'ping' });
      return {
        call: ['secure_home', { area: 'Büro' }],
        library: (home) => home.secureHome({ area: 'Büro' }),
        holds: ['"entity_id":"lock.office_door"', '"state":"locked"'],
      };
    },
  },
];

/** `answer` is a tool's text, or what the library returned. */
export function checkHolds(answer: unknown, holds: readonly string[]): void {
  const text = typeof answer === 'string' ? answer : JSON.stringify(answer);
  for (const part of holds) ok(text.includes(part), `There is no ${part} in ${text.slice(0, 1500)}`);
}
