import { isLive, sharedHouse } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { BOUNDS, CASES, SAMPLES } from '../../gate/tests/jinja/cases';
import { randomCase } from '../../gate/tests/jinja/generator';
import { faultsIn } from '../../gate/tests/jinja/oracle';
import { ENTITIES } from '../../gate/tests/jinja/world';

const SEED = Number(process.env.HOME_TEST_SEED ?? 1);
const COUNT = Number(process.env.HOME_TEST_CALLS ?? 600);

describe.skipIf(!isLive())("the gate's reading of templates, against Home Assistant's", () => {
  let house;
  let added = [];
  let entities;

  beforeAll(async () => {
    house = await sharedHouse();
    const before = await house.states();
    added = Object.keys(ENTITIES).filter((id) => !before.has(id));
    for (const id of added) await house.rest('POST', `states/${id}`, ENTITIES[id]);
    const sources = await house.send({ type: 'entity/source' });
    // The house's own entities may change meanwhile, so their states count as unknown.
    const others = [...before].map(([id, { attributes }]) => [
      id,
      { attributes, isGroup: sources[id]?.domain === 'group' },
    ]);
    entities = { ...ENTITIES, ...Object.fromEntries(others) };
  });

  afterAll(async () => {
    for (const id of added) await house.rest('DELETE', `states/${id}`);
    await house.close();
  });

  /** Undefined if the result is not one that JSON can carry. */
  async function answerTo({ template, variables }) {
    const events = [];
    const socket = await house.socket();
    const command = { type: 'render_template', template, variables, report_errors: true };
    try {
      const stop = await socket.subscribe(command, (event) => events.push(event));
      // It renders on its next turn, which has passed once it has answered twice more.
      for (let turn = 0; turn < 2; turn++) await house.send({ type: 'get_panels' });
      stop();
    } catch (error) {
      if (!socket.isOpen) throw error;
      return { error: error.message };
    }
    return events.find((event) => 'result' in event) ?? events.find(({ level }) => level === 'ERROR');
  }

  async function expectAgreement(cases) {
    const faults = [];
    let results = 0;
    for (const one of cases) {
      const answer = await answerTo(one);
      if (!answer) continue;
      if ('result' in answer) results++;
      for (const fault of faultsIn({ ...one, entities, lookups: {} }, answer)) faults.push(`${one.template}: ${fault}`);
    }
    expect(faults).toEqual([]);
    expect(results).toBeGreaterThan(cases.length / 2);
  }

  it('agrees on the written cases', async () => {
    const templates = CASES.map(([template]) => template).filter((template) => !template.includes('trigger'));
    const samplesFor = (template) => (/\b[xt]\b/.test(template) ? SAMPLES : SAMPLES.slice(0, 1));
    await expectAgreement(
      templates.flatMap((template) =>
        samplesFor(template).map((variables) => ({ template, variables, bounds: BOUNDS })),
      ),
    );
  });

  it('agrees on random templates', { timeout: 120_000 + 100 * COUNT }, async () => {
    await expectAgreement(Array.from({ length: COUNT }, (_, at) => randomCase(SEED * 1_000_000 + at)));
  });
});
