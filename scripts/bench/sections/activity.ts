import { setImmediate } from 'node:timers/promises';
import { sessionFor } from '../../../packages/home-mcp-http/src/mcp/session';
import { findCaller } from '../../../packages/home-mcp-http/src/oauth/grants';
import {
  assistant,
  launchChromium,
  Person,
  service,
  startHosted,
  startPostgres,
} from '../../../packages/home-mcp-http/tests/support';
import { callTool } from '../../../packages/home-tools/src';
import { Samples, timeOnce } from '../measure/timing';
import type { Bench, Section } from '../section';

const LAMP = service('light.turn_on', 'light.bed_light');
const UNLOCK = service('lock.unlock', 'lock.back_door');
/** Playwright's own waits look only every half second. */
const UNTIL_SHOWN = `new Promise((shown) => {
  const look = () => (document.body.textContent.includes('Unlock Back Door') ? shown() : setTimeout(look, 10));
  look();
})`;
const ROWS_AT_ONCE = 10_000;

type Hosted = Awaited<ReturnType<typeof startHosted>>;

/** The time that one real call's entry takes before the answer leaves, and then to be sealed and stored among others. */
async function fillRecord({ db, services }: Hosted, rows: number) {
  const caller = await findCaller(db, (await db.selectFrom('grants').select('id').executeTakeFirstOrThrow()).id);
  if (!caller) throw new Error('The key does not work.');
  const session = sessionFor(services, caller);
  const tool = session.tools.find(({ name }) => name === 'call_service');
  const call = { tool, args: LAMP, outcome: await callTool(session, 'call_service', LAMP), home: await session.home() };
  const [noting, storing] = [new Samples(), new Samples()];
  for (let done = 0; done < rows; done += ROWS_AT_ONCE) {
    const started = performance.now();
    for (let n = 0; n < ROWS_AT_ONCE; n++) session.observe?.(call);
    const noted = performance.now();
    await services.activity.flush();
    noting.values.push((noted - started) / ROWS_AT_ONCE);
    storing.values.push((performance.now() - noted) / ROWS_AT_ONCE);
    // The embedded database never yields, and sockets' timers have to run.
    await setImmediate();
  }
  return { noting: noting.median, storing: storing.median };
}

async function pageTime(owner: Person, path: string): Promise<number> {
  const times = new Samples();
  const check = ({ text }: { text: string }) => {
    if (text.match(/Turn on: Bed Light/g)?.length !== 50) throw new Error(`${path} does not list 50 calls.`);
  };
  for (let n = 0; n < 30; n++) times.values.push(await timeOnce({ run: () => owner.get(path), check }));
  return times.median;
}

/** From the assistant's call to the request being on a house's page that was already open. */
async function slowestAppearance({ own }: Bench, server: Hosted, owner: Person, houseId: string, key: string) {
  const page = await own(await launchChromium()).newPage();
  await page
    .context()
    .addCookies(
      [...owner.cookies].map(([name, value]) => ({ name, value, domain: 'localhost', path: '/', secure: true })),
    );
  await page.goto(`${server.url}/smart-home/houses/${houseId}`);
  const row = page.getByText('Unlock Back Door');
  const times = new Samples();
  for (let n = 0; n < 10; n++) {
    const run = () => Promise.all([assistant(server, key).call('call_service', UNLOCK), page.evaluate(UNTIL_SHOWN)]);
    times.values.push(await timeOnce({ run, check: () => server.db.deleteFrom('confirmations').execute() }));
    await row.waitFor({ state: 'detached' });
  }
  await page.close();
  return times.worst;
}

export const activity: Section = {
  about: "The hosted server's record at a million rows, and how soon an open page shows a request",
  sizes: ['reference'],
  async run(bench) {
    const { house, own, report, quick } = bench;
    const postgres = await startPostgres();
    own({ close: postgres.stop });
    const rows = quick ? 50_000 : 1_000_000;
    const table = [];
    for (const [name, env] of [
      ['embedded', {}],
      ['PostgreSQL', { DATABASE_URL: await postgres.createDatabase() }],
    ] as const) {
      const server = own(await startHosted(env));
      const owner = await Person.join(server);
      const houseId = await owner.connectHouse(house);
      const key = String(await owner.personalKey(houseId));
      const { noting, storing } = await fillRecord(server, rows);
      const middle = await server.db
        .selectFrom('activity')
        .select('id')
        .orderBy('id')
        .offset(rows / 2)
        .limit(1)
        .executeTakeFirstOrThrow();
      const pages = [await pageTime(owner, '/activity'), await pageTime(owner, `/activity?before=${middle.id}`)];
      const appearance = await slowestAppearance(bench, server, owner, houseId, key);
      table.push([name, rows, noting, storing, ...pages, appearance]);
      report.atMost(`Activity, ${name}: ms added to a call`, noting + storing, 1);
      report.atMost(`Activity, ${name}: ms until an open page shows a request`, appearance, 2000);
    }
    report.table(
      [
        'Activity',
        'Rows',
        'In the call, ms',
        'Storing later, ms',
        'First page, ms',
        'Middle page, ms',
        'Request shown, worst ms',
      ],
      table,
    );
  },
};
