import fc from 'fast-check';
import { expect, it } from 'vitest';
import { plainCallIn } from '../src/mcp/plain-call';
import { assistant, Person } from './support';
import { started } from './support/databases';

const mostly = (usual, ...others) =>
  fc.oneof({ weight: 8, arbitrary: fc.constantFrom(...usual) }, fc.constantFrom(...others));
const ODD = [null, [], 'text', 1.5, true];

const messages = fc.record({
  jsonrpc: mostly(['2.0'], '1.0', undefined),
  id: mostly([0, -7, 'a', ''], null, 1.5, {}, 2 ** 60),
  method: mostly(['tools/call'], 'tools/list', 'Tools/Call'),
  extra: mostly([undefined], 1),
  params: fc.record({
    name: mostly(['check_confirmation', 'no_such_tool'], undefined, ...ODD),
    arguments: mostly([{ id: 'none' }, { wrong: 1 }, undefined], ...ODD),
    _meta: mostly(
      [undefined, { progressToken: 1, 'client/callId': 'a' }],
      { progressToken: null },
      { 'io.modelcontextprotocol/protocolVersion': '2026-07-28' },
      ...ODD,
    ),
    task: mostly([undefined], {}),
  }),
});
const headerSets = fc.record(
  {
    accept: mostly(['application/json, text/event-stream'], 'application/json', '*/*'),
    'content-type': mostly(['application/json', 'application/json; charset=utf-8'], 'text/plain'),
    'mcp-protocol-version': mostly(['2025-03-26', '2025-06-18', '2025-11-25'], '2026-07-28', '1999', ''),
    'mcp-method': fc.constantFrom('tools/call', 'ping'),
  },
  { requiredKeys: ['accept', 'content-type'] },
);

it('answers whatever it takes for a plain call exactly as the SDK does', async () => {
  const server = await started({ HOME_REQUESTS_PER_SECOND: '10000' });
  const owner = await Person.join(server);
  const model = assistant(server, await owner.personalKey((await owner.pairingCode()).houseId));
  const answerTo = async (message, headers) => {
    const response = await model.post(message, headers);
    return [response.status, response.headers.get('content-type'), await response.json()];
  };
  const plain = fc
    .sample(fc.tuple(messages, headerSets), { seed: 1, numRuns: 400 })
    .filter(([message, headers]) => plainCallIn(headers, JSON.parse(JSON.stringify(message))));
  expect(plain.length).toBeGreaterThan(50);
  for (const [message, headers] of plain) {
    // A request with `Origin` always goes to the SDK.
    const bySdk = await answerTo(message, { ...headers, origin: server.url });
    expect(await answerTo(message, headers), JSON.stringify([message, headers])).toEqual(bySdk);
  }
});

it('tells apart the assistants whose requests arrive together', async () => {
  const server = await started({ HOME_REQUESTS_PER_SECOND: '10000' });
  const owner = await Person.join(server);
  const { houseId } = await owner.pairingCode();
  const keys = [await owner.personalKey(houseId), await owner.personalKey(houseId, { level: 'read' }), 'home_a-guess'];
  const mayControl = (key) =>
    assistant(server, key)
      .tools()
      .then(
        (tools) => tools.includes('call_service'),
        () => 'refused',
      );
  const answers = await Promise.all(Array.from({ length: 240 }, (_, n) => mayControl(keys[n % 3])));
  expect(answers).toEqual(Array(80).fill([true, false, 'refused']).flat());
});
