import type { HomeBridge } from '@three-ws/home-bridge';
import type { ToolContext } from '../tool';

/** The house once it has been loaded. It may since have gone stale, which results then say. */
export async function loadedHome(context: ToolContext): Promise<HomeBridge> {
  const home = await context.home();
  await home.ready();
  return home;
}
