import { randomUUID } from 'node:crypto';
import type { Random } from '../measure/random';
import type { Bench } from '../section';
import type { Job, Request } from './jobs';

const FEW_CALLS = 12;

/** The icon is new each time, so that there is always something to write. */
export function changingAnIcon({ census }: Bench, random: Random): Request {
  const { id } = random.pick(census.lamps);
  const changes = [{ kind: 'entity', op: 'update', id, config: { icon: `mdi:${randomUUID()}` } }] as const;
  return {
    call: ['change_config', { changes }],
    library: (home) => home.changeConfig(changes),
    holds: ['"change_id"'],
  };
}

export const UPKEEP_JOBS: readonly Job[] = [
  {
    name: 'get_config: a script',
    next({ census }, random) {
      const query = { kind: 'script', id: random.pick(census.scripts).id } as const;
      return { call: ['get_config', query], library: (home) => home.getConfig(query), holds: ['"config"'] };
    },
  },
  {
    name: 'check_house',
    mostCalls: FEW_CALLS,
    next: () => ({ call: ['check_house', {}], library: (home) => home.checkHouse(), holds: ['backup'] }),
  },
  {
    name: 'try_template',
    next({ census }, random) {
      const { id } = random.pick(census.lights);
      const template = `{{ states.${id}.entity_id }}`;
      return { call: ['try_template', { template }], library: (home) => home.tryTemplate(template), holds: [id] };
    },
  },
  { name: 'change_config: an icon', mostCalls: FEW_CALLS, next: changingAnIcon },
  {
    name: 'save_automation',
    mostCalls: 2,
    async next({ census, house }, random) {
      const id = 'benchmark';
      const actions = [{ action: 'light.turn_on', target: { entity_id: random.pick(census.lamps).id } }];
      const config = { alias: 'Benchmark', triggers: [{ trigger: 'event', event_type: 'benchmark' }], actions };
      await house.save('automation', id, { ...config, actions: [] });
      return {
        call: ['save_automation', { id, config }],
        library: (home) => home.saveAutomation(config, { id }),
        holds: ['"entity_id":"automation.benchmark"'],
      };
    },
  },
];
