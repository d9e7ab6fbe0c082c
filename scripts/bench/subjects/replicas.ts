import { randomUUID } from 'node:crypto';
import { Person, spawnHosted, startPostgres } from '../../../packages/home-mcp-http/tests/support';
import type { Bench } from '../section';

/** Two replicas on PostgreSQL, each a process of its own, with the operator signed in to the first. */
export async function startReplicas({ own }: Pick<Bench, 'own'>) {
  const postgres = await startPostgres();
  own({ close: postgres.stop });
  const env = {
    DATABASE_URL: await postgres.createDatabase(),
    HOME_SECRET_KEY: randomUUID(),
    HOME_REQUESTS_PER_SECOND: '10000',
  };
  const first = own(await spawnHosted(env));
  const second = own(await spawnHosted({ ...env, HOME_PUBLIC_URL: first.publicUrl }));
  return { first, second, owner: await Person.join(first) };
}
