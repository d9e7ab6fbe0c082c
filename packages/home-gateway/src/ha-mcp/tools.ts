import type { HomeBridge } from '@three-ws/home-bridge';
import { defineTool, type Tool, type ToolContext, ToolError, type ToolRisk } from '@three-ws/home-tools';
import * as z from 'zod';
import type { Serving } from '../catalogue';
import type { HaMcp } from './connection';
import { normalise } from './inner-call';
import { type ProxyName, runInnerCall } from './proxy';
import { answer } from './reply';
import { correctHits } from './search';

/** These five are all that is ever offered of ha-mcp, whatever it lists itself. */
export function haMcpTools(serving: Serving<'home-assistant-mcp', HaMcp>): Tool[] {
  const plugin = 'home-assistant-mcp';
  const proxyTool = (proxy: ProxyName, risk: ToolRisk, description: string) =>
    defineTool({
      name: proxy,
      plugin,
      risk,
      description,
      input: { name: z.string().max(100), arguments: z.record(z.string(), z.unknown()).optional() },
      output: false,
      async run(args, context) {
        const { policy, confirmed } = context;
        const route = { proxy, upstream: serving(proxy), home: await houseOf(context), policy, confirmed };
        return runInnerCall(route, normalise(args.name, args.arguments ?? {}));
      },
    });

  return [
    defineTool({
      name: 'ha_search_tools',
      plugin,
      risk: 'read',
      description:
        "Finds ha-mcp's Home Assistant tools by English keywords (query), or gives the full definitions of named ones (tools). Run a hit through the tool in its execute_via.",
      input: { query: z.string().optional(), tools: z.array(z.string()).max(20).optional() },
      output: false,
      async run(args) {
        const upstream = serving('ha_search_tools');
        const reply = await upstream.read('ha_search_tools', args);
        // ha-mcp answers a search without hits with no content at all.
        const hits = reply.value ?? [];
        if (reply.failed || !Array.isArray(hits)) return answer(reply);
        return { result: await correctHits(hits, upstream, args.tools !== undefined) };
      },
    }),
    proxyTool('ha_call_read_tool', 'read', "Runs one of ha-mcp's reading tools, found with ha_search_tools."),
    defineTool({
      name: 'ha_get_skill_guide',
      plugin,
      risk: 'read',
      description:
        "Reads ha-mcp's guide to Home Assistant, or a file that it names. It holds the BestPracticeKey that saving a definition needs.",
      input: { file: z.string().optional() },
      output: false,
      run: async (args) => answer(await serving('ha_get_skill_guide').read('ha_get_skill_guide', args)),
    }),
    proxyTool(
      'ha_call_write_tool',
      'write',
      "Runs one of ha-mcp's writing tools, found with ha_search_tools. Whatever would unlock, open or disarm, or cannot be judged, is refused.",
    ),
    proxyTool(
      'ha_call_delete_tool',
      'destructive',
      "Runs one of ha-mcp's deleting tools, found with ha_search_tools. Whatever could weaken the house's security is refused.",
    ),
  ];
}

function houseOf(context: ToolContext): Promise<HomeBridge | undefined> {
  return context.home().catch((error: unknown) => {
    if (error instanceof ToolError && error.code === 'not_configured') return undefined;
    throw error;
  });
}
