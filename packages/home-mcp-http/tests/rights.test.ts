import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { findAccount } from '../src/accounts/accounts';
import { openConfirmation } from '../src/confirmations/store';
import { addHouse, LINK } from '../src/houses/houses';
import { addMember, removeMember } from '../src/houses/members';
import { createGrant } from '../src/oauth/grants';
import { pageRoutes } from '../src/pages';
import { randomId } from '../src/secrets';
import { Person, startHosted } from './support';

const ROLES = ['owner', 'member', 'supervised', 'removed', 'stranger'];
const INSIDERS = ['owner', 'member', 'supervised'];
const OWNER = ['owner'];

/** Who gets through to each route that is about a house. `?house=` is the house, and a request is the visitor's own. */
const ABOUT_A_HOUSE = {
  'GET /activity?house': INSIDERS,
  'GET /houses/:id': INSIDERS,
  'GET /houses/:id/ways-in': INSIDERS,
  'GET /houses/:id/rules': INSIDERS,
  'GET /houses/:id/people': INSIDERS,
  'FORM /houses/:id/settings': INSIDERS,
  'FORM /houses/:id/leave': INSIDERS,
  'FORM /houses/:id/review': OWNER,
  'FORM /houses/:id/review/no': OWNER,
  'POST /houses/:id/review/again': OWNER,
  'FORM /houses/:id/allow': OWNER,
  'POST /houses/:id/withdraw': OWNER,
  'POST /houses/:id/guard': OWNER,
  'FORM /houses/:id/unguard': OWNER,
  'FORM /houses/:id/lists': OWNER,
  'FORM /houses/:id/invite': OWNER,
  'POST /houses/:id/invitations/:invitation/withdraw': OWNER,
  'FORM /houses/:id/people/:member': OWNER,
  'FORM /houses/:id/people/:member/remove': OWNER,
  'FORM /houses/:id/changes/:change/undo': OWNER,
  'FORM /houses/:id/join': OWNER,
  'FORM /houses/:id/gateway': OWNER,
  'FORM /houses/:id/remove': OWNER,
  'GET /houses/:id/pairing': OWNER,
  'POST /houses/:id/unpair': OWNER,
  'GET /houses/new?house': OWNER,
  'FORM /houses/new/token?house': OWNER,
  'FORM /houses/new/sign-in?house': OWNER,
  'FORM /houses/new/link?house': OWNER,
  'GET /requests/:id': INSIDERS,
  'POST /requests/:id': ['owner', 'member'],
  'POST /requests/:id/deny': INSIDERS,
  'POST /requests/:id/stop': INSIDERS,
};

/** The other routes are about the visitor's own account, a link that they hold, or the server. Their own tests cover them. */
const NOT_ABOUT_A_HOUSE =
  /^\/(?:$|requests$|houses\/(?:callback|new\/(?:again|offered))$|(?:assets|sign-in|sign-out|proof-challenge|join|welcome|account|assistants|consent|people|invitations|server)\b)/;

const CELLS = Object.entries(ABOUT_A_HOUSE).flatMap(([route, admitted]) => {
  const [kind, path] = route.split(' ');
  return (kind === 'FORM' ? ['GET', 'POST'] : [kind]).map((method) => ({ method, path, admitted }));
});

describe('rights in a house', () => {
  let server;
  const people = {};
  const accounts = {};

  beforeAll(async () => {
    server = await startHosted();
    people.owner = await Person.join(server);
    for (const name of [...ROLES.slice(1), 'other']) people[name] = await people.owner.invite(name);
    for (const name of Object.keys(people)) accounts[name] = await findAccount(server.db, name);
  });
  afterAll(() => server.close());

  /** A new house with everyone in their place, and a request from each. It has no link, so nothing can be sent. */
  async function household() {
    const { db, services } = server;
    const { id } = await addHouse(services, accounts.owner, 'Private name', LINK);
    const requests = {};
    for (const name of ['owner', 'member', 'supervised', 'removed', 'other']) {
      const account_id = accounts[name].id;
      await addMember(db, id, account_id, name === 'supervised' ? name : 'member');
      const grant = { account_id, house_id: id, name, level: 'control', redirect_host: null, key_hash: randomId() };
      const grounds = { risk: 'security', targets: [], path: '', findings: [] };
      requests[name] = randomId();
      await openConfirmation(db, {
        id: requests[name],
        account_id,
        house_id: id,
        grant_id: await createGrant(db, grant),
        assistant: name,
        fingerprint: name,
        sealed_action: services.secrets.seal('{}', requests[name]),
        summary: JSON.stringify({ tool: 'call_service', grounds, names: {} }),
      });
    }
    await removeMember(db, id, accounts.removed.id);
    return { id, requests };
  }

  const stored = () =>
    Promise.all(
      ['houses', 'members', 'grants', 'confirmations', 'allowances', 'house_invitations', 'link_codes'].map((table) =>
        server.db.selectFrom(table).selectAll().execute(),
      ),
    );

  const FIELDS = { role: 'owner', guarded: 'switch.a', revision: '0', token: 'a.b.c' };
  const visit = (role, method, address) =>
    method === 'GET' ? people[role].get(address) : people[role].prove(address, { ...FIELDS, url: server.url });

  it('are stated for every route', () => {
    const routes = pageRoutes(server.services).routes.filter(({ path }) => !NOT_ABOUT_A_HOUSE.test(path));
    expect(routes.map(({ method, path }) => `${method} ${path}`).sort()).toEqual(
      CELLS.map(({ method, path }) => `${method} ${path.replace('?house', '')}`).sort(),
    );
  });

  it.each(CELLS)('$method $path admits $admitted', async ({ method, path, admitted }) => {
    // The owner goes last, since some of these remove the house.
    const { id, requests } = await household();
    for (const role of ROLES.toReversed()) {
      const address = path
        .replace('/requests/:id', `/requests/${requests[role] ?? requests.other}`)
        .replace(':id', id)
        .replace('?house', `?house=${id}`)
        .replace(':member', accounts.other.id);
      const before = await stored();
      const { status, text } = await visit(role, method, address);
      if (admitted.includes(role)) {
        expect([403, 404, 500], `${role}: ${text}`).not.toContain(status);
        continue;
      }
      expect(status, role).toBe(INSIDERS.includes(role) ? 403 : 404);
      expect(await stored(), role).toEqual(before);
      if (!INSIDERS.includes(role)) expect(text, role).not.toContain('Private name');
    }
    await server.db.deleteFrom('houses').execute();
  });

  it.each(CELLS.filter(({ path }) => path.startsWith('/requests')))(
    "$method $path, for another member's request, admits only an owner",
    async ({ method, path }) => {
      const address = path.replace(':id', (await household()).requests.other);
      for (const role of ROLES.toReversed()) {
        expect((await visit(role, method, address)).status === 404, role).toBe(role !== 'owner');
      }
      await server.db.deleteFrom('houses').execute();
    },
  );

  it('keep a house, its requests and its activity out of the lists of those outside it', async () => {
    const { id } = await household();
    server.services.activity.add(id, { result: 'done', text: 'Private name' });
    for (const role of ROLES) {
      for (const path of ['', '/requests', '/activity', '/assistants', '/assistants/key']) {
        expect((await people[role].get(path)).text.includes('Private name'), `${role} ${path}`).toBe(
          INSIDERS.includes(role),
        );
      }
    }
  });
});
