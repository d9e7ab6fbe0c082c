import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { sweepActivity } from '../src/activity/record';
import { Person } from './support';
import { DATABASES, emptyDatabases, started } from './support/databases';

const empty = emptyDatabases();
const DAY = 86_400_000;

const linkTo = ({ html }, label) =>
  new RegExp(`href="/smart-home([^"]+)">${label}<`).exec(html)?.[1].replaceAll('&amp;', '&');

describe.each(DATABASES)('the activity record, on %s', (kind) => {
  async function home() {
    const server = await started(await empty(kind));
    const owner = await Person.join(server);
    return { ...server, ...server.services, owner, houseId: (await owner.pairingCode()).houseId };
  }

  it('pages through two houses in order, both ways, with no empty page', async () => {
    const { owner, houseId, activity } = await home();
    const cabin = (await owner.pairingCode(undefined, 'Cabin')).houseId;
    for (let n = 0; n < 100; n++) activity.add(n % 3 ? houseId : cabin, { result: 'done', text: `Entry-${n}` });
    const numbers = ({ text }) => [...text.matchAll(/Entry-(\d+)/g)].map(([, n]) => Number(n));
    const first = await owner.get('/activity');
    const second = await owner.get(linkTo(first, 'Older'));
    expect([...numbers(first), ...numbers(second)]).toEqual(Array.from({ length: 100 }, (_, n) => 99 - n));
    expect([linkTo(first, 'Newer'), linkTo(second, 'Older')]).toEqual([undefined, undefined]);
    expect(numbers(await owner.get(linkTo(second, 'Newer')))).toEqual(numbers(first));
  });

  it('is encrypted, shown as text, and kept for 90 days', async () => {
    const { db, owner, houseId, activity } = await home();
    activity.add(houseId, { result: 'done', text: '<img src=x> Bedroom' });
    const page = await owner.get('/activity');
    expect([page.text.includes('<img src=x> Bedroom'), page.html.includes('<img src=x>')]).toEqual([true, false]);
    const rows = () => db.selectFrom('activity').selectAll().execute();
    expect(JSON.stringify(await rows())).not.toContain('Bedroom');
    await sweepActivity(db, Date.now() + 89 * DAY);
    expect(await rows()).toHaveLength(1);
    await sweepActivity(db, Date.now() + 91 * DAY);
    expect(await rows()).toEqual([]);
  });

  it('loses nothing to a house that was just removed, or to a database that refuses for a while', async () => {
    const { db, owner, houseId, activity } = await home();
    await sql`alter table activity rename to away`.execute(db);
    activity.add('a house that is gone', { result: 'done', text: 'Lost' });
    activity.add(houseId, { result: 'done', text: 'Kept' });
    await activity.flush();
    await sql`alter table away rename to activity`.execute(db);
    expect((await owner.get('/activity')).text).toContain('Kept');
  });

  it('pages through past requests with no empty page', async () => {
    const { db, owner, houseId } = await home();
    const { id: account_id } = await db.selectFrom('accounts').select('id').executeTakeFirst();
    const grounds = { findings: [{ reason: 'would unlock lock.a', risk: 'security', path: [] }] };
    const decided = (n) => ({
      ...{ id: `${n}`, account_id, house_id: houseId, assistant: 'A', fingerprint: '', sealed_action: '' },
      ...{
        summary: JSON.stringify({ grounds, names: {} }),
        state: 'denied',
        created_at: Date.now() - n,
        expires_at: 0,
      },
    });
    await db
      .insertInto('confirmations')
      .values(Array.from({ length: 50 }, (_, n) => decided(n)))
      .execute();
    expect(linkTo(await owner.get('/requests'), 'Older')).toBeUndefined();
    await db.insertInto('confirmations').values(decided(50)).execute();
    const older = await owner.get(linkTo(await owner.get('/requests'), 'Older'));
    expect([older.text.match(/Unlock/g).length, linkTo(older, 'Newer')]).toEqual([1, '/requests?page=0']);
  });
});
