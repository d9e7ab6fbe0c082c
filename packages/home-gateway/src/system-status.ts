import { defineTool, type Tool, type ToolContext, ToolError } from '@three-ws/home-tools';
import { probe, type Readiness } from './readiness';

export function systemStatus(version: string, upstreams: () => Promise<Readiness[]>): Tool {
  return defineTool({
    name: 'system_status',
    plugin: 'system',
    risk: 'read',
    description: "Gives this server's version and uptime, what its policy grants, and whether each plugin is ready.",
    input: {},
    async run(_, context) {
      const own = [probe({ plugin: 'home' }, () => checkHouse(context)), probe({ plugin: 'system' }, async () => {})];
      const plugins = (await Promise.all([...own, upstreams()])).flat();
      return {
        version,
        uptime_s: Math.round(process.uptime()),
        policy: [...context.policy],
        plugins,
      };
    },
  });
}

async function checkHouse(context: ToolContext): Promise<void> {
  const home = await context.home();
  const { stale } = await home.ready();
  if (stale)
    throw home.fault ?? new ToolError('not_connected', 'Home Assistant is starting, or the connection is down.');
}
