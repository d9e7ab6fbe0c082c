import { randomUUID } from 'node:crypto';
import { freePort, isLive, sharedHouse, tcpProxy } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { assistant, oauthClient, Person, service, spawnHosted, startPostgres, withholdAnswer } from './support';

const UNLOCK = service('lock.unlock', 'lock.back_door');

describe.skipIf(!isLive())('two replicas on PostgreSQL', () => {
  let house;
  let proxy;
  let watch;
  let postgres;
  let env;
  let first;
  let second;
  let owner;
  let houseId;
  let key;

  beforeAll(async () => {
    [house, postgres] = await Promise.all([sharedHouse(), startPostgres()]);
    const PORT = String(await freePort());
    env = {
      DATABASE_URL: await postgres.createDatabase(),
      HOME_SECRET_KEY: randomUUID(),
      HOME_PUBLIC_URL: `http://localhost:${PORT}`,
    };
    // Together, on an empty database, so that they race to migrate it.
    [first, second] = await Promise.all([spawnHosted({ ...env, PORT }), spawnHosted(env)]);
    [proxy, watch, owner] = await Promise.all([tcpProxy(house.baseUrl), house.watch(), Person.join(first)]);
    houseId = await owner.connectHouse({ baseUrl: proxy.url, token: house.token });
    key = await owner.personalKey(houseId);
  });

  beforeEach(async () => {
    await house.secure();
    await watch.clear();
  });

  afterAll(async () => {
    await Promise.all([first?.close(), second?.close()]);
    await Promise.all([postgres?.stop(), proxy?.close(), house.secure()]);
    await house.close();
  });

  const unlocks = async () => (await watch.calls()).filter((call) => call.service === 'unlock');
  const either = (n) => (n % 2 ? first : second);
  const check = ({ id }) => assistant(first, key).call('check_confirmation', { id });

  it('make one operator, though each printed a link', async () => {
    expect((await new Person(second).get(second.setupLink)).status).toBe(410);
  });

  it('merge simultaneous requests, and run 50 simultaneous approvals once', async () => {
    const refusals = await Promise.all(
      Array.from({ length: 10 }, (_, n) => assistant(either(n), key).call('call_service', UNLOCK)),
    );
    expect(new Set(refusals.map(({ confirmation }) => confirmation.id)).size).toBe(1);
    const { confirmation } = refusals[0];

    const proofs = await Promise.all(Array.from({ length: 50 }, () => owner.proof(confirmation.url)));
    const answers = await Promise.all(
      proofs.map((proof, n) => owner.post(confirmation.url, proof, { site: either(n) })),
    );
    expect(answers.map(({ status }) => status)).toEqual(Array(50).fill(303));
    expect(await check(confirmation)).toMatchObject({ state: 'done' });
    expect(await unlocks()).toHaveLength(1);
  });

  it('follow an edited allowance and a revocation from the next request on', async () => {
    const other = assistant(second, await owner.personalKey(houseId));
    await owner.setRules(houseId, { allowed: 'lock.back_door' });
    expect(await other.call('call_service', UNLOCK)).toMatchObject({ ok: true });
    await owner.setRules(houseId, {});
    expect(await other.call('call_service', UNLOCK)).toMatchObject({ refused: true });
    await owner.post(/\/assistants\/[\w-]+\/revoke/.exec((await owner.get('/assistants')).html)[0]);
    await expect(other.tools()).rejects.toThrow('401');
  });

  it('share an OAuth flow, and let a code be used once between them', async () => {
    const oauth = oauthClient(owner);
    const callback = 'http://127.0.0.1:1/callback';
    const { client_id } = await oauth.register({ redirect_uris: [callback], token_endpoint_auth_method: 'none' });
    const { exchange } = await oauth.consent(await oauth.begin(client_id, callback), houseId);
    const answers = await Promise.all(
      Array.from({ length: 10 }, (_, n) => oauthClient(new Person(either(n))).token(exchange)),
    );
    expect(answers.filter((answer) => answer.access_token)).toHaveLength(1);
  });

  /** Begins an approval on a replica of its own, and returns once the house has obeyed but before the replica knows. */
  async function approvalInFlight() {
    const replica = await spawnHosted(env);
    onTestFinished(() => replica.close('SIGKILL'));
    onTestFinished(() => proxy.resume());
    const { confirmation } = await assistant(replica, key).call('call_service', UNLOCK);
    const proof = await owner.proof(confirmation.url);
    const approve = () => owner.post(confirmation.url, proof, { site: replica }).catch((error) => error);
    const { pending: posted } = await withholdAnswer(proxy, watch, approve);
    await house.waitForState('lock.back_door', 'unlocked');
    return { replica, confirmation, posted };
  }

  it('finish an approval in hand before shutting down', async () => {
    const { replica, confirmation, posted } = await approvalInFlight();
    const exit = replica.close('SIGTERM');
    await expect.poll(() => replica.log()).toContain('stopping');
    proxy.resume();
    expect((await posted).status).toBe(303);
    expect(await exit).toBe(0);
    expect(await check(confirmation)).toMatchObject({ state: 'done' });
  });

  it('never run an action again after a replica is killed mid-approval', async () => {
    const { replica, confirmation } = await approvalInFlight();
    await replica.close('SIGKILL');
    proxy.resume();
    await house.secure();

    await owner.prove(confirmation.url);
    expect(await check(confirmation)).toMatchObject({ state: 'claimed' });
    const repeated = await assistant(first, key).call('call_service', UNLOCK);
    expect(repeated).toMatchObject({
      error: 'outcome_unknown',
      state: 'claimed',
      states: { 'lock.back_door': 'locked' },
    });
    expect(JSON.stringify(repeated)).not.toContain('can approve');
    await postgres.query(
      env.DATABASE_URL,
      "update confirmations set decided_at = decided_at - 120000 where state = 'claimed'",
    );
    await owner.prove(confirmation.url);
    expect(await check(confirmation)).toMatchObject({ state: 'unknown', states: { 'lock.back_door': 'locked' } });
    expect(await unlocks()).toHaveLength(1);
  });

  it('recover when the database drops their connections', async () => {
    await postgres.query(
      env.DATABASE_URL,
      'select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()',
    );
    for (const replica of [first, second]) {
      await expect.poll(async () => (await fetch(`${replica.url}/readyz`)).status).toBe(200);
      await expect.poll(() => assistant(replica, key).tools()).toContain('call_service');
    }
  });

  it('refuse to start with another key', async () => {
    await expect(spawnHosted({ ...env, HOME_SECRET_KEY: randomUUID() })).rejects.toThrow("is not this database's key");
  });
});
