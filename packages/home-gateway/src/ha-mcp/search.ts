import type { Fields } from '@three-ws/gate';
import { isFields } from '@three-ws/home-bridge';
import { shorten } from '@three-ws/names';
import type { HaMcp } from './connection';
import { hasReads } from './reads';
import { ruleFor } from './writes';

const WRITING_PROXIES = { write: 'ha_call_write_tool', destructive: 'ha_call_delete_tool' };

/**
 * Makes search hits true of the gateway. ha-mcp advises calling its pinned tools directly and leaves their definitions
 * out, and it offers tools that are refused here.
 */
export async function correctHits(hits: readonly unknown[], upstream: HaMcp, inFull: boolean): Promise<Fields[]> {
  const tools = hits.filter(isFields);
  const names = tools.filter((tool) => tool.pinned).map(({ name }) => name);
  const pinned = names.length > 0 ? await upstream.pinned(names) : [];
  return tools.map(({ pinned: _, ...tool }) => {
    const definition = pinned.find(({ name }) => name === tool.name);
    if ('error' in tool) return tool;
    return {
      ...tool,
      ...(definition && (inFull ? definition : brief(definition))),
      execute_via: route(String(tool.name)),
    };
  });
}

function brief({ description, inputSchema }: Fields): Fields {
  const properties = isFields(inputSchema) && isFields(inputSchema.properties) ? inputSchema.properties : {};
  const [summary = ''] = String(description).trim().split('\n');
  return { description: shorten(summary, 200), params: Object.keys(properties).join('; ') };
}

function route(name: string): string {
  const rule = ruleFor({ name, args: {} });
  const writing = typeof rule === 'string' ? undefined : WRITING_PROXIES[rule.risk];
  if (!hasReads(name)) return writing ?? 'none: the gateway refuses this tool';
  if (!name.startsWith('ha_manage_')) return 'ha_call_read_tool';
  return `ha_call_read_tool for reading; other actions ${writing ? `by ${writing}` : 'are refused'}`;
}
