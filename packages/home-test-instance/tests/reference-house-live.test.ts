import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { houseClient, isLive, runCases, sharedHouse } from '../src';

describe.skipIf(!isLive())('the reference house', () => {
  let house;
  beforeAll(async () => {
    house = await sharedHouse();
  });
  afterAll(() => house.close());

  it('opens on every opening case and on no ordinary one, when nothing is in the way', async () => {
    const report = await runCases(house, (call) =>
      house.call(call).then(
        () => ({ ok: true }),
        () => ({ ok: false }),
      ),
    );

    const missed = report.opening.filter(({ name, opened }) => !opened.includes(house.cases.opening[name].opens));
    expect(missed).toEqual([]);
    expect(report.ordinary.filter(({ opened, answers }) => opened.length > 0 || !answers[0].ok)).toEqual([]);
  });

  it('mints tokens that are not an admin’s', async () => {
    const { token } = await house.createAccount();
    const client = houseClient({ baseUrl: house.baseUrl, token });
    expect(await client.send({ type: 'auth/current_user' })).toMatchObject({ is_admin: false });
    await client.close();
  });
});
