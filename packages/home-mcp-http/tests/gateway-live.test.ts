import { isLive, sharedHouse } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { misbehavingUpstream, textResult } from '../../home-gateway/tests/support/local-server';
import { ALL_GRANTS, writeSettings } from '../../home-gateway/tests/support/settings';
import { assistant, Person, startHosted } from './support';

const UNLOCK = {
  name: 'ha_call_service',
  arguments: { domain: 'lock', service: 'unlock', entity_id: 'lock.back_door' },
};

/** The gateway's own tests run the real ha-mcp. These are about who reaches it, so a recorder takes its place. */
describe.skipIf(!isLive())("the gateway's tools", () => {
  let house;

  beforeAll(async () => {
    house = await sharedHouse();
  });
  afterAll(() => house.close());

  async function withGateway() {
    const upstream = await misbehavingUpstream(() => textResult({ success: true }));
    const settings = writeSettings({ secret: `${upstream.url}/private_path`, grants: ALL_GRANTS });
    const server = await startHosted({ ...settings.env, HOME_PRIVATE_RANGES: '127.0.0.1' });
    onTestFinished(() => server.close().then(settings.remove));
    const keyed = async (person, reach, options = { level: 'edit' }) =>
      assistant(server, await person.personalKey(reach, options));
    return { upstream, keyed, operator: await Person.join(server) };
  }
  const gatewayTools = async (model) => (await model.tools()).filter((name) => /^(ha|system|proxmox)_/.test(name));

  it("are the operator's alone", async () => {
    const { upstream, keyed, operator } = await withGateway();
    const member = await operator.invite('member');
    const houseId = await member.connectHouse(house);
    await member.prove(`/houses/${houseId}/gateway`);
    const model = await keyed(member, houseId);
    expect(await gatewayTools(model)).toEqual([]);
    expect(await model.call('ha_call_write_tool', UNLOCK)).toMatchObject({ error: 'unknown_tool' });
    await expect(member.personalKey('gateway')).rejects.toThrow('Choose one of your houses');
    expect(upstream.requests).toEqual([]);
  });

  it('can be granted with no house, and then open nothing', async () => {
    const { upstream, keyed, operator } = await withGateway();
    const [model, reader] = [await keyed(operator, 'gateway'), await keyed(operator, 'gateway', { level: 'read' })];
    expect(await model.tools()).toEqual(await gatewayTools(model));
    expect([(await model.tools()).length, (await reader.tools()).length]).toEqual([11, 6]);
    const refusal = await model.call('ha_call_write_tool', UNLOCK);
    expect([refusal.refused, refusal.confirmation]).toEqual([true, undefined]);
    expect(upstream.calls()).toEqual([]);
  });

  it('go with one house, whose owner approves an opening through them, once', async () => {
    const { upstream, keyed, operator } = await withGateway();
    const [first, second] = [await operator.connectHouse(house), await operator.connectHouse(house)];
    const [former, model] = [await keyed(operator, first), await keyed(operator, second)];
    expect([(await gatewayTools(former)).length, (await gatewayTools(model)).length]).toEqual([11, 0]);
    await operator.prove(`/houses/${second}/gateway`);
    expect(await gatewayTools(former)).toEqual([]);

    const { confirmation } = await model.call('ha_call_write_tool', UNLOCK);
    expect(upstream.calls()).toEqual([]);
    await operator.prove(confirmation.url);
    await operator.prove(confirmation.url);
    expect(await model.call('check_confirmation', { id: confirmation.id })).toMatchObject({ state: 'done' });
    expect(upstream.calls()).toMatchObject([{ arguments: { arguments: { service: 'unlock' } } }]);
  });
});
