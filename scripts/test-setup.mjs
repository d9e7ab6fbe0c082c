// Vitest's global set-up: builds what the chosen tests spawn, and finds or starts the house that the live ones share.
import { loadTestInstance } from './bootstrap.mjs';

const HOSTED_PACKAGES = ['home-mcp-http', 'home-link'];
const PACKAGES_WITH_COMMANDS = ['home-mcp', 'home-gateway', 'home-test-instance', ...HOSTED_PACKAGES];

export default async function setUp(project) {
  // Each project inherits this file from the root.
  if (!project.isRootProject()) return;
  const files = project.vitest.state.getPaths();
  const testsAny = (names) => files.some((file) => names.some((name) => file.includes(`/packages/${name}/tests/`)));
  const wantsHouse = files.some((file) => file.endsWith('-live.test.ts'));
  if (!wantsHouse && !testsAny(PACKAGES_WITH_COMMANDS)) return;

  const hosted = testsAny(HOSTED_PACKAGES) ? HOSTED_PACKAGES : [];
  const { isLive, privateHouse, sharedHouse } = await loadTestInstance('home-bridge', 'home-mcp', ...hosted);
  if (!wantsHouse) return;

  if (process.env.HOME_LIVE === '1') {
    const house = await privateHouse();
    Object.assign(process.env, house.env);
    return () => house.close();
  }
  // Opening the house checks that the test instance made it, before any test can touch it.
  if (isLive()) return (await sharedHouse()).close();
  console.error('Live tests are SKIPPED. Set HOME_LIVE=1 to run them on a throwaway Home Assistant.');
}
