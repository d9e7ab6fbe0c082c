import { describe, expect, it } from 'vitest';
import { findAccount } from '../src/accounts/accounts';
import { joinHouses } from '../src/houses/join';
import { choosePhone, listMembers } from '../src/houses/members';
import { findHouse } from '../src/houses/rights';
import { assistant, Person } from './support';
import { DATABASES, emptyDatabases, started } from './support/databases';

const empty = emptyDatabases();

describe.each(DATABASES)('members, on %s', (kind) => {
  async function home() {
    const server = await started(await empty(kind));
    const owner = await Person.join(server);
    const { houseId } = await owner.pairingCode();
    const path = `/houses/${houseId}`;
    const members = () => listMembers(server.db, houseId);
    return {
      server,
      owner,
      houseId,
      path,
      roles: async () => Object.fromEntries((await members()).map(({ name, role }) => [name, role])),
      pageOf: async (name) => `${path}/people/${(await members()).find((it) => it.name === name).account_id}`,
      invitation: async (from, role = 'member') =>
        (await from.prove(`${path}/invite`, { label: 'Guest', role })).copyable[0],
    };
  }

  it('join by a link that works once, and that makes an account only if the operator made it', async () => {
    const { server, owner, houseId, roles, invitation } = await home();
    const partner = await owner.inviteToHouse(houseId, 'partner', 'owner');
    await expect.poll(async () => (await owner.get('/activity')).text).toContain('Join the house');
    const link = await invitation(partner, 'supervised');
    const newcomer = new Person(server);
    expect((await newcomer.get(link)).text).toMatch(/Join Home.*partner has invited you.*ask whoever runs this server/);
    expect((await newcomer.get(link.replace('/welcome/', '/join/'))).status).toBe(410);
    expect((await partner.post(link)).text).toContain('still works');

    const [lodger, another] = [await owner.invite('lodger'), await owner.invite('another')];
    const answers = await Promise.all([lodger.post(link), lodger.post(link)]);
    expect(answers.filter(({ status }) => status === 303)).toHaveLength(1);
    expect((await another.post(link)).status).toBe(410);
    expect(await roles()).toEqual({ owner: 'owner', partner: 'owner', lodger: 'supervised' });
  });

  it('cannot make an account from a link that was withdrawn, or used by an account that existed', async () => {
    const { server, owner, path, invitation } = await home();
    const [used, lodger] = [await invitation(owner), await owner.invite('lodger')];
    await lodger.post(used);
    const withdrawn = await invitation(owner);
    await owner.post(
      /\/houses\/[\w-]+\/invitations\/[\w-]+\/withdraw/.exec((await owner.get(`${path}/people`)).html)[0],
    );
    for (const link of [used, withdrawn]) {
      expect((await new Person(server).get(link.replace('/welcome/', '/join/'))).status).toBe(410);
    }
  });

  it('lose their assistants and their open invitations when removed, and keep their other houses', async () => {
    const { server, owner, houseId, pageOf, invitation } = await home();
    const partner = await owner.inviteToHouse(houseId, 'partner', 'owner');
    const here = assistant(server, await partner.personalKey(houseId));
    const elsewhere = assistant(
      server,
      await partner.personalKey((await partner.pairingCode(undefined, 'Cabin')).houseId),
    );
    const link = await invitation(partner, 'owner');
    await owner.prove(`${await pageOf('partner')}/remove`);
    await expect(here.tools()).rejects.toThrow('401');
    expect(await elsewhere.tools()).toContain('call_service');
    expect((await partner.post(link)).status).toBe(410);
  });

  it.each([
    ['owner', false],
    ['member', true],
  ])('after removing one %s, a pairing code still works: %s', async (role, works) => {
    const { server, owner, houseId, pageOf } = await home();
    const partner = await owner.inviteToHouse(houseId, 'partner', role);
    const { code } = await (role === 'owner' ? partner : owner).pairingCode(houseId);
    await owner.prove(`${await pageOf('partner')}/remove`);
    expect(await server.services.links.isCodeOpen(code)).toBe(works);
  });

  it('keep the phone that they chose when two entries are joined', async () => {
    const { server, owner, houseId } = await home();
    const { db, services } = server;
    const twin = (await owner.pairingCode(undefined, 'Twin')).houseId;
    await owner.inviteToHouse(twin, 'partner');
    for (const { account_id, name } of await listMembers(db, twin)) await choosePhone(db, twin, account_id, name);
    const account = await findAccount(db, 'owner');
    await choosePhone(db, houseId, account.id, 'kept');
    await joinHouses(
      services,
      account,
      await findHouse(db, account.id, twin),
      await findHouse(db, account.id, houseId),
    );
    expect((await listMembers(db, houseId)).map(({ notify_service }) => notify_service)).toEqual(['kept', 'partner']);
  });

  it('always include an owner, even when two step down at once', async () => {
    const { owner, houseId, path, roles, pageOf } = await home();
    expect((await owner.prove(`${path}/leave`)).text).toContain('A house needs an owner');
    const partner = await owner.inviteToHouse(houseId, 'partner', 'owner');
    await Promise.all([partner.prove(`${path}/leave`), owner.prove(await pageOf('owner'), { role: 'member' })]);
    expect(Object.values(await roles())).toContain('owner');
  });

  it('keep the house when the account that connected it is removed, if it has another owner', async () => {
    const { owner, houseId, path, roles } = await home();
    const partner = await owner.inviteToHouse(houseId, 'partner', 'owner');
    await owner.prove('/account/remove');
    expect(await roles()).toEqual({ partner: 'owner' });
    expect((await partner.get(path)).status).toBe(200);
  });
});
