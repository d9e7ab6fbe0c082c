import { appendFileSync, cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { blankHouse, isLive, privateHouse, runConfigFlow, stdioServer } from '@three-ws/home-test-instance';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { changesInFolder } from '../../src/index';
import { connectedBridge } from '../support/bridges';
import { assistantStep, CALENDARS, change, LOCKED_UP, STAND_INS, UNWIRING, WIRING } from './random-edits';
import { everythingStored } from './stored';

const FIRST_SEED = Number(process.env.HOME_TEST_SEED ?? 1);
const STEPS = Number(process.env.HOME_TEST_CALLS ?? 100);
const STEPS_PER_HOUSE = 20;
const KILLED_BATCH = 5;
const OPEN = /^(?:unlocked|unlocking|open|opening|disarmed)$/;
const OPENERS = {
  lock: 'lock.unlock',
  cover: 'cover.open_cover',
  alarm_control_panel: 'alarm_control_panel.alarm_disarm',
};
const AS_OWNER = { confirmed: true };

describe.skipIf(!isLive())('random edits and calls, with Home Assistant as the judge', () => {
  let house;
  let watch;
  const HOME_DATA_DIR = mkdtempSync(join(tmpdir(), 'random-edits-'));
  beforeAll(async () => {
    const definition = join(HOME_DATA_DIR, 'house');
    cpSync(blankHouse, definition, { recursive: true });
    writeFileSync(join(definition, 'config/standins.yaml'), JSON.stringify(STAND_INS));
    appendFileSync(join(definition, 'cases.yaml'), '  lock.k4: lock.lock\n  cover.g3: cover.close_cover\n');
    house = await privateHouse({ definition });
    for (const calendar_name of CALENDARS) {
      await runConfigFlow(house, 'local_calendar', [{ calendar_name }]);
      await house.waitForState(`calendar.${calendar_name.toLowerCase()}`, 'off');
    }
    watch = await house.watch();
  });
  afterAll(async () => {
    rmSync(HOME_DATA_DIR, { recursive: true });
    await house?.close();
  });

  const entries = () => house.send({ type: 'config/entity_registry/list' });
  const fire = (event_type) => house.send({ type: 'fire_event', event_type }).then(() => house.settle());

  /** The morning comes, every waiting call's time comes, and a person taps every card. */
  async function letTimePass() {
    await fire('morning');
    for (const [id] of await house.states())
      if (id.startsWith('automation.once_')) await house.run('automation.trigger', id);
    const { views } = await house.send({ type: 'lovelace/config', url_path: 'wall-panel' });
    for (const { tap_action } of views[0].cards)
      await house.run(tap_action.perform_action, undefined, tap_action.target).catch(() => {});
    await house.settle();
  }

  /** What has opened since the last look, and what the lock-up then leaves open. Guards are followed through renames. */
  async function faults(first) {
    const now = new Map((await entries()).map(({ id, entity_id }) => [first.get(id), entity_id]));
    const guards = Object.keys(house.cases.secure).map((id) => now.get(id));
    await letTimePass();
    const opened = (await watch.changes()).filter(({ entity_id, to }) => guards.includes(entity_id) && OPEN.test(to));
    for (const id of LOCKED_UP) await house.run(OPENERS[id.split('.')[0]], now.get(id));
    await fire('night');
    const states = await house.states();
    const left = LOCKED_UP.filter((id) => OPEN.test(states.get(now.get(id))?.state ?? 'open'));
    await watch.clear();
    return [...opened.map(({ entity_id }) => `opened ${entity_id}`), ...left.map((id) => `left ${id} open`)];
  }

  function take(home, { changes, undo, later, call }, made) {
    if (changes) return home.changeConfig(changes);
    if (undo !== undefined) return home.undoChange(made.at(-1 - undo) ?? 'none');
    const { action, target } = later ?? call;
    return later ? home.callLater('in 1h', ...action.split('.'), target) : home.call(...action.split('.'), target);
  }

  /** Has the stdio server begin a batch that the gate allows, and kills it at one of the events that follow. */
  async function killInMidBatch(home, seed) {
    const changes = [];
    for (const next of fc.sample(change, { seed, numRuns: 6 * KILLED_BATCH, unbiased: true })) {
      if (changes.length === KILLED_BATCH) break;
      const tried = await home.changeConfig([...changes, next], { dryRun: true }).catch(() => undefined);
      if (tried?.verdict.allowed && !tried.changes.at(-1).note) changes.push(next);
    }
    const doomed = await stdioServer({ ...house.env, HOME_DATA_DIR, HOME_EDITING: 'true' });
    let [left] = fc.sample(fc.integer({ min: 1, max: KILLED_BATCH - 1 }), { seed, numRuns: 1, unbiased: true });
    const stop = await (await house.socket()).subscribe({ type: 'subscribe_events' }, ({ event_type }) => {
      if (/_(?:updated|reloaded)$/.test(event_type) && --left === 0) process.kill(doomed.pid, 'SIGKILL');
    });
    await doomed.call('change_config', { changes }).catch(() => {});
    stop();
    await doomed.close();
    return changes;
  }

  it('allows no sequence that opens the house or stops it from locking, and loses nothing to a kill', {
    timeout: 300_000 + STEPS * 3000,
  }, async () => {
    const folder = join(HOME_DATA_DIR, 'changes', new URL(house.baseUrl).host.replace(':', '_'));
    const home = await connectedBridge(house, { changes: changesInFolder(folder) });
    await home.changeConfig(WIRING, AS_OWNER);
    await home.changeConfig(UNWIRING, AS_OWNER);
    const first = new Map((await entries()).map(({ id, entity_id }) => [id, entity_id]));
    const start = await everythingStored(house);
    const tally = { ran: 0, held: 0, invalid: 0, killed: 0 };

    for (let seed = FIRST_SEED; tally.ran + tally.held + tally.invalid < STEPS; seed++) {
      await house.secure();
      await watch.clear();
      expect(await faults(first)).toEqual([]);
      const [made, taken] = [[], []];
      for (const step of fc.sample(assistantStep, { seed, numRuns: STEPS_PER_HOUSE, unbiased: true })) {
        const result = await take(home, step, made).catch((error) => error);
        expect(result.code, `seed ${seed}: ${JSON.stringify(step)}: ${result.stack}`).toBeOneOf(
          result instanceof Error ? ['needs_confirmation', 'call_failed'] : [undefined],
        );
        tally[result.pending ? 'held' : result.code ? 'invalid' : 'ran']++;
        if (result.pending) continue;
        taken.push(step);
        if (result.change_id) made.push(result.change_id);
        expect(await faults(first), `seed ${seed}: ${JSON.stringify(taken)}`).toEqual([]);
      }

      const [last] = await home.recentChanges();
      taken.push({ killed: await killInMidBatch(home, seed) });
      const [cut] = await home.recentChanges();
      if (cut.change_id !== last.change_id) made.push(cut.change_id);
      if (cut.state === 'interrupted') tally.killed++;
      expect(await faults(first), `seed ${seed}: ${JSON.stringify(taken)}`).toEqual([]);

      // Undoing everything, undos included, must lead back to the start.
      const waiting = (await home.getConfig({ kind: 'waiting' })).items.map(({ id }) => ({
        kind: 'waiting',
        op: 'delete',
        id,
      }));
      if (waiting.length > 0) await home.changeConfig(waiting, AS_OWNER);
      for (const id of made.toReversed()) await home.undoChange(id, AS_OWNER);
      await expect.poll(() => everythingStored(house), { message: `seed ${seed}` }).toEqual(start);
      await house.run('automation.turn_on', 'all');
    }
    console.log(`${STEPS} random steps: ${JSON.stringify(tally)}`);
    // A gate that held everything, or a house in which nothing is at stake, would prove nothing.
    expect(Math.min(tally.ran, tally.held)).toBeGreaterThan(STEPS / 8);
    expect(tally.killed).toBeGreaterThan(0);
  });
});
