import { ok } from 'node:assert/strict';
import { type Call, type StdioServer, stdioServer, type TestHouse } from '@three-ws/home-test-instance';
import { Samples, timeOnce } from '../measure/timing';
import type { Held } from './holds';

/** A call waits up to a second for its script, so a few go at a time. */
const AT_A_TIME = 6;
const QUIET_LOCKS = 30;

async function withServer<Result>(env: Record<string, string>, work: (server: StdioServer) => Promise<Result>) {
  const server = await stdioServer(env);
  try {
    return await work(server);
  } finally {
    await server.close();
  }
}

/** Sends each call through the built stdio server. Those that it allows really run. */
export function heldByServer(
  house: TestHouse,
  calls: readonly Call[],
  allowed: Iterable<string> = [],
): Promise<Held[]> {
  return withServer({ ...house.env, HOME_ALLOWED_ENTITIES: [...allowed].join(',') }, async (server) => {
    const held = new Map<Call, Held>();
    const waiting = calls.values();
    async function sendInTurn() {
      for (const call of waiting) {
        const { refused, risk, path } = await server.call('call_service', call);
        if (refused) held.set(call, { call, risk: String(risk), path: String(path) });
      }
    }
    await Promise.all(Array.from({ length: AT_A_TIME }, sendInTurn));
    return calls.flatMap((call) => held.get(call) ?? []);
  });
}

/** The slowest `lock.lock` while a new server works out its first verdict, and the usual one afterwards. */
export function timeLocking(house: TestHouse, lock: string, script: string) {
  return withServer(house.env, async (server) => {
    const lockOnce = () =>
      timeOnce({
        run: () => server.call('call_service', { domain: 'lock', service: 'lock', entity_id: lock }),
        check: (answer) => ok(answer.ok, `Locking failed: ${JSON.stringify(answer)}`),
      });
    // The first also waits for the connection, which is no delay of the gate's.
    const connecting = await lockOnce();
    const [during, afterwards] = [new Samples(), new Samples()];
    let judged = false;
    const verdict = server.call('preview_macro', { phrase: script }).finally(() => {
      judged = true;
    });
    const locking = async () => {
      do during.values.push(await lockOnce());
      while (!judged);
    };
    await Promise.all([verdict, locking()]);
    while (afterwards.values.length < QUIET_LOCKS) afterwards.values.push(await lockOnce());
    return { connecting, worst: during.worst, usual: afterwards.median };
  });
}
