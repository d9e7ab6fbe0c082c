import { ListToolsResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { runConfigFlow } from '@three-ws/home-test-instance';
import { startHaMcp } from '../../../packages/home-gateway/tests/support/ha-mcp';
import { writeSettings } from '../../../packages/home-gateway/tests/support/settings';
import { seeded } from '../measure/random';
import { medianTimes, type Trials } from '../measure/timing';
import type { Bench, Section } from '../section';
import { checkHolds } from '../subjects/jobs';
import { switchingLamps } from '../subjects/lamp';
import { type McpServer, overHttp, overStdio, type ToolCall } from '../subjects/mcp';
import { stdioProgram } from '../subjects/ours';

const SEARCHES = {
  'system health': 'ha_get_system_health',
  'history of a sensor': 'ha_get_history',
  zones: 'ha_get_zone',
};
const LIST = 'todo.benchmark';

/** ha-mcp leaves the definitions of its pinned tools out of a search, so it takes a second request to learn as much. */
async function search({ ask, client }: McpServer, query: string): Promise<string> {
  const hits = await ask('ha_search_tools', { query });
  if (hits.includes('"pinned":true')) await client.request({ method: 'tools/list' }, ListToolsResultSchema);
  return hits;
}

function jobsOf(bench: Bench, server: McpServer): Record<string, Trials> {
  const { house, census } = bench;
  const random = seeded(bench.seed);
  const trial = (call: ToolCall, ...holds: string[]) => ({
    run: () => server.ask(...call),
    check: (text: unknown) => checkHolds(text, holds),
  });
  return {
    ha_search_tools() {
      const [query, tool] = random.pick(Object.entries(SEARCHES));
      return { run: () => search(server, query), check: (text) => checkHolds(text, [tool]) };
    },
    ha_get_skill_guide: () => trial(['ha_get_skill_guide', {}], 'SKILL.md'),
    'ha_call_read_tool: a state'() {
      const { id, name } = random.pick(census.lights);
      return trial(['ha_call_read_tool', { name: 'ha_get_state', arguments: { entity_id: id } }], name);
    },
    'ha_call_write_tool: a lamp': switchingLamps(bench, ({ id }, service) =>
      server.ask('ha_call_write_tool', {
        name: 'ha_call_service',
        arguments: { domain: 'light', service, entity_id: id },
      }),
    ),
    async 'ha_call_delete_tool: an item of a list'() {
      await house.run('todo.add_item', LIST, { item: 'Milk' });
      const call = { name: 'ha_remove_todo_item', arguments: { entity_id: LIST, item: 'Milk' } };
      return trial(['ha_call_delete_tool', call], '"success":true');
    },
  };
}

export const gateway: Section = {
  about: "ha-mcp's tools, asked directly and through the stdio server's gateway",
  sizes: ['reference', 'large'],
  changes: 200,
  async run(bench) {
    const { house, report, own } = bench;
    // The difference of two medians needs more calls than one median does.
    const effort = { ...bench.effort, ms: bench.effort.ms * 2 };
    const list = await runConfigFlow(house, 'local_todo', [{ todo_list_name: 'Benchmark' }]);
    own({ close: () => house.rest('DELETE', `config/config_entries/entry/${list}`) });
    const upstream = own(await startHaMcp(house));
    const settings = writeSettings({ secret: upstream.url });
    own({ close: settings.remove });
    const direct = jobsOf(bench, own(await overHttp(upstream.url)));
    const server = own(await overStdio(stdioProgram(house, settings.env)));

    const rows = [];
    for (const [job, through] of Object.entries(jobsOf(bench, server))) {
      const median = await medianTimes(new Map(Object.entries({ direct: direct[job] ?? through, through })), effort);
      rows.push({
        job,
        direct: median('direct'),
        through: median('through'),
        added: median('through') - median('direct'),
      });
    }
    const status = () => ({
      run: () => server.ask('system_status', {}),
      check: (text: unknown) => checkHolds(text, ['"ready":true']),
    });
    const statusTime = (await medianTimes(new Map([['status', status]]), effort))('status');
    report.table(
      ['Median, ms', 'ha-mcp directly', 'Through the gateway', 'Added'],
      [...rows.map((row) => Object.values(row)), ['system_status', '', statusTime, '']],
    );
    report.atMost('The most that the gateway adds to a call, ms', Math.max(...rows.map(({ added }) => added)), 3);
  },
};
