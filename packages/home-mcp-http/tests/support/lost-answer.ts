import { type TcpProxy, type Watch, waitFor } from '@three-ws/home-test-instance';

/**
 * Starts a write, and resolves once the house has received it, with its answer held back until `proxy.resume()`. The
 * answers to whatever the bridge asks before it writes are let through.
 */
export async function withholdAnswer<Result>(proxy: TcpProxy, watch: Watch, write: () => Promise<Result>) {
  const before = (await watch.calls()).length;
  proxy.stall('answers');
  const pending = write();
  await waitFor('the write to reach the house', async () => {
    const held = proxy.traffic('answers').length;
    if ((await watch.calls()).length > before) return true;
    if (proxy.traffic('answers').length > held) return false;
    // All that is held left the house before the write arrived.
    proxy.resume();
    proxy.stall('answers');
    return false;
  });
  return { pending };
}
