import { devicesHouse, isLive, privateHouse, tcpProxy } from '@three-ws/home-test-instance';
import { expect, it, onTestFinished } from 'vitest';
import { connectedBridge, failure } from './support/bridges';

it.skipIf(!isLive())(
  "arms by an integration's own service while no answer comes back, but not by force",
  { timeout: 300_000 },
  async () => {
    const house = await privateHouse({ definition: devicesHouse });
    onTestFinished(() => house.close());
    const proxy = await tcpProxy(house.baseUrl);
    onTestFinished(() => proxy.close());
    const home = await connectedBridge({ baseUrl: proxy.url, token: house.token });
    await home.view.settled();
    const watch = await house.watch();
    const arm = (data) => home.call('alarmo', 'arm', { entity_id: 'alarm_control_panel.huis', ...data });
    const onlyTheNight = [{ domain: 'alarmo', service: 'arm', service_data: { mode: 'night' } }];

    proxy.stall('answers');
    const answers = Promise.all([failure(arm({ force: true })), arm({ mode: 'night' })]);
    await expect.poll(watch.calls).toMatchObject(onlyTheNight);

    proxy.resume();
    const [forced] = await answers;
    expect(forced.code).toBe('needs_confirmation');
    expect(await watch.calls()).toMatchObject(onlyTheNight);
  },
);
