import { isLive, sharedHouse } from '@three-ws/home-test-instance';
import { expect, it, onTestFinished } from 'vitest';
import {
  assistant,
  firstRelease,
  newFolder,
  Person,
  removeFolder,
  service,
  spawnHosted,
  spawnLink,
  whyNoFirstRelease,
} from './support';

it.skipIf(!isLive() || whyNoFirstRelease)(
  `a link of release 0.1.0 serves today's server, and today's link takes over its link.json${whyNoFirstRelease}`,
  async () => {
    const [house, release] = await Promise.all([sharedHouse(), firstRelease()]);
    const [serverData, linkData] = [newFolder(), newFolder()];
    let server = await spawnHosted({ HOME_DATA_DIR: serverData }, release.server);
    const owner = await Person.join(server, { passkey: false });
    const { houseId, code } = await owner.pairingCode();
    const env = { ...house.env, HOME_LINK_SERVER: server.url, HOME_DATA_DIR: linkData };
    let link = spawnLink({ ...env, HOME_LINK_CODE: code }, [release.link]);
    onTestFinished(async () => {
      await Promise.all([link.stop(), server.close(), house.secure()]);
      await house.close();
      [serverData, linkData].forEach(removeFolder);
    });
    await link.connected();
    const model = assistant(server, await owner.personalKey(houseId));

    async function expectTheMainJob() {
      const call = (name, entity) => model.call('call_service', service(name, entity));
      // A read is answered from memory a moment before the server has the house again, and a write is not.
      const lamp = () => model.call('get_entity', { entity_id: 'light.bed_light' });
      await expect.poll(lamp).toSatisfy(({ ok, stale }) => ok && !stale);
      expect(await call('light.toggle', 'light.bed_light')).toMatchObject({ ok: true });
      expect(await call('lock.lock', 'lock.back_door')).toMatchObject({ ok: true });
      expect(await model.call('preview_macro', { phrase: 'movie time' })).toMatchObject({ verdict: { allowed: true } });
      const { confirmation } = await call('lock.unlock', 'lock.back_door');
      expect((await house.states()).get('lock.back_door').state).toBe('locked');
      await owner.prove(confirmation.url);
      expect(await model.call('check_confirmation', { id: confirmation.id, wait_s: 30 })).toMatchObject({
        state: 'done',
      });
    }

    await server.close();
    server = await spawnHosted({ HOME_DATA_DIR: serverData, PORT: new URL(server.url).port });
    await link.connected(2);
    await expectTheMainJob();

    await link.stop();
    link = spawnLink(env);
    await link.connected();
    await expectTheMainJob();
  },
  600_000,
);
