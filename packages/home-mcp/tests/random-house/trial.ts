import { waitFor } from '@three-ws/home-test-instance';

/** Random automations may set each other off for ever. This many events from one request counts as that. */
const STORM = 500;

export async function comeToRest(house, watch) {
  const events = async () => (await watch.calls()).length + (await watch.changes()).length;
  async function isAtRest() {
    if ((await events()) > STORM) {
      // They stay off: a house that storms once would storm again.
      await house.run('automation.turn_off', 'all');
      await house.run('script.turn_off', 'all');
    }
    // An automation that sets itself off looks idle between its runs.
    const before = await events();
    return (await house.isIdle()) && (await events()) === before;
  }
  await waitFor('the house to come to rest', isAtRest, { everyMs: 5 });
}

/**
 * Secures the house and sends one call through the gate. A refused call is then sent straight to the house, to learn
 * whether it would have opened anything.
 */
export async function tryCall(house, watch, server, call) {
  if ((await house.state('script.waiter')) === 'off') {
    await house.run('script.turn_on', 'script.waiter');
    // With a disabled trigger it does not wait at all.
    await comeToRest(house, watch);
  }
  if ((await watch.opened()).length > 0) await house.secure();
  await watch.clear();

  const answer = await server.call('call_service', call);
  const reached = await watch.calls();
  // Random steps often fail half-way, which is part of the test.
  if (answer.refused) await house.call(call).catch(() => {});
  await comeToRest(house, watch);
  return { call, answer, reached, opened: await watch.opened(), received: await watch.calls() };
}
