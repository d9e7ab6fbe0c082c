import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { isLive, sharedHouse } from '../src';

describe.skipIf(!isLive())('the shared house', () => {
  let house;
  beforeAll(async () => {
    house = await sharedHouse();
  });
  afterEach(() => vi.unstubAllEnvs());
  afterAll(() => house?.close());

  it('is refused, untouched, unless the test instance’s own owner answers', async () => {
    const stranger = await house.createAccount('admin');
    const watch = await house.watch();
    vi.stubEnv('HOME_ASSISTANT_TOKEN', stranger.token);

    await expect(sharedHouse()).rejects.toThrow('only run on a house that the test instance made');
    expect(await watch.calls()).toEqual([]);
  });

  it('has a watch that fails, and never reports quiet, once its socket is lost', async () => {
    const watch = await house.watch();
    (await house.socket()).close();

    await expect(watch.calls()).rejects.toThrow('Not connected');
  });
});
