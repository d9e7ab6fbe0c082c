import { setTimeout as sleep } from 'node:timers/promises';
import type { HouseClient } from '@three-ws/home-test-instance';
import { seeded } from '../measure/random';
import type { Census } from './census';

/** Sets states from inside Home Assistant, as devices do. A REST request for each would keep it busier than they do. */
export const CHURN_SCRIPT = `for entity_id, value in data["changes"]:
    old = hass.states.get(entity_id)
    first, second = (value, "15.5") if value else ("on", "off")
    hass.states.set(entity_id, second if old.state == first else first, old.attributes)
`;

const BATCHES_A_SECOND = 20;

/** Runs `work` while sensors report `perSecond` new values, and tells what rate Home Assistant really took. */
export async function whileChanging(
  house: HouseClient,
  { readings }: Census,
  perSecond: number,
  work: () => Promise<void>,
): Promise<number> {
  const random = seeded('churn');
  const batchSize = Math.ceil(perSecond / BATCHES_A_SECOND);
  const started = performance.now();
  let made = 0;
  let working = true;

  async function change() {
    while (working) {
      const changes = Array.from({ length: batchSize }, () => random.pick(readings)).map((id) => [
        id,
        id.startsWith('sensor.') ? (random.between(160, 250) / 10).toFixed(1) : '',
      ]);
      await house.send({ type: 'call_service', domain: 'python_script', service: 'churn', service_data: { changes } });
      made += batchSize;
      await sleep(Math.max(0, started + (made / perSecond) * 1000 - performance.now()));
    }
  }

  await Promise.all([
    change(),
    work().finally(() => {
      working = false;
    }),
  ]);
  return (made * 1000) / (performance.now() - started);
}
